"""What NumPy's functions and SciPy's ufuncs mean."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from conformance.formulas import along_axes, products
from conformance.formulas.along_axes import reduced, scanned, spread
from conformance.formulas.elementwise import cast, elementwise_rule, magnitude
from conformance.formulas.program import Complex, Rule, Uncovered, moving
from conformance.ops.arrays.bounded import Bounded
from conformance.ops.arrays.choices import stepped

_FOLDS = {
    "reduce": {"add": "sum", "multiply": "prod", "maximum": "max", "minimum": "min", "logaddexp": "logsumexp"},
    "accumulate": {"add": "cumsum", "multiply": "cumprod", "logaddexp": "logcumsumexp"},
}
_MOVES = """reshape ravel transpose matrix_transpose permute_dims swapaxes moveaxis squeeze expand_dims broadcast_to
concatenate concat stack hstack vstack split array_split take take_along_axis flip roll repeat tile tril triu diagonal
copy diag sliding_window_view ascontiguousarray"""
_PADDINGS = ("constant", "edge", "reflect", "symmetric", "wrap")
_UNCOVERED_KEYWORDS = ("out", "where", "initial", "mean", "n", "norm", "min", "max", "a_min", "a_max")


def _reduction(op: str) -> Rule:
    return Rule(lambda x, axis=None, dtype=None, keepdims=False: reduced(op, x, axis, keepdims))


def _spread(op: str) -> Rule:
    def apply(x: Bounded, axis: Any = None, dtype: Any = None, ddof: float = 0, keepdims: bool = False) -> Bounded:
        return spread(op, x, axis, ddof, keepdims)

    return Rule(apply)


def _norm(x: Bounded, ord: Any = None, axis: Any = None, keepdims: bool = False) -> Bounded:
    if ord is not None and (len(x.shape) if axis is None else np.size(axis)) > 1:
        raise Uncovered("the norm of a matrix")
    return along_axes.vector_norm(x, ord, axis, keepdims)


def _tensordot(a: Bounded, b: Bounded, axes: Any = 2) -> Bounded:
    pairs = (range(-axes, 0), range(axes)) if isinstance(axes, int) else [np.atleast_1d(each).tolist() for each in axes]
    return products.tensor_product(a, b, pairs)


def _dot(a: Bounded, b: Bounded) -> Bounded:
    return products.tensor_product(a, b, ([-1], [-min(2, len(b.shape))])) if a.shape and b.shape else a * b


def _part(which: int, x: Bounded | Complex) -> Bounded:
    return x.part(which) if isinstance(x, Complex) else x * (1 - which)


_FUNCTIONS: dict[str, Rule] = {
    **{op: _reduction(op) for op in ("sum", "mean", "prod", "max", "min", "any", "all")},
    **{f"a{op}": _reduction(op) for op in ("max", "min")},
    **{op: _spread(op) for op in ("var", "std")},
    **{op: Rule(lambda x, axis=None, dtype=None, op=op: scanned(op, x, axis)) for op in ("cumsum", "cumprod")},
    **{op: Rule(partial(along_axes.transformed, op)) for op in ("fft", "ifft", "rfft")},
    **{name: Rule(partial(_part, which), takes_complex=True) for which, name in enumerate(("real", "imag"))},
    **dict.fromkeys(_MOVES.split(), moving()),
    "norm": Rule(_norm),
    "dot": Rule(_dot, 2),
    "matmul": Rule(products.matmul, 2),
    "outer": Rule(products.outer, 2),
    "tensordot": Rule(_tensordot, 2),
    "einsum": Rule(lambda *args, optimize=False: products.einsum(*args), range(1, 33)),
    "astype": Rule(lambda x, dtype: cast(x, np.dtype(dtype).name)),
    "round": Rule(
        lambda x, decimals=0: (
            stepped(np.rint, x * 10.0**decimals) * 10.0**-decimals if decimals else stepped(np.rint, x)
        )
    ),
    "absolute": Rule(lambda x: along_axes.modulus(x) if isinstance(x, Complex) else magnitude(x), takes_complex=True),
}


def function_rule(name: str, keywords: Mapping[str, Any], args: Sequence[Any] = ()) -> Rule | None:
    if name == "pad":
        mode = keywords.get("mode", args[2] if args[2:] else "constant")
        return moving() if mode in _PADDINGS and keywords.keys() <= {"mode", "pad_width"} else None
    for keyword in (each for each in _UNCOVERED_KEYWORDS if keywords.get(each) is not None):
        raise Uncovered(f"`{name}` with `{keyword}=`")
    return _FUNCTIONS.get(name) or elementwise_rule(name)


def ufunc_rule(name: str, method: str) -> Rule | None:
    if method == "__call__":
        return function_rule(name, {})
    if not (op := _FOLDS.get(method, {}).get(name)):
        return None
    if method == "reduce":
        return Rule(lambda x, axis=0, dtype=None, keepdims=False: reduced(op, x, axis, keepdims))
    return Rule(lambda x, axis=0, dtype=None: scanned(op, x, axis))
