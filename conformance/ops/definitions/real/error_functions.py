"""The error function, the normal distribution, and their inverses."""

import math
from collections.abc import Callable
from math import inf

from flint import acb, arb, fmpq

from conformance.ops.balls import Ball, NotAnalytic, centre, is_complex, within
from conformance.ops.definition import define
from conformance.ops.definitions.real.half_plane import height, left_end, out_of_range
from conformance.ops.definitions.real.power_series import Asymptotic

_FAR = 500
"""exp(-x²/2) is out of every format's range from here on."""
_SCALED_TAIL = Asymptotic(lambda k: fmpq((-1) ** k * math.prod(range(1, 2 * k, 2)), 2**k))
"""√π x erfcx(x) in powers of 1/x²."""


@define(odd=True, at={inf: 1.0})
def erf(x: Ball) -> Ball:
    if not is_complex(x) or abs(centre(x)) < 1:
        return x.erf()
    return 1 - erfc(x) if centre(x) > 0 else erfc(-x) - 1


@define(at={inf: 0.0, -inf: 2.0}, rule=lambda x: out_of_range(-1) if x > _FAR else None)
def erfc(x: Ball) -> Ball:
    if not is_complex(x) or abs(centre(x)) < 1:
        return x.erfc()
    if centre(x) < 0:
        return 2 - erfc(-x)
    # |erfc(z)| is at most exp(Im² - Re²) erfcx(Re z). Only an upper bound on the exponent is needed.
    least = left_end(x)
    return within(_exp_above(height(x) ** 2 - least**2) * erfcx(least), x)


@define(at={inf: arb(0), -inf: inf}, rule=lambda x: out_of_range(1) if x < -_FAR else None)
def erfcx(x: Ball) -> Ball:
    if is_complex(x):
        return within(erfcx(x.real.lower()), x)  # it is the Laplace transform of a positive function
    square = x * x
    if centre(x) > 8 and (tail := _SCALED_TAIL(1 / square)) is not None:
        return tail / (x * arb.const_sqrt_pi())
    return square.exp() * x.erfc()


@define(at={inf: 1.0, -inf: arb(0)}, rule=lambda x: out_of_range(-1) if x < -_FAR else None)
def ndtr(x: Ball) -> Ball:
    return erfc(x / -arb(2).sqrt()) / 2


@define(at={inf: arb(0), -inf: -inf}, rule=lambda x: -out_of_range(-1) if x > _FAR else None)
def log_ndtr(x: Ball) -> Ball:
    z = x / arb(2).sqrt()
    if is_complex(x):
        return _complex_log_ndtr(z)
    return (z.erfc() / -2).log1p() if centre(x) > -1 else (erfcx(-z) / 2).log() - z * z


def _complex_log_ndtr(z: acb) -> acb:
    """log(erfc(-z) / 2)"""
    if abs(centre(z)) < 1:
        return ((-z).erfc() / 2).log(analytic=True)
    if centre(z) > 0:
        tail = erfc(z).abs_upper() / 2
        if not tail < 1:
            raise NotAnalytic
        return within(tail / (1 - tail), z)
    # Right of the imaginary axis |erfcx| ≤ 1, and its real part is a Voigt profile, which Jensen's inequality
    # keeps above Re / (√π (|z|² + 1/2)). So its argument is within π/2.
    lowest = left_end(-z) / (arb.const_sqrt_pi() * (z.abs_upper() ** 2 + 0.5))
    return within(2 - (lowest / 2).log(), z) - z * z


@define(odd=True, domain=(-1, 1), at={1: inf})
def erfinv(y: Ball) -> Ball:
    return _continued(arb.erfinv, y) if is_complex(y) else y.erfinv()


@define(domain=(0, 2), at={0: inf, 2: -inf})
def erfcinv(y: Ball) -> Ball:
    return _continued(arb.erfcinv, y) if is_complex(y) else y.erfcinv()


@define(domain=(0, 1), at={0: -inf, 1: inf})
def ndtri(p: Ball) -> Ball:
    return erfcinv(2 * p) * -arb(2).sqrt()


def _continued(inverse: Callable[[arb], arb], y: acb) -> acb:
    """The inverse of erf or erfc on a complex ball, by contraction.

    Take Newton's map with the slope frozen at the real root w. Within r of w, the true slope is within a factor
    exp(2|w|r + r²) of that. If this is under 3/2, and the first step is under r/2, the map halves distances and
    sends the disc into itself. Its fixed point is then analytic in y.
    """
    middle = y.real.mid()
    root = inverse(middle)
    radius = (y - middle).abs_upper() * arb.const_sqrt_pi() * (root * root).exp()
    if not (radius * (2 * abs(root) + radius)).exp() < 1.5:
        raise NotAnalytic
    return root + within(radius, y)


def _exp_above(power: arb) -> arb:
    """An upper bound on exp that stays finite for a hugely negative power."""
    return power.upper().max(-1e9).exp()
