"""Series summed as one cached polynomial, which is several times faster than Arb's hypergeometric code."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache, lru_cache

from flint import arb, arb_poly, ctx, fmpq

from conformance.ops.balls import Ball, is_complex, within

Coefficient = Callable[[int], fmpq]
_SLACK = 36
"""Sums are cut this many bits short of the working precision. Starting at 128, that still settles a point."""


class Series:
    """The sum of coefficient(k) z^k. From k = 1 on, the ratio of neighbouring coefficients must not grow in size."""

    def __init__(self, coefficient: Coefficient) -> None:
        self._coefficient = cache(coefficient)

    def __call__(self, z: Ball) -> Ball:
        polynomial, error = _convergent(self._coefficient, _reach(z), ctx.prec)
        return polynomial(z) + (within(error, z) if is_complex(z) else error)


class Asymptotic:
    """A divergent series in a real z, whose error is known to be below the first term left out."""

    def __init__(self, coefficient: Coefficient) -> None:
        self._coefficient = cache(coefficient)

    def __call__(self, z: arb) -> arb | None:
        """None if the terms turn to grow before they are small enough."""
        polynomial = _divergent(self._coefficient, _reach(z), ctx.prec)
        return None if polynomial is None else polynomial(z)


def cancelling(bits: float) -> AbstractContextManager[None]:
    """Precision for a sum that loses this many bits. It rises in steps, so that polynomials are shared."""
    return ctx.workprec(ctx.prec + 32 * math.ceil((bits - 8) / 32)) if bits > 8 else nullcontext()


def _reach(z: Ball) -> float:
    """A bound on |z|, from a coarse grid."""
    mantissa, exponent = math.frexp(float(z.abs_upper()) or 1e-300)
    if exponent < -8:
        return math.ldexp(1, max(exponent | 7, -ctx.prec))
    return math.ldexp(int(mantissa * 8) + 1, exponent - 3)


@lru_cache(maxsize=2048)
def _convergent(coefficient: Coefficient, reach: float, precision: int) -> tuple[arb_poly, arb]:
    negligible, largest = arb((1, _SLACK - precision)), arb(0)
    kept: list[arb] = []
    while True:
        k = len(kept)
        term = abs(arb(coefficient(k))) * arb(reach) ** k
        # Once terms halve they go on doing so, and the rest is below twice its first term.
        if term < largest * negligible and abs(arb(coefficient(k + 1) / coefficient(k))) * reach < 0.5:
            return arb_poly(kept), within(2 * term, term)
        largest = largest.max(term)
        kept.append(arb(coefficient(k)))


@lru_cache(maxsize=2048)
def _divergent(coefficient: Coefficient, reach: float, precision: int) -> arb_poly | None:
    kept = [arb(coefficient(0))]
    previous = abs(kept[0])
    negligible = previous * arb((1, _SLACK - precision))
    while (term := abs(arb(coefficient(len(kept)))) * arb(reach) ** len(kept)) < previous:
        if term < negligible:
            return arb_poly([kept[0] + within(term, term), *kept[1:]])
        kept.append(arb(coefficient(len(kept))))
        previous = term
    return None
