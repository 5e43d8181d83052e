"""The Hurwitz zeta function, and the polygamma functions that it gives."""

import math
from functools import cache
from math import inf, nan
from typing import Any

from flint import acb, acb_series, arb, arb_series, ctx, fmpq

from conformance.ops.balls import Ball, centre, exactly, is_complex, is_integer, is_negative, is_sharp, within
from conformance.ops.definition import Beyond, Pole, Undecided, define

MAX_ORDER = 1000
_MODERATE_S, _MODERATE_Q = 60, 25
"""Up to here, Arb's own zeta is the quicker."""


def _zeta_rule(s: float, q: float) -> Any:
    if s < 1:
        # The series diverges. Its analytic continuation exists, but no framework's zeta(s, q) offers it.
        return Undecided() if q <= 0 else nan
    if s == 1:
        return inf if 0 < q < inf else Undecided(inf)
    if s == inf:
        return Undecided() if q <= 0 else inf if q < 1 else 1.0 if q == 1 else 0.0
    if math.isinf(q):
        return 0.0 if q > 0 else Undecided()
    if q <= 0 and is_integer(q):
        return inf if s % 2 == 0 else Pole(inf)
    if q < 0:
        return nan if not is_integer(s) else Beyond() if s > MAX_ORDER else None
    return None


@define(rule=_zeta_rule, covers=f"s up to {MAX_ORDER} where q is negative")
def zeta(s: Ball, q: Ball) -> Ball:
    if centre(q) > 0:
        return _hurwitz(s, q)
    if not (s.is_exact() and s.real.is_integer()):
        return nan
    order = int(centre(s)) - 1
    with exactly():
        mirrored = 1 - q
    # The sum over all integers is a derivative of the cotangent. Take away the terms left of q.
    return (-1) ** order * (arb.pi() * _cot_pi_coefficient(q, order) + _hurwitz(s, mirrored))


def _polygamma_rule(n: float, x: float) -> Any:
    if n < 0 or not is_integer(n):
        return Undecided()
    if n > MAX_ORDER:
        return Beyond()
    if math.isinf(x):
        return Undecided() if x < 0 else inf if n == 0 else arb(0)
    if x <= 0 and is_integer(x):
        from_the_right = x == 0 and not is_negative(x)
        return inf if n % 2 else Pole(-inf if from_the_right else inf if x == 0 else nan)
    return None


@define(rule=_polygamma_rule, covers=f"orders up to {MAX_ORDER}")
def polygamma(n: Ball, x: Ball) -> Ball:
    order = int(centre(n))
    return x.digamma() if order == 0 else (-1) ** (order + 1) * arb.fac_ui(order) * zeta(n + 1, x)


def _cot_pi_coefficient(x: Ball, order: int) -> Ball:
    """The Taylor coefficient of cot(πx)."""
    cap, ctx.cap = ctx.cap, order + 1  # a coefficient past the cap would read as zero
    try:
        return (acb_series if is_complex(x) else arb_series)([x, 1], prec=order + 1).cot_pi()[order]
    finally:
        ctx.cap = cap


def _hurwitz(s: Ball, q: Ball) -> Ball:
    """For q > 0. Arb's own zeta takes seconds at large s, and loses all accuracy at large q."""
    if is_complex(s, q):
        return _hurwitz_bound(acb(s), acb(q))
    if 1 < centre(s) < _MODERATE_S and 1e-6 < centre(q) < _MODERATE_Q and is_sharp(quick := s.zeta(q)):
        return quick
    # Terms are relative to the first, q^-s. From `start` on, the Euler-Maclaurin terms shrink fast enough.
    start, negligible = 0.2 * (abs(centre(s)) + ctx.prec), arb((1, 24 - ctx.prec))
    minus_s, tail_factor = -s, 1 / (s - 1)
    total, term, k = arb(0), arb(1), 0
    while centre(shifted := q + k) < start:
        tail = term * (1 + shifted * tail_factor)
        if tail < negligible and s > 1:
            return q**minus_s * (total + within(tail, s))
        total += term
        k += 1
        term = (minus_s * (k / q).log1p()).exp()
    correction, rising, inverse_square = shifted * tail_factor + 0.5, s / shifted, 1 / (shifted * shifted)
    for j in range(1, ctx.prec):
        step = _bernoulli_over_factorial(2 * j, ctx.prec) * rising
        if abs(step) < negligible and s + 2 * j > 1:
            break
        correction += step
        rising *= (s + (2 * j - 1)) * (s + 2 * j) * inverse_square
    # From there on the summand's derivatives alternate in sign, so the error is below the first term left out.
    omitted = abs(step) + abs(_bernoulli_over_factorial(2 * j + 2, ctx.prec) * rising)
    return q**minus_s * (total + term * (correction + within(omitted, s)))


@cache
def _bernoulli_over_factorial(n: int, precision: int) -> arb:
    return arb(fmpq.bernoulli(n) / math.factorial(n))


def _hurwitz_bound(s: acb, q: acb) -> acb:
    """|(q + k)^-s| is at most (Re q + k)^-Re s times exp(|Im s| |arg q|), and that sum is below its integral."""
    if not (s.real > 1 and q.real > 0):
        return acb(nan)
    least = q.real.lower()
    bound = (abs(s.imag) * abs(q.imag) / least - s.real * least.log()).exp() * (1 + least / (s.real - 1))
    return within(bound, s)
