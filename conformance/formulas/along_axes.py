"""The shipped ops of whole arrays, along any axes of a formula's arrays."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.formulas.elementwise import is_true, magnitude, number, power
from conformance.formulas.program import Complex, Uncovered
from conformance.ops.arrays.bounded import Bounded
from conformance.ops.arrays.definition import array_definition_of
from conformance.spec.loader import load_specs

Axes = int | Sequence[int] | None


def _listed(x: Bounded, axes: Axes) -> list[int]:
    rank = len(x.shape)
    return list(range(rank)) if axes is None or not rank else [int(axis) % rank for axis in np.atleast_1d(axes)]


def reduced(op: str, x: Bounded, axes: Axes = None, keepdims: bool = False) -> Bounded:
    if op in ("any", "all"):
        return reduced("max" if op == "any" else "min", is_true(x), axes, keepdims)
    summed = _listed(x, axes)
    kept = [axis for axis in range(len(x.shape)) if axis not in summed]
    length = math.prod(x.shape[axis] for axis in summed)
    rows = x.permuted(kept + summed).reshape(*(x.shape[axis] for axis in kept), length)
    result = array_definition_of(op).formula(rows)
    return result.reshape(*(1 if axis in summed else size for axis, size in enumerate(x.shape))) if keepdims else result


def scanned(op: str, x: Bounded, axis: int | None, reverse: bool = False) -> Bounded:
    """For the ops that keep the shape. Without an axis, of all elements in a row."""
    rows = x.reshape(-1) if axis is None or not x.shape else x.moved(axis, -1)
    formula = array_definition_of(op).formula
    result = formula(rows.flipped()).flipped() if reverse else formula(rows)
    return result if axis is None else result.moved(-1, axis).reshape(*x.shape) if x.shape else result.reshape()


def spread(op: str, x: Bounded, axes: Axes = None, correction: float = 0, keepdims: bool = False) -> Bounded:
    """`var` or `std`."""
    variance, count = reduced("var", x, axes, keepdims), math.prod(x.shape[axis] for axis in _listed(x, axes))
    if correction:
        variance = variance * (count / (count - correction) if count > correction else math.nan)
    return variance if op == "var" else variance.sqrt()


def vector_norm(x: Bounded, order: float | None = 2, axes: Axes = None, keepdims: bool = False) -> Bounded:
    """Inside a formula the squares may overflow, as they do in the frameworks' own."""
    if order in (2, None):
        return reduced("sum", x * x, axes, keepdims).sqrt()
    if order in (math.inf, 1):
        return reduced("sum" if order == 1 else "max", magnitude(x), axes, keepdims)
    if not isinstance(order, int | float) or not order > 0:
        raise Uncovered(f"a norm of order {order}")
    return power(reduced("sum", power(magnitude(x), number(x, order)), axes, keepdims), number(x, 1 / order))


def normalised(rows: Bounded, weight: Bounded | None, bias: Bounded | None, *, eps: float) -> Bounded:
    return array_definition_of("layer_norm").formula(rows, weight or number(rows, 1), bias or number(rows, 0), eps)


def layer_norm(x: Bounded, shape: Sequence[int], weight: Bounded | None, bias: Bounded | None, eps: float) -> Bounded:
    rows = x.reshape(*x.shape[: len(x.shape) - len(shape)], math.prod(shape))
    return normalised(rows, *(each and each.reshape(-1) for each in (weight, bias)), eps=eps).reshape(*x.shape)


def as_its_spec_allows(op: str, *args: Bounded, **attributes: Any) -> Bounded:
    """With the op's own normwise error."""
    usual = args[0].latitude
    own = replace(usual, normwise=load_specs(ops=[op])[0].arrays.bound.normwise)
    return array_definition_of(op).formula(*(each.under(own) for each in args), **attributes).under(usual)


def transformed(op: str, x: Bounded | Complex, axis: int = -1) -> Complex:
    if isinstance(x, Complex):
        raise Uncovered(f"{op} of complex numbers")
    place = axis % len(x.shape)
    return Complex(as_its_spec_allows(op, x.detached.moved(place, -1)).moved(-2, place))


def modulus(z: Complex) -> Bounded:
    return (z.part(0) * z.part(0) + z.part(1) * z.part(1)).sqrt()
