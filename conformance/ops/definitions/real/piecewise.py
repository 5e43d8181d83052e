"""Ops made of straight pieces: magnitudes, roundings, remainders and extremes."""

import math
from math import inf, nan

from flint import arb

from conformance.ops.balls import Ball, exactly, floor, is_negative, sign
from conformance.ops.definition import Undecided, define


@define("abs", at={0: 0.0, inf: inf, -inf: inf})
def magnitude(x: Ball) -> Ball:
    return x * sign(x)


def _ceil_rule(x: float) -> float | None:
    return x if math.isinf(x) else math.copysign(0, x) if -1 < x <= 0 else None


@define(rule=_ceil_rule)
def ceil(x: Ball) -> Ball:
    return type(x)(-floor(-x))


def _mod_rule(x: float, y: float) -> float | Undecided | None:
    if y == 0 or math.isinf(x):
        return nan
    if math.isinf(y):
        # With the divisor's sign, x mod ±inf is x or that infinity.
        return Undecided(math.copysign(0, y)) if x == 0 else x if is_negative(x) == is_negative(y) else y
    return None


@define(rule=_mod_rule)
def mod(x: Ball, y: Ball) -> Ball:
    """A zero remainder may have either sign: frameworks differ, and no standard covers this op."""
    with exactly():
        return x - y * floor(x / y)


def _floor_rule(x: float) -> float | None:
    return x if math.isinf(x) else math.copysign(0, x) if 0 <= x < 1 else None


@define("floor", rule=_floor_rule)
def round_down(x: Ball) -> Ball:
    return type(x)(floor(x))


def _trunc_rule(x: float) -> float | None:
    return x if math.isinf(x) else math.copysign(0, x) if abs(x) < 1 else None


@define(rule=_trunc_rule)
def trunc(x: Ball) -> Ball:
    return round_down(x) if sign(x) > 0 else ceil(x)


def _rint_rule(x: float) -> float | None:
    return x if math.isinf(x) else math.copysign(0, x) if abs(x) <= 0.5 else None


@define(rule=_rint_rule)
def rint(x: Ball) -> Ball:
    """Ties go to the even neighbour."""
    if type(x) is arb and x.is_integer():
        return x
    with exactly():
        raised = x + 0.5
    whole = floor(raised)
    return type(x)(whole - whole % 2 if raised == whole else whole)


@define("sign", at={0: lambda: arb(0), inf: 1.0, -inf: -1.0})
def signum(x: Ball) -> Ball:
    return type(x)(sign(x))


def _fmod_rule(x: float, y: float) -> float | None:
    if y == 0 or math.isinf(x):
        return nan
    return x if math.isinf(y) else math.copysign(0, x) if abs(x) % abs(y) == 0 else None


@define(rule=_fmod_rule)
def fmod(x: Ball, y: Ball) -> Ball:
    with exactly():
        return x - y * trunc(x / y)


def _extreme_rule(x: float, y: float, chosen: float) -> float | arb | None:
    if x == y == 0 and is_negative(x) != is_negative(y):
        return arb(0)
    return chosen if chosen == 0 or math.isinf(x) or math.isinf(y) else None


@define(rule=lambda x, y: _extreme_rule(x, y, max(x, y)))
def maximum(x: Ball, y: Ball) -> Ball:
    return x if sign(x - y) > 0 else y


@define(rule=lambda x, y: _extreme_rule(x, y, min(x, y)))
def minimum(x: Ball, y: Ball) -> Ball:
    return x if sign(x - y) < 0 else y
