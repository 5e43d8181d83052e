"""The elementwise steps of a formula, by the names that NumPy and the shipped specs give them."""

import operator
import re
from collections.abc import Callable
from functools import partial, reduce
from typing import Any

import numpy as np

from conformance.formulas.functions import shipped_function
from conformance.formulas.program import Rule, is_float
from conformance.ops.arrays.bounded import Bounded
from conformance.ops.arrays.choices import chosen, compared, maximum, minimum, negated, stepped, unknown_where
from conformance.ops.definition import definitions
from conformance.ops.definitions.array.softmax import logsumexp
from conformance.spec.loader import load_specs

MOST_FACTORS = 16
"""A whole power up to this is a product."""
_SELU_SCALE, _SELU_ALPHA = 1.0507009873554805, 1.6732632423543772


def number(like: Bounded, value: float) -> Bounded:
    return Bounded.constant(value, like.latitude)


def is_true(x: Bounded) -> Bounded:
    is_a_truth_value = np.isin(x.mid, (0, 1)).all() and np.isin(x.error, (0, 1)).all()
    return x.detached if is_a_truth_value else compared(np.not_equal, x, number(x, 0))


def magnitude(x: Bounded) -> Bounded:
    return maximum(x, -x)


def sqrt(x: Bounded) -> Bounded:
    return unknown_where(x.sqrt(), x.mid < x.stored.error)


def _product(x: Bounded, count: int) -> Bounded:
    """A kernel may call its power function instead."""
    power = reduce(operator.mul, [x] * count)
    return power.widened(power.size * x.latitude.function_ulp * x.latitude.arithmetic) if count > 2 else power


def power(x: Bounded, y: Bounded) -> Bounded:
    halves = 2 * float(y.mid.flat[0]) if y.is_exact and y.sources is None and y.mid.size == 1 else np.nan
    if not halves.is_integer() or abs(halves) > 2 * MOST_FACTORS:
        is_zero = (x.mid == 0) & (x.stored.error == 0) & (y.mid > y.stored.error)
        base = x.masked(~is_zero, 1) if is_zero.any() else x
        value = (base.log() * y).exp()
        return value.masked(~is_zero, 0) if is_zero.any() else value
    x = x.spread(np.broadcast_shapes(x.shape, y.shape))
    whole, has_root = divmod(abs(int(halves)), 2)
    factors = [*([_product(x, whole)] if whole else []), *([sqrt(x)] if has_root else [])]
    value = reduce(operator.mul, factors) if factors else number(x, 1).spread(x.shape)
    return value.reciprocal() if halves < 0 else value


def _remainder(rounding: Callable[..., np.ndarray], x: Bounded, y: Bounded) -> Bounded:
    return x - y * stepped(rounding, x / y)


def _times_a_logarithm(logarithm: Callable[[Bounded], Bounded], x: Bounded, y: Bounded) -> Bounded:
    """0 where x is."""
    is_zero = (x.mid == 0) & (x.stored.error == 0) & ~np.isnan(y.mid)
    product = x * logarithm(y)
    return product.masked(~is_zero | np.isfinite(product.mid + product.error), 0)


def _logaddexp(a: Bounded, b: Bounded) -> Bounded:
    shape = np.broadcast_shapes(a.shape, b.shape)
    return logsumexp(Bounded.joined([a.spread(shape), b.spread(shape)]).reshape(2, *shape).moved(0, -1))


def elu(x: Bounded, alpha: float = 1, scale: float = 1, input_scale: float = 1) -> Bounded:
    """A kernel may subtract 1 from the exponential."""
    zero = number(x, 0)
    return (maximum(x, zero) + ((minimum(x, zero) * input_scale).exp() - 1) * alpha) * scale


def clipped(x: Bounded, low: Bounded | None = None, high: Bounded | None = None) -> Bounded:
    x = x if low is None else maximum(x, low)
    return x if high is None else minimum(x, high)


def cast(x: Bounded, dtype: str) -> Bounded:
    """The rounding to a float type is that of any step with such a result."""
    return x if is_float(dtype) else is_true(x) if dtype == "bool" else stepped(np.trunc, x)


def _classified(test: Callable[..., np.ndarray], x: Bounded) -> Bounded:
    return Bounded.given(test(x.mid), x.latitude)


