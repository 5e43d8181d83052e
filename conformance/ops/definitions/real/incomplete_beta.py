"""The regularised incomplete beta function. Arb's own stalls for a large parameter, and for x near 1."""

import math
from math import inf, nan
from typing import Any

from flint import acb, arb, ctx

from conformance.ops.balls import Ball, centre, exactly, is_complex, is_sharp, more_bits, within
from conformance.ops.definition import Beyond, Undecided, define
from conformance.ops.definitions.real.gamma_ratios import beta

MAX_SMALLER_PARAMETER = 1e6
_MODERATE = 60
"""Up to here, Arb's own function is the quicker."""
_UNDERFLOW_BITS = 1200
_TOO_MANY_TERMS = 10**7


def _betainc_rule(a: float, b: float, x: float) -> Any:
    if a < 0 or b < 0 or not 0 <= x <= 1:
        return nan
    all_at_zero, all_at_one = a == 0 or b == inf, b == 0 or a == inf
    if (all_at_zero and all_at_one) or (all_at_zero and x == 0) or (all_at_one and x == 1):
        return Undecided()
    if x == 0 or all_at_one:
        return arb(0)
    if x == 1 or all_at_zero:
        return 1.0
    return Beyond() if min(a, b) > MAX_SMALLER_PARAMETER else None


@define(rule=_betainc_rule, covers="the smaller of a and b up to 1e6")
def betainc(a: Ball, b: Ball, x: Ball) -> Ball:
    if is_complex(a, b, x):
        return _complex_bound(acb(a), acb(b), acb(x))
    with exactly():
        y = 1 - x
    if x * (b + 1) > y * (a + 1):
        return 1 - _tail(b, a, y, x, ctx.prec)
    return _tail(a, b, x, y, max(_UNDERFLOW_BITS, ctx.prec))


def _tail(a: arb, b: arb, x: arb, y: arb, negligible_bits: int) -> arb:
    """For x up to about the mean. x^a y^b / (a B(a, b)) times a positive series whose ratios fall or rise to x."""
    is_moderate = 1e-3 < centre(a) < _MODERATE and 1e-3 < centre(b) < _MODERATE and 1e-30 < centre(x) < 0.7
    if is_moderate and is_sharp(quick := x.beta_lower(a, b, regularized=1)):
        return quick
    factor = _prefactor(a, b, x, y)
    geometric = factor * (a + 1) / (y * (a + 1) - x * (b - 1).max(0))
    if geometric > 0 and geometric < arb((1, -negligible_bits)):
        return arb(0).union(geometric)
    terms = _terms_needed(a, b, x, ctx.prec)
    if centre(x) > 0.7 and factor.is_finite():
        # Near 1 the series crawls. One minus the other tail can be quicker, even with the bits that cancel.
        bits = ctx.prec + max(0, int(-1.5 * centre(factor.mid().log())))
        other_terms = _terms_needed(b, a, y, bits)
        if other_terms * bits < terms * ctx.prec:
            with ctx.workprec(bits):
                return 1 - _prefactor(b, a, y, x) * _series(b, a, y, other_terms)
    return factor * _series(a, b, x, terms)


def _prefactor(a: arb, b: arb, x: arb, y: arb) -> arb:
    with more_bits(a, b):
        powers = (a * x.log() + b * y.log()).exp()
    return powers / (a * beta(a, b))


def _series(a: arb, b: arb, x: arb, terms: int) -> arb:
    """2F1(a + b, 1; a + 1; x). Arb sums that many terms, and bounds the rest."""
    return acb(x).hypgeom([a + b, 1], [a + 1], n=terms).real if terms < _TOO_MANY_TERMS else arb(nan)


def _terms_needed(a: arb, b: arb, x: arb, bits: int) -> int:
    """An estimate of where the terms have fallen by most of `bits` from their peak."""
    first, second, log_x = centre(a) / 2, centre(b) / 2, centre(x.log())  # halved, so that the sum cannot overflow
    terms, log_term = 0, 0.0
    while log_term > -0.55 * bits and terms < _TOO_MANY_TERMS:
        step = 4 + terms // 8
        middle = (terms + step / 2) / 2
        log_ratio = log_x + math.log(first + second + middle) - math.log(first + 0.5 + middle)
        terms, log_term = terms + step, min(0.0, log_term + step * log_ratio)
    return terms


def _complex_bound(a: acb, b: acb, x: acb) -> acb:
    """Integrate along the ray to x, and compare with the integral at the real parts, which is at most B(Re a, Re b)."""
    if not (a.real > 0 and b.real > 0 and x.real > 0 and x.real < 1):
        return acb(nan)
    slope = (abs(x.imag).upper() / x.real.lower().min(1 - x.real.upper())).upper()
    exponent = arb(0)
    for parameter in (a, b):
        size, height = parameter.real, parameter.imag.abs_upper()
        # The first term bounds log Γ(Re p) - log |Γ(p)|, and the others bound the growth of a power off the axis.
        exponent += height**2 * (1 / size + 1) / size / 2 + size * slope**2 / 2 + height * slope
    return within(exponent.exp(), a)
