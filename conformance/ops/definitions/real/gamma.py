"""The gamma function, its logarithm, sign and logarithmic derivative, and the Bernoulli numbers."""

import math
from fractions import Fraction
from math import inf, nan
from typing import Any

from flint import acb, arb

from conformance.ops.balls import Ball, exactly, floor, is_complex, is_integer, is_negative, sign, within
from conformance.ops.definition import Beyond, Pole, Undecided, define

MAX_BERNOULLI = 10_000


def is_pole(x: float | Fraction) -> bool:
    """Whether a finite x is a pole of Γ."""
    return x <= 0 and x == math.floor(x)


def sign_of_gamma(x: float | Fraction) -> int:
    """For a finite x that is not a pole."""
    return -1 if x < 0 and math.floor(x) % 2 else 1


def _gamma_rule(x: float) -> Any:
    """As C's Annex F has it for tgamma."""
    if x == 0:
        return math.copysign(inf, x)
    return inf if x == inf else nan if x == -inf or is_pole(x) else None


@define(rule=_gamma_rule)
def gamma(x: Ball) -> Ball:
    return gammasgn(x) * gammaln(x).exp() if is_complex(x) else x.gamma()


def _factorial_rule(n: float) -> Any:
    if math.isinf(n):
        return inf if n > 0 else Undecided()
    return Pole() if n < 0 and is_pole(n) else None


@define(rule=_factorial_rule)
def factorial(n: Ball) -> Ball:
    with exactly():
        shifted = n + 1
    return gamma(shifted)


def _gammasgn_rule(x: float) -> Any:
    value = _gamma_rule(x)
    return value if value is None or math.isnan(value) else math.copysign(1, value)


@define(rule=_gammasgn_rule)
def gammasgn(x: Ball) -> Ball:
    return type(x)(1 if sign(x) > 0 else sign_of_gamma(floor(x)))


def _gammaln_rule(x: float) -> Any:
    """As C's Annex F has it for lgamma."""
    return inf if math.isinf(x) or is_pole(x) else 0.0 if x in (1, 2) else None


@define(rule=_gammaln_rule)
def gammaln(x: Ball) -> Ball:
    if sign(x) > 0:
        return _log_gamma_box(x) if is_complex(x) else x.lgamma()
    sine = x.sin_pi()
    return (arb.pi() / (sign(sine) * sine)).log() - gammaln(1 - x)


def _log_gamma_box(x: acb) -> acb:
    """The mean-value form. Arb's own enclosure of a wide box is far wider than the range."""
    return x.mid().lgamma() + (x - x.mid()) * _digamma_box(x)


def _digamma_rule(x: float) -> Any:
    if math.isinf(x):
        return inf if x > 0 else Undecided()
    if x == 0:
        return Pole(inf if is_negative(x) else -inf)
    return Pole() if is_pole(x) else None


@define(rule=_digamma_rule)
def digamma(x: Ball) -> Ball:
    if not is_complex(x):
        return x.digamma()
    if sign(x) > 0:
        return _digamma_box(x)
    return _digamma_box(1 - x) - arb.pi() * x.cos_pi() / x.sin_pi()


def _digamma_box(x: acb) -> acb:
    """For Re x > 0, where |ψ'(x)| is at most Σ 1/(Re x + k)², which is below its first term plus its integral."""
    least = x.real.lower()
    return x.mid().digamma() + within(x.rad() * (1 / least + 1) / least, x)


def _bernoulli_rule(n: float) -> Any:
    return Undecided() if n < 0 or not is_integer(n) else Beyond() if n > MAX_BERNOULLI else None


@define(rule=_bernoulli_rule, outputs=lambda n: int(n) + 1, covers=f"n up to {MAX_BERNOULLI}")
def bernoulli(n: Ball) -> list[Ball]:
    """B0 to Bn, with B1 = -1/2."""
    return [arb.bernoulli(k) for k in range(int(float(n.real)) + 1)]
