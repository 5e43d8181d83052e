"""Circular functions and their inverses."""

import math
from math import inf, nan

from flint import acb, arb

from conformance.ops.balls import Ball, centre, is_negative, sign
from conformance.ops.definition import define
from conformance.ops.definitions.real.branches import continued, off_the_cut


@define(at={inf: nan, -inf: nan}, period=lambda: 2 * arb.pi())
def cos(x: Ball) -> Ball:
    return x.cos()


@define(odd=True, at={inf: nan}, period=lambda: 2 * arb.pi())
def sin(x: Ball) -> Ball:
    return x.sin()


@define(odd=True, at={inf: nan}, period=arb.pi)
def tan(x: Ball) -> Ball:
    return x.tan()


@define(rule=lambda x: arb(0) if math.isinf(x) else None)
def sinc(x: Ball) -> Ball:
    return x.sinc_pi()


def _arcsin_slope(z: acb) -> acb:
    return off_the_cut(1 - z).rsqrt() * off_the_cut(1 + z).rsqrt()


@define(odd=True, domain=(-1, 1))
def arcsin(x: Ball) -> Ball:
    return continued(arb.asin, _arcsin_slope, x)


@define(domain=(-1, 1), at={1: 0.0})
def arccos(x: Ball) -> Ball:
    return continued(arb.acos, lambda z: -_arcsin_slope(z), x)


@define(odd=True, at={inf: lambda: arb.pi() / 2})
def arctan(x: Ball) -> Ball:
    return continued(arb.atan, lambda z: 1 / off_the_cut(1 + z * z), x)


def _arctan2_rule(y: float, x: float) -> float | arb | None:
    if math.isinf(y):
        quarters = 2 if math.isfinite(x) else 1 if x > 0 else 3
    elif y == 0 or math.isinf(x):
        quarters = 4 if is_negative(x) else 0
    else:
        return None
    return math.copysign(quarters, y) * arb.pi() / 4 if quarters else math.copysign(0, y)


@define(rule=_arctan2_rule)
def arctan2(y: Ball, x: Ball) -> Ball:
    if abs(centre(y)) > abs(centre(x)):
        return sign(y) * arb.pi() / 2 - arctan(x / y)
    return arctan(y / x) if sign(x) > 0 else arctan(y / x) + sign(y) * arb.pi()
