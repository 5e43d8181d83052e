"""Fit one polynomial to an op on one short interval, and bound its error with Arb.

With x = centre + half * t, the polynomial interpolates at the Chebyshev nodes of [-1, 1]. Its error is the product
of the distances to the nodes, at most 2^(1 - n), times an n-th Taylor coefficient of f somewhere in the interval.
If f stays within M of a constant up to a distance r from the interval, that coefficient is at most M / r^n.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from flint import acb, arb, arb_mat

from conformance.dtypes.dtype import DType
from conformance.ops.balls import NotAnalytic
from conformance.ops.definition import Definition
from conformance.oracle.fits.records import EXACT_TERMS, TERMS

FAILED, FITTED, OVERFLOWS = 0.0, 1.0, 2.0
_REACHES = (7, 15, 63, 1023)
_NODES = [round(math.cos(math.pi * (2 * k + 1) / (2 * TERMS)) * 2**30) / 2**30 for k in range(TERMS)]
_NODE_PRODUCT = 1.001 * 2.0 ** (1 - TERMS)


def slack_bits(dtype: DType) -> int:
    """A fit is kept if its error is this many bits below one ULP."""
    return 12 if dtype.fills_float64 else 18


@cache
def _inverse_vandermonde() -> arb_mat:
    return arb_mat([[arb(node) ** k for k in range(TERMS)] for node in _NODES]).inv()


@dataclass(frozen=True)
class Interpolation:
    """Of one output of an op, on one interval."""

    definition: Definition
    output: int
    centre: arb
    half: arb
    attributes: Mapping[str, Any]

    def value(self, x: Any) -> Any:
        try:
            answer = self.definition.formula(x, **self.attributes)
        except NotAnalytic:
            return arb(math.nan)
        answer = answer[self.output] if isinstance(answer, tuple | list) else answer
        return arb(answer) if isinstance(answer, float) else answer

    def box(self, reach: float) -> Any:
        return self.value(acb(arb(self.centre, abs(self.half) * (1 + reach)), arb(0, abs(self.half) * reach)))

    def error(self, allowed: arb, reaches: Sequence[float] = _REACHES) -> arb | None:
        """None if no box is analytic. Wider ones are tried while they help, and until it is well within `allowed`."""
        error = None
        for reach in reaches:
            if not (bound := self.box(reach)).is_finite():
                break
            estimate = acb(bound).rad() * (_NODE_PRODUCT / reach**TERMS)
            if error is not None and not estimate < error:
                break
            if (error := estimate) * 4 < allowed:
                break
        return error

    def terms(self) -> list[arb]:
        values = arb_mat(TERMS, 1, [self.value(self.centre + self.half * node) for node in _NODES])
        return list((_inverse_vandermonde() * values).entries())


@cache
def fitting(definition: Definition, dtype: DType, output: int) -> Definition:
    """A definition of (centre, half), whose outputs are a status and the coefficients, lowest first."""
    negligible = arb((1, dtype.emin - dtype.precision + 1 - slack_bits(dtype)))
    relative, huge = arb((1, -dtype.precision - slack_bits(dtype))), arb((1, dtype.emax + 2))
    rounding = [2.0**-100 if dtype.fills_float64 and k < EXACT_TERMS else 2.0**-53 * (k + 2) for k in range(TERMS)]

    def formula(centre: arb, half: arb, **attributes: Any) -> list[Any]:
        interval, nothing = Interpolation(definition, output, centre, half, attributes), [0.0] * TERMS
        size = abs(interval.value(centre))
        if not size > negligible or not size < huge:
            close = interval.box(2.0**-10)
            if close.is_finite() and close.abs_upper() < negligible:
                return [FITTED, *nothing]
            if close.is_finite() and close.abs_lower() > huge:
                return [OVERFLOWS, *nothing]
        allowed = (size * relative).max(negligible)
        if (error := interval.error(allowed)) is None or not error < allowed:
            return [FAILED, *nothing]
        terms = interval.terms()
        sizes = [abs(term) for term in terms]
        error += sum(term.rad() + size * factor for term, size, factor in zip(terms, sizes, rounding, strict=True))
        least = sizes[0] - sum(sizes[1:]) - error
        if not (error < negligible or error < least * relative):
            return [FAILED, *nothing]
        return [FITTED, *(term.mid() for term in terms)]

    return Definition(
        f"a fit of {definition.op}", formula, lambda *_, **__: None, lambda *_: 1 + TERMS, base=definition
    )
