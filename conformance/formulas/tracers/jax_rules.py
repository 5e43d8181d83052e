"""What JAX's primitives mean."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from conformance.formulas import along_axes
from conformance.formulas.elementwise import cast, clipped, elementwise_rule, is_true, magnitude, number, power
from conformance.formulas.products import tensor_product
from conformance.formulas.program import Complex, Rule, Uncovered, is_float, moving
from conformance.ops.arrays.bounded import Bounded
from conformance.ops.arrays.choices import chosen, maximum, minimum, stepped

_REDUCTIONS = {f"reduce_{op}": op for op in ("sum", "max", "min", "prod")} | {"reduce_or": "any", "reduce_and": "all"}
_SCANS = {"cumsum": "cumsum", "cumprod": "cumprod", "cumlogsumexp": "logcumsumexp"}
_MANY = 1 << 20
_MOVES = {
    **dict.fromkeys(("slice", "dynamic_slice", "gather", "rev", "split", "tile", "unstack"), 1),
    "pad": 2,
    "dynamic_update_slice": 2,
    "concatenate": _MANY,
    "stack": _MANY,
}


def _select(which: Bounded, *cases: Bounded) -> Bounded:
    if len(cases) != 2:
        raise Uncovered("`select_n` among more than two cases")
    return chosen(is_true(which), cases[1], cases[0])


def _convolution(x: Bounded, w: Bounded, given: Mapping[str, Any]) -> Bounded:
    ones = {*given["lhs_dilation"], *given["rhs_dilation"], given["feature_group_count"], given["batch_group_count"]}
    if len(x.shape) != 4 or ones != {1} or any(low != high or low < 0 for low, high in given["padding"]):
        raise Uncovered("a convolution that is grouped, dilated, padded unevenly or not of two dimensions")
    images, filters, out = given["dimension_numbers"]
    settings = {"stride": given["window_strides"], "padding": [low for low, _ in given["padding"]]}
    result = along_axes.as_its_spec_allows("conv2d", x.permuted(images), w.permuted(filters), **settings)
    return result.permuted(np.argsort(out).tolist())


def _transform(x: Bounded, given: Mapping[str, Any]) -> Complex:
    op = given["fft_type"].name.lower()
    if op == "irfft" or len(given["fft_lengths"]) != 1:
        raise Uncovered("an inverse real Fourier transform, or one over several axes")
    return along_axes.transformed(op, x)


def primitive_rule(name: str, given: Mapping[str, Any], result: Any) -> Rule | None:
    """`given` are its parameters."""
    if name in _REDUCTIONS:
        return Rule(lambda x: along_axes.reduced(_REDUCTIONS[name], x, given["axes"]))
    if name in _SCANS:
        return Rule(lambda x: along_axes.scanned(_SCANS[name], x, given["axis"], given["reverse"]))
    if name in _MOVES or name == "scatter":
        return moving(_MOVES.get(name, (0, 2)))
    match name:
        case "dot_general":
            return Rule(lambda a, b: tensor_product(a, b, *given["dimension_numbers"]), 2)
        case "conv_general_dilated":
            return Rule(lambda x, w: _convolution(x, w, given), 2)
        case "fft":
            return Rule(lambda x: _transform(x, given))
        case "real" | "imag":
            return Rule(lambda z: z.part(int(name == "imag")), takes_complex=True)
        case "abs":
            return Rule(lambda x: along_axes.modulus(x) if isinstance(x, Complex) else magnitude(x), takes_complex=True)
        case "convert_element_type":
            return Rule(lambda x: cast(x, result.dtype))
        case "copy" | "copy_p" | "optimization_barrier" | "sharding_constraint" | "device_put":
            return Rule(lambda *arrays: arrays, _MANY)
        case "reshape" | "squeeze" if given.get("dimensions") is None or name == "squeeze":
            return Rule(lambda x: x.reshape(*result.shape))
        case "transpose":
            return Rule(lambda x: x.permuted(given["permutation"]))
        case "broadcast_in_dim":
            places = given["broadcast_dimensions"]
            rank = range(len(result.shape))
            return Rule(lambda x: x.reshape(*(x.shape[places.index(axis)] if axis in places else 1 for axis in rank)))
        case "select_n":
            return Rule(_select, _MANY)
        case "integer_pow":
            return Rule(lambda x: power(x, number(x, given["y"])))
        case "clamp":
            return Rule(lambda low, x, high: clipped(x, low, high), 3)
        case "max" | "min":
            return Rule(maximum if name == "max" else minimum, 2)
        case "div" if not is_float(result.dtype):
            return Rule(lambda a, b: stepped(np.trunc, a / b), 2)
        case "round":
            return Rule(lambda x: stepped(np.rint if given["rounding_method"] else _away_from_zero, x))
    return elementwise_rule(name)


def _away_from_zero(values: np.ndarray) -> np.ndarray:
    return np.asarray(np.trunc(values + np.copysign(0.5, values)))
