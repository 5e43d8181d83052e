"""Ops made of straight pieces: magnitudes, roundings and remainders."""

import math
from math import inf, nan

from conformance.oracle.balls import Ball, exactly, floor, is_negative, sign
from conformance.oracle.definition import Undecided, define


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
