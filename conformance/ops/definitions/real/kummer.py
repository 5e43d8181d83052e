"""Kummer's confluent hypergeometric function."""

import math
from fractions import Fraction
from math import inf
from typing import Any

from flint import acb, arb, fmpq

from conformance.ops.balls import Ball, centre, exactly, is_complex, more_bits
from conformance.ops.definition import Beyond, Pole, Undecided, define
from conformance.ops.definitions.real.gamma import is_pole, sign_of_gamma

MAX_PARAMETER = 1000
_HUGE = 1e9
_PAST_EVERY_ROOT = 1e4


def _hyp1f1_rule(a: float, b: float, x: float) -> Any:
    if math.isinf(a) or math.isinf(b):
        return 1.0 if b == inf and math.isfinite(a) and math.isfinite(x) else Undecided()
    if max(abs(a), abs(b)) > MAX_PARAMETER:
        return Beyond()
    if is_pole(b):
        # Where the numerator vanishes too, the limit depends on the path.
        return Undecided() if x == 0 or math.isinf(x) or (is_pole(a) and a >= b) else Pole(inf)
    if math.isinf(x):
        return _limit(Fraction(a), Fraction(b), x)
    return None


def _limit(a: Fraction, b: Fraction, x: float) -> Any:
    """From the leading terms, e^x x^(a-b) Γ(b) / Γ(a) and (-x)^-a Γ(b) / Γ(b - a)."""
    if a == 0:
        return 1.0
    if x > 0 and not is_pole(a):
        return sign_of_gamma(b) * sign_of_gamma(a) * inf
    if a > 0 or is_pole(b - a):
        return arb(0)
    return sign_of_gamma(b) * sign_of_gamma(b - a) * (-inf if x > 0 and a % 2 else inf)


@define(rule=_hyp1f1_rule, covers=f"|a| and |b| up to {MAX_PARAMETER}")
def hyp1f1(a: Ball, b: Ball, x: Ball) -> Ball:
    if is_complex(a, b, x):
        return acb(x).hypgeom_1f1(a, b)
    if centre(x) < _HUGE or (a.is_integer() and a <= 0):
        value = x.hypgeom_1f1(a, b)
        return arb(0) if value.contains(0) and _is_polynomial_root(a, b, x) else value
    # Kummer's transformation, so that only the exponential needs as many bits as x has.
    with exactly():
        mirrored, opposite = b - a, -x
    with more_bits(x):
        growth = x.exp()
    return growth * opposite.hypgeom_1f1(mirrored, b)


def _is_polynomial_root(a: arb, b: arb, x: arb) -> bool:
    """Balls never prove a zero, and a result there can only be judged if the zero is known to be exact."""
    if not (a.is_exact() and b.is_exact() and x.is_exact() and abs(x) < _PAST_EVERY_ROOT):
        return False
    top, bottom, point = (fmpq(m) * fmpq(2) ** int(e) for m, e in (ball.man_exp() for ball in (a, b, x)))
    for first, argument in ((top, point), (bottom - top, -point)):  # the second is Kummer's transformation
        if first <= 0 and first.q == 1:
            total = fmpq(1)
            for k in reversed(range(-int(first.p))):
                total = 1 + total * (first + k) * argument / ((bottom + k) * (k + 1))
            return bool(total == 0)
    return False
