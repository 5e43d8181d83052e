"""Ratios of gamma functions. Sums of arguments are exact: a rounded one can land on a pole, or lose a whole term."""

import math
from fractions import Fraction
from math import inf
from typing import Any

from flint import arb

from conformance.ops.balls import Ball, centre, exactly, is_complex, is_integer
from conformance.ops.definition import Pole, Undecided, define
from conformance.ops.definitions.real.gamma import gammaln, is_pole, sign_of_gamma

_SHORT_PRODUCT = 64


def sum_is_pole(a: float, b: float) -> bool:
    """For finite a and b. Where the exact sum is whole, so is the rounded one, unless it overflows."""
    rounded = a + b
    return (rounded == -inf or (rounded <= 0 and is_integer(rounded))) and is_pole(Fraction(a) + Fraction(b))


def _beta_rule(a: float, b: float) -> Any:
    low, high = sorted((a, b))
    if low == -inf:
        return Undecided()
    if high == inf:
        return 0.0 if low > 0 else Undecided() if is_pole(low) else sign_of_gamma(low) * inf
    if is_pole(a) or is_pole(b):
        return Undecided() if sum_is_pole(a, b) else Pole(inf)  # a pole over a pole depends on the path
    return arb(0) if sum_is_pole(a, b) else None


@define(rule=_beta_rule)
def beta(a: Ball, b: Ball) -> Ball:
    with exactly():
        total = a + b
    return a.gamma() * b.gamma() * total.rgamma()


def _betaln_rule(a: float, b: float) -> Any:
    value = _beta_rule(a, b)
    if value is None or isinstance(value, Undecided):
        return value
    return -inf if value == 0 else inf


@define(rule=_betaln_rule)
def betaln(a: Ball, b: Ball) -> Ball:
    if not is_complex(a, b):
        return abs(beta(a, b)).log()
    with exactly():
        total = a + b
    return gammaln(a) + gammaln(b) - gammaln(total)


def _poch_rule(x: float, m: float) -> Any:
    if math.isinf(x) and m == 0:
        return 1.0
    if -inf in (x, m):
        return Undecided()
    if x == inf:
        return inf if m > 0 else 0.0
    if m == inf:
        return Undecided() if is_pole(x) else sign_of_gamma(x) * inf
    if not sum_is_pole(x, m):
        return arb(0) if is_pole(x) else None
    if not is_pole(x):
        return Pole(inf)
    # A pole over a pole. m is whole, so the symbol is a finite product, which is the same read backwards.
    with exactly():
        mirrored = 1 - arb(x) - m
    return (-1 if m % 2 else 1) * poch(mirrored, arb(m))


@define(rule=_poch_rule)
def poch(x: Ball, m: Ball) -> Ball:
    if not is_complex(m) and m.is_integer() and 0 <= centre(m) <= _SHORT_PRODUCT:
        return x.rising(int(centre(m)))  # often exact, which settles ties at once
    with exactly():
        total = x + m
    return total.gamma() * x.rgamma()
