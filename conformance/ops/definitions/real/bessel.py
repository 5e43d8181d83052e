"""Bessel functions of orders 0 and 1: ascending series, and Hankel's expansions for large arguments."""

import math
from functools import partial
from math import factorial, inf

from flint import acb, arb, fmpq

from conformance.ops.balls import Ball, centre, is_complex, sign, within
from conformance.ops.definition import define
from conformance.ops.definitions.real.half_plane import FAR, height, left_end, out_of_range
from conformance.ops.definitions.real.power_series import Asymptotic, Series, cancelling

_LARGE = 24
"""Hankel's expansions cannot settle a point below this."""


def _ascending(n: int, k: int) -> fmpq:
    return fmpq(1, factorial(k) * factorial(k + n))


def _hankel(n: int, k: int) -> fmpq:
    return fmpq(math.prod(4 * n * n - odd * odd for odd in range(1, 2 * k, 2)), factorial(k) * 8**k)


def _harmonic(n: int, k: int) -> fmpq:
    return _ascending(n, k) * (fmpq.harmonic(k) + fmpq.harmonic(k + n)) / 2


def _every_other(n: int, first: int, k: int) -> fmpq:
    return (-1) ** k * _hankel(n, 2 * k + first)


_REGULAR = [Series(partial(_ascending, n)) for n in (0, 1)]
_HARMONIC = [Series(partial(_harmonic, n)) for n in (0, 1)]
_DECAYING = [Asymptotic(partial(_hankel, n)) for n in (0, 1)]
_P = [Asymptotic(partial(_every_other, n, 0)) for n in (0, 1)]
_Q = [Asymptotic(partial(_every_other, n, 1)) for n in (0, 1)]


def _underflows(x: float) -> arb | None:
    return out_of_range(-1) if x > FAR else None


@define(at={inf: inf, -inf: inf}, rule=lambda x: out_of_range(1) if abs(x) > FAR else None)
def i0(x: Ball) -> Ball:
    return _i(0, x)


@define(odd=True, at={inf: inf}, rule=lambda x: math.copysign(1, x) * out_of_range(1) if abs(x) > FAR else None)
def i1(x: Ball) -> Ball:
    return _i(1, x)


@define(at={inf: arb(0), -inf: arb(0)})
def i0e(x: Ball) -> Ball:
    return _scaled_i(0, x * sign(x))


@define(odd=True, at={inf: 0.0})
def i1e(x: Ball) -> Ball:
    side = sign(x)
    return side * _scaled_i(1, x * side)


@define(at={inf: arb(0), -inf: arb(0)})
def j0(x: Ball) -> Ball:
    return _j(0, -x if centre(x) < 0 else x)


@define(odd=True, at={inf: arb(0)})
def j1(x: Ball) -> Ball:
    return -_j(1, -x) if centre(x) < 0 else _j(1, x)


@define(domain=(0, inf), at={0: -inf, inf: arb(0)})
def y0(x: Ball) -> Ball:
    return _y(0, x)


@define(domain=(0, inf), at={0: -inf, inf: arb(0)})
def y1(x: Ball) -> Ball:
    return _y(1, x)


@define(domain=(0, inf), at={0: inf, inf: arb(0)}, rule=_underflows)
def k0(x: Ball) -> Ball:
    return _k(0, x, scaled=False)


@define(domain=(0, inf), at={0: inf, inf: arb(0)}, rule=_underflows)
def k1(x: Ball) -> Ball:
    return _k(1, x, scaled=False)


@define(domain=(0, inf), at={0: inf, inf: arb(0)})
def k0e(x: Ball) -> Ball:
    return _k(0, x, scaled=True)


@define(domain=(0, inf), at={0: inf, inf: arb(0)})
def k1e(x: Ball) -> Ball:
    return _k(1, x, scaled=True)


def _first_kind(n: int, x: Ball, turn: int) -> Ball:
    """The series of I if `turn` is 1, and of J if it is -1."""
    total = _REGULAR[n](x * x / (4 * turn))
    return total * x / 2 if n else total


def _second_kind(n: int, x: Ball, turn: int) -> Ball:
    """The series of (-1)^(n + 1) K if `turn` is 1, and of π Y / 2 if it is -1."""
    half = x / 2
    square = half * half * turn
    total = (half.log() + arb.const_euler()) * _REGULAR[n](square) - _HARMONIC[n](square)
    return total * half + turn / x if n else total


def _i(n: int, x: Ball) -> Ball:
    if is_complex(x):
        return within(_i(n, x.abs_upper()), x)  # no coefficient is negative
    return _first_kind(n, x, 1) if abs(centre(x)) < 128 else x.bessel_i(n)


def _scaled_i(n: int, x: Ball) -> Ball:
    if is_complex(x):
        # Divided by x^n, it is the Laplace transform of a positive function.
        least = left_end(x)
        return within(_scaled_i(n, least) * (x.abs_upper() / least) ** n, x)
    return _first_kind(n, x, 1) * (-x).exp() if centre(x) < 128 else x.bessel_i(n, scaled=True)


def _k(n: int, x: Ball, scaled: bool) -> Ball:
    if is_complex(x):
        return within(_k(n, left_end(x), scaled), x)  # the Laplace transform of a positive function
    size = centre(x)
    if size > _LARGE and (total := _DECAYING[n](inverse := 1 / x)) is not None:
        value = total * (arb.pi() * inverse / 2).sqrt()
        return value if scaled else value * (-x).exp()
    with cancelling(2.9 * size):
        value = _second_kind(n, x, 1) * (2 * n - 1)
    return value * x.exp() if scaled else value


def _j(n: int, x: Ball) -> Ball:
    size = centre(x)
    if is_complex(x) and size > 2:
        return _wave_bound(n, x)
    if size > _LARGE and (value := _wave(n, x, n)) is not None:
        return value
    with cancelling(1.45 * size):
        return _first_kind(n, x, -1)


def _y(n: int, x: Ball) -> Ball:
    size = centre(x)
    if is_complex(x):
        left_end(x)
        if size > 2:
            return _wave_bound(n, x)
    if size > _LARGE and (value := _wave(n, x, n + 1)) is not None:
        return value
    with cancelling(1.45 * size):
        return _second_kind(n, x, -1) * 2 / arb.pi()


def _wave(n: int, x: arb, quarters: int) -> arb | None:
    """√(2/πx) (P cos ω - Q sin ω), where ω is x less π/4 and some quarter turns. Y lags J by one."""
    inverse = 1 / x
    square = inverse * inverse
    p, q = _P[n](square), _Q[n](square)
    if p is None or q is None:
        return None
    sine, cosine = x.sin_cos()
    sine, cosine = sine - cosine, sine + cosine
    for _ in range(quarters):
        sine, cosine = -cosine, sine
    return (p * cosine - q * inverse * sine) * (inverse / arb.pi()).sqrt()


def _wave_bound(n: int, z: acb) -> acb:
    """J and Y are means of the Hankel functions, whose integrals hold the factor (1 ± it/2z)^(n - 1/2).

    The size of its base lies between Re z / |z| and 1 + t / 2|z|, and for n = 1 the mean of t is 3/2.
    """
    least = left_end(z)
    return within((2 / (arb.pi() * least)).sqrt() * (1 + 3 * n / (8 * least)) * height(z).exp(), z)
