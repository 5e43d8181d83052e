"""Quotients, roots and powers. Their special values are those of IEEE 754."""

import math
from math import inf, nan

from flint import acb, arb

from conformance.ops.balls import Ball, centre, is_complex, is_integer, is_negative, more_bits, sign
from conformance.ops.definition import define
from conformance.ops.definitions.real.branches import off_the_cut


def _divide_rule(x: float, y: float) -> float | None:
    vanishes, diverges = x == 0 or math.isinf(y), y == 0 or math.isinf(x)
    if not (vanishes or diverges):
        return None
    size = nan if vanishes and diverges else inf if diverges else 0.0
    return size if is_negative(x) == is_negative(y) else -size


@define(rule=_divide_rule)
def divide(x: Ball, y: Ball) -> Ball:
    return x / y


@define(odd=True, at={0: inf, inf: 0.0})
def reciprocal(x: Ball) -> Ball:
    return 1 / x


@define(domain=(0, inf), at={inf: inf}, rule=lambda x: x if x == 0 else None)
def sqrt(x: Ball) -> Ball:
    return off_the_cut(x).sqrt()


@define(domain=(0, inf), at={inf: 0.0}, rule=lambda x: math.copysign(inf, x) if x == 0 else None)
def rsqrt(x: Ball) -> Ball:
    return off_the_cut(x).rsqrt()


@define(odd=True, at={inf: inf})
def cbrt(x: Ball) -> Ball:
    return x.root(3) if sign(x) > 0 else -(-x).root(3)


def _hypot_rule(x: float, y: float) -> float | None:
    if math.isinf(x) or math.isinf(y):
        return inf
    return nan if math.isnan(x) or math.isnan(y) else 0.0 if x == y == 0 else None


@define(rule=_hypot_rule, nan_propagates=False)
def hypot(x: Ball, y: Ball) -> Ball:
    return off_the_cut(x * x + y * y).sqrt()


def _power_rule(x: float, y: float) -> float | None:
    if x != 0 and math.isfinite(x) and math.isfinite(y):
        return None if x > 0 or is_integer(y) else nan
    if y == 0 or x == 1 or (x == -1 and math.isinf(y)):
        return 1.0
    if math.isnan(x) or math.isnan(y):
        return nan
    size = inf if (abs(x) > 1) == (y > 0) else 0.0
    return -size if is_negative(x) and y % 2 == 1 else size


@define(rule=_power_rule, nan_propagates=False)
def power(x: Ball, y: Ball) -> Ball:
    if sign(x) > 0:
        return _positive_power(x, y)
    if not (y.is_exact() and y.real.is_integer()):
        return nan
    size = _positive_power(-x, y)
    return -size if y.real.unique_fmpz() % 2 else size


def _positive_power(x: Ball, y: Ball) -> Ball:
    if is_complex(x, y):
        return acb(x) ** acb(y)
    if abs(centre(y)) < 2.0**30:
        return x**y
    # An underflow shows at any precision, but an overflow only once y log x is known to within 1.
    if (rough := y * x.log()) < -(2**20):
        return arb.exp(rough)
    with more_bits(y):
        return (y * x.log()).exp()
