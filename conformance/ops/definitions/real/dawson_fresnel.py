"""The error function on the imaginary axis and on the diagonals: Dawson's and Fresnel's integrals."""

import math
from math import factorial, inf

from flint import arb, fmpq

from conformance.ops.balls import Ball, centre, is_complex, within
from conformance.ops.definition import define
from conformance.ops.definitions.real.half_plane import height
from conformance.ops.definitions.real.power_series import Asymptotic, Series, cancelling

_GAUSSIAN = Series(lambda k: fmpq(1, factorial(k) * (2 * k + 1)))
_SINE = Series(lambda k: fmpq((-1) ** k, factorial(2 * k + 1) * (4 * k + 3)))
_COSINE = Series(lambda k: fmpq((-1) ** k, factorial(2 * k) * (4 * k + 1)))
# The auxiliary functions f and g, in powers of 1/(πx²)².
_F = Asymptotic(lambda k: fmpq((-1) ** k * math.prod(range(1, 4 * k, 2))))
_G = Asymptotic(lambda k: fmpq((-1) ** k * math.prod(range(1, 4 * k + 2, 2))))


@define(odd=True, at={inf: 0.0})
def dawsn(x: Ball) -> Ball:
    square = x * x
    if is_complex(x):
        # It is x times the mean of exp(-x² (1 - t²)) for t in [0, 1], and 1 - t² ≥ 1 - t there.
        decay = square.real.lower()
        return within(x.abs_upper() * (1 / decay if decay > 1 else (-decay.min(0)).exp()), x)
    if abs(centre(x)) < 11:
        return x * (-square).exp() * _GAUSSIAN(square)
    return x * (-square).hypgeom_1f1(1, 1.5)


def _fresnel_rule(x: float) -> tuple[float, float] | None:
    return (x, x) if x == 0 else (math.copysign(0.5, x),) * 2 if math.isinf(x) else None


@define(rule=_fresnel_rule, outputs=lambda x: 2)
def fresnel(x: Ball) -> tuple[Ball, Ball]:
    """S, then C."""
    size = abs(centre(x))
    if is_complex(x) and size > 1:
        # Both are under 1 on the real line. From there, integrate straight up.
        growth = (arb.pi() * x.real.abs_upper() * height(x)).upper()
        bound = within(1 + height(x) * growth.exp() / growth.max(1), x)
        return bound, bound
    if size > 6 and (tails := _fresnel_tails(abs(x))):
        return tails if centre(x) > 0 else (-tails[0], -tails[1])
    with cancelling(2.3 * size * size):
        phase = arb.pi() * x * x / 2
        square = phase * phase
        return x * phase * _SINE(square), x * _COSINE(square)


def _fresnel_tails(x: arb) -> tuple[arb, arb] | None:
    scale = 1 / (arb.pi() * x)
    inverse = scale / x
    square = inverse * inverse
    f, g = _F(square), _G(square)
    if f is None or g is None:
        return None
    g *= inverse
    sine, cosine = (x * x / 2).sin_cos_pi()
    return 0.5 - scale * (f * cosine + g * sine), 0.5 + scale * (f * sine - g * cosine)
