"""Exponential integrals and the dilogarithm."""

from math import ceil, factorial, inf, log2, nan
from typing import Any

from flint import arb, ctx, fmpq

from conformance.ops.balls import Ball, centre, is_complex, is_integer, within
from conformance.ops.definition import Beyond, Undecided, define
from conformance.ops.definitions.real.half_plane import FAR, left_end, out_of_range
from conformance.ops.definitions.real.power_series import Asymptotic, Series, cancelling

MAX_ORDER = 2**31
_RECURRENCE_ORDERS = 128

_ENTIRE_PART = Series(lambda k: fmpq(1, (k + 1) * factorial(k + 1)))
"""(Ei(x) - log |x| - Euler's constant) / x"""
_TAIL = Asymptotic(lambda k: fmpq((-1) ** k * factorial(k)))
"""x e^x E1(x) in powers of 1/x."""


def _ei_series(x: arb) -> arb:
    return abs(x).log() + arb.const_euler() + x * _ENTIRE_PART(x)


@define(domain=(0, inf), at={0: inf, inf: arb(0)}, rule=lambda x: out_of_range(-1) if x > FAR else None)
def exp1(x: Ball) -> Ball:
    if is_complex(x):
        return within(exp1(left_end(x)), x)  # the Laplace transform of a positive function
    size = centre(x)
    if size > 48 and (total := _TAIL(1 / x)) is not None:
        return total * (-x).exp() / x
    with cancelling(2.9 * size):
        return -_ei_series(-x)


def _expi_rule(x: float) -> arb | None:
    return out_of_range(1) if x > FAR else -out_of_range(-1) if x < -FAR else None


@define(at={0: -inf, inf: inf, -inf: arb(0)}, rule=_expi_rule)
def expi(x: Ball) -> Ball:
    if centre(x) < 0:
        return -exp1(-x)
    if is_complex(x):
        least = left_end(x)
        return expi(least) + within((x - least).abs_upper() * x.real.upper().exp() / least, x)
    return _ei_series(x) if centre(x) < 100 else x.ei()


def _expn_rule(n: float, x: float) -> Any:
    if n < 0 or not is_integer(n):
        return Undecided()
    if x < 0:
        return nan if n else Undecided()  # at order 0 the integral diverges, but e^-x / x is real
    if n > MAX_ORDER:
        return Beyond()
    if x == 0:
        return inf if n <= 1 else 1 / arb(n - 1)
    return arb(0) if x == inf else out_of_range(-1) if x > FAR else None


@define(rule=_expn_rule, covers="orders up to 2^31")
def expn(n: Ball, x: Ball) -> Ball:
    if is_complex(x):
        return within(expn(n, left_end(x)), x)  # the Laplace transform of a positive function
    order, size = int(centre(n)), centre(x)
    if order == 0:
        return (-x).exp() / x
    if order > _RECURRENCE_ORDERS and 4 * size < order and (scaled := _scaled_for_large_order(order, x)) is not None:
        return (-x).exp() * scaled
    if order > _RECURRENCE_ORDERS or size > ctx.prec:
        return (-x).exp() * x.hypgeom_u(1, 2 - order)
    # Step k magnifies the error by x/k, which comes to less than e^x, and less than x^(n - 1).
    with cancelling(min(1.45 * size, (order - 1) * int(size).bit_length())):
        value, decay = exp1(x), (-x).exp()
        for k in range(1, order):
            value = (decay - x * value) / k
    return value


def _scaled_for_large_order(order: int, x: arb) -> arb | None:
    """e^x En(x) lies in (0, 1] from order 2 on, and each step up from order k shrinks that doubt by x/k."""
    steps = ceil(ctx.prec / log2(order / max(2 * centre(x), 1e-9))) + 1
    if 2 * steps > order:
        return None
    value = arb(0.5, 0.5)
    for k in range(order - steps, order):
        value = (1 - x * value) / k
    return value


@define(domain=(0, inf), at={0: lambda: arb.pi() ** 2 / 6, inf: -inf})
def spence(x: Ball) -> Ball:
    """The dilogarithm of 1 - x."""
    if is_complex(x):
        # The slope is the mean of -1 / (1 - t + tx) for t in [0, 1], so it is steepest at the left end.
        least = left_end(x)
        return spence(least) + within((x - least).abs_upper() * (1 + abs(least.log())) / least.max(1), x)
    if centre(x) < 0.5:
        return arb.pi() ** 2 / 6 - x.log() * (-x).log1p() - x.polylog(2)
    return (1 - x).polylog(2)