_COMPARISONS = {
    "eq": "equal",
    "ne": "not_equal",
    "lt": "less",
    "le": "less_equal",
    "gt": "greater",
    "ge": "greater_equal",
}
_OWN: dict[str, Rule] = {
    "add": Rule(operator.add, 2),
    "subtract": Rule(operator.sub, 2),
    "multiply": Rule(operator.mul, 2),
    "divide": Rule(operator.truediv, 2),
    "floor_divide": Rule(lambda x, y: stepped(np.floor, x / y), 2),
    "mod": Rule(partial(_remainder, np.floor), 2),
    "fmod": Rule(partial(_remainder, np.trunc), 2),
    "power": Rule(power, 2),
    "maximum": Rule(maximum, 2),
    "minimum": Rule(minimum, 2),
    "hypot": Rule(lambda x, y: (x * x + y * y).sqrt(), 2),
    "logaddexp": Rule(_logaddexp, 2),
    "xlogy": Rule(partial(_times_a_logarithm, Bounded.log), 2),
    "xlog1py": Rule(partial(_times_a_logarithm, partial(shipped_function, "log1p")), 2),
    "copysign": Rule(lambda x, y: chosen(compared(np.less, y, number(y, 0)), -magnitude(x), magnitude(x)), 2),
    "where": Rule(lambda condition, a, b: chosen(is_true(condition), a, b), 3),
    "clip": Rule(clipped, 3),
    "negative": Rule(operator.neg),
    "positive": Rule(lambda x: x),
    "abs": Rule(magnitude),
    "square": Rule(lambda x: x * x),
    "reciprocal": Rule(Bounded.reciprocal),
    "sqrt": Rule(sqrt),
    "rsqrt": Rule(lambda x: sqrt(x).reciprocal()),
    "exp": Rule(Bounded.exp),
    "log": Rule(Bounded.log),
    "relu": Rule(lambda x: maximum(x, number(x, 0))),
    "elu": Rule(elu),
    "selu": Rule(partial(elu, alpha=_SELU_ALPHA, scale=_SELU_SCALE)),
    "softsign": Rule(lambda x: x / (magnitude(x) + 1)),
    "stop_gradient": Rule(lambda x: x.detached),
    **{name: Rule(partial(stepped, getattr(np, name))) for name in ("floor", "ceil", "trunc", "rint", "sign")},
    **{name: Rule(partial(compared, getattr(np, name)), 2) for name in _COMPARISONS.values()},
    **{name: Rule(partial(_classified, getattr(np, name))) for name in ("isnan", "isinf", "isfinite")},
    "logical_and": Rule(lambda a, b: minimum(is_true(a), is_true(b)), 2),
    "logical_or": Rule(lambda a, b: maximum(is_true(a), is_true(b)), 2),
    "logical_not": Rule(lambda x: negated(is_true(x))),
}
_SPELLINGS = {
    **_COMPARISONS,
    **{f"a{name}": f"arc{name}" for name in ("sin", "cos", "tan", "tan2", "sinh", "cosh", "tanh")},
    **{f"{prefix}{name}": f"logical_{name}" for name in ("and", "or", "not") for prefix in ("", "bitwise_")},
    **dict.fromkeys(("sigmoid", "logistic"), "expit"),
    **dict.fromkeys(("absolute", "fabs"), "abs"),
    **dict.fromkeys(("pow", "float_power"), "power"),
    "detach": "stop_gradient",
    "add_any": "add",
    "sub": "subtract",
    "mul": "multiply",
    "div": "divide",
    "neg": "negative",
    "sgn": "sign",
    "remainder": "mod",
    "rem": "fmod",
    "invert": "logical_not",
    "is_finite": "isfinite",
    "clamp": "clip",
    "lgamma": "gammaln",
    "psi": "digamma",
    "erf_inv": "erfinv",
    "igamma": "gammainc",
    "igammac": "gammaincc",
    "regularized_incomplete_beta": "betainc",
    "_zeta": "zeta",
    "_spence": "spence",
    "scaled_modified_bessel_k0": "k0e",
    "scaled_modified_bessel_k1": "k1e",
}


def elementwise_rule(spelling: str) -> Rule | None:
    """By any of the three frameworks' names for it."""
    name = spelling.removeprefix("special_")
    name = _SPELLINGS.get(name) or re.sub("^(modified_)?bessel_", "", name)
    if name in _OWN or name not in definitions():
        return _OWN.get(name)
    [spec] = load_specs(ops=[name])
    if spec.vectors or definitions()[name].outputs:
        return None
    attributes: dict[str, Any] = spec.attributes
    return Rule(partial(shipped_function, name, **attributes), len(spec.args))
