"""The truth of some points, however it was found: midpoints, and how far from them the true values may lie."""

from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import DType, Floats, Mask
from conformance.dtypes.numbers import exact_text
from conformance.lazy import lazy
from conformance.ops.balls import OUT_OF_RANGE
from conformance.oracle.settle import Kind

ACCURACY = 72
"""The relative bits of a sharp midpoint."""
VANISHING_EXPONENT = -1100
"""Below this, a value is not told from zero."""
DIGITS = 20

MIDPOINT = np.dtype([("high", "<f8"), ("low", "<f4"), ("exponent", "<i2"), ("kind", "u1")])


@dataclass(frozen=True)
class Enclosure:
    """Arrays of shape (points, outputs). A midpoint is (high + low) * 2^exponent, with |high| in [0.5, 1)."""

    dtype: DType
    midpoints: NDArray[Any]
    radius: Floats | None = None
    """In ULP, where a midpoint is not sharp, and else 0. It never leaves open how a value rounds."""
    terms: Floats | None = None
    """log2 of the magnitude of the terms, Σ |x ∂f/∂x|, where it was asked for. -inf elsewhere; NaN if unsettled."""

    @classmethod
    def of_floats(cls, values: Floats, dtype: DType) -> "Enclosure":
        midpoints = np.zeros(values.shape, MIDPOINT)
        midpoints["high"], midpoints["exponent"] = np.frexp(values)
        midpoints["kind"] = np.where(np.isfinite(values) & (values != 0), Kind.VALUE, Kind.SPECIAL)
        return cls(dtype, midpoints)

    def __getitem__(self, rows: Any) -> "Enclosure":
        radius, terms = (None if each is None else each[rows] for each in (self.radius, self.terms))
        return Enclosure(self.dtype, self.midpoints[rows], radius, terms)

    @lazy
    def kind(self) -> NDArray[np.uint8]:
        return np.ascontiguousarray(self.midpoints["kind"])

    @lazy
    def high(self) -> Floats:
        return np.ascontiguousarray(self.midpoints["high"])

    @lazy
    def low(self) -> Floats:
        return self.midpoints["low"].astype(np.float64)

    @lazy
    def exponent(self) -> NDArray[np.int32]:
        return self.midpoints["exponent"].astype(np.int32)

    @lazy
    def binade(self) -> NDArray[np.int32]:
        """floor(log2 |value|). A value that cannot be told from a power of two counts as that power."""
        just_below = (np.abs(self.high) == 0.5) & (np.sign(self.high) * np.sign(self.low) < 0)
        return np.where(self.kind == Kind.VALUE, self.exponent - 1 - just_below, self.dtype.emin)

    @lazy
    def vanishes(self) -> Mask:
        """Zero, or too small to be told from it."""
        is_tiny = (self.kind == Kind.VALUE) & (self.exponent < VANISHING_EXPONENT)
        return is_tiny | ((self.kind != Kind.VALUE) & (self.high == 0))

    @lazy
    def rounded(self) -> Floats:
        """The correctly rounded results."""
        return self.dtype.round_parts(self.high, self.exponent, self.low)

    @lazy
    def nearest_float64(self) -> Floats:
        with np.errstate(all="ignore"):
            return np.ldexp(self.high, self.exponent)

    def fraction(self, row: int, output: int) -> Fraction:
        high, low, exponent, _ = self.midpoints[row, output].tolist()
        return (Fraction(high) + Fraction(low)) * Fraction(2) ** exponent

    def text(self, row: int, output: int = 0) -> str:
        high, low, exponent, kind = self.midpoints[row, output].tolist()
        nearest = float(self.nearest_float64[row, output])
        if kind != Kind.VALUE or abs(exponent) >= OUT_OF_RANGE:
            return exact_text(nearest)
        wide = Context(prec=2 * DIGITS)
        value = wide.multiply(wide.add(Decimal(high), Decimal(low)), wide.power(2, exponent))
        short = Context(prec=DIGITS).create_decimal(value)
        return exact_text(nearest) if short == Decimal(repr(nearest)) and not low else f"{short:g}"
