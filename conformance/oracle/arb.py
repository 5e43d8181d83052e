"""True values for arrays of points, proved far enough to round once in a given format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Context, Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import DType, Floats, Mask
from conformance.dtypes.numbers import exact_text
from conformance.lazy import lazy
from conformance.ops.definition import Definition
from conformance.oracle.cache import cache_slot
from conformance.oracle.process import settle_all
from conformance.oracle.settle import EXACT_BITS, OUT_OF_RANGE, Kind

ACCURACY = 72
TIE_ACCURACIES = (200, 1300)
"""A result that still looks like a tie at the last of these is taken as one: both neighbours score 0.5."""
DIGITS = 20

_RECORD = np.dtype([("high", "<f8"), ("low", "<f4"), ("exponent", "<i2"), ("kind", "u1")])


@dataclass(frozen=True)
class Enclosure:
    """Arrays of shape (points, outputs). A value is (high + low) * 2^exponent, with |high| in [0.5, 1)."""

    dtype: DType
    records: NDArray[Any]

    @classmethod
    def of_floats(cls, values: Floats, dtype: DType) -> "Enclosure":
        records = np.zeros(values.shape, _RECORD)
        records["high"], records["exponent"] = np.frexp(values)
        records["kind"] = np.where(np.isfinite(values) & (values != 0), Kind.VALUE, Kind.SPECIAL)
        return cls(dtype, records)

    def __getitem__(self, rows: Any) -> "Enclosure":
        return Enclosure(self.dtype, self.records[rows])

    @lazy
    def kind(self) -> NDArray[np.uint8]:
        return np.ascontiguousarray(self.records["kind"])

    @lazy
    def high(self) -> Floats:
        return np.ascontiguousarray(self.records["high"])

    @lazy
    def low(self) -> Floats:
        return self.records["low"].astype(np.float64)

    @lazy
    def exponent(self) -> NDArray[np.int32]:
        return self.records["exponent"].astype(np.int32)

    @lazy
    def binade(self) -> NDArray[np.int32]:
        """floor(log2 |value|). A value that cannot be told from a power of two counts as that power."""
        just_below = (np.abs(self.high) == 0.5) & (np.sign(self.high) * np.sign(self.low) < 0)
        return np.where(self.kind == Kind.VALUE, self.exponent - 1 - just_below, self.dtype.emin)

    @lazy
    def rounded(self) -> Floats:
        """The correctly rounded results."""
        return self.dtype.round_parts(self.high, self.exponent, self.low)

    @lazy
    def nearest_float64(self) -> Floats:
        with np.errstate(all="ignore"):
            return np.ldexp(self.high, self.exponent)

    def text(self, row: int, output: int = 0) -> str:
        high, low, exponent, kind = self.records[row, output].tolist()
        nearest = float(self.nearest_float64[row, output])
        if kind != Kind.VALUE or abs(exponent) >= OUT_OF_RANGE:
            return exact_text(nearest)
        wide = Context(prec=2 * DIGITS)
        value = wide.multiply(wide.add(Decimal(high), Decimal(low)), wide.power(2, exponent))
        short = Context(prec=DIGITS).create_decimal(value)
        return exact_text(nearest) if short == Decimal(repr(nearest)) and not low else f"{short:g}"


def truth_of(
    definition: Definition,
    args: Sequence[Floats],
    dtype: DType,
    attributes: Mapping[str, Any] | None = None,
    *,
    cached: bool = True,
) -> Enclosure:
    attributes = attributes or {}
    with cache_slot(definition, ("values", dtype.name, sorted(attributes.items())), args, cached) as slot:
        if data := slot.read():
            return Enclosure(dtype, np.frombuffer(data, _RECORD).reshape(len(args[0]), -1))
        records = _records(_proved_entries(definition, args, dtype, attributes))
        if (records["kind"] == Kind.UNSETTLED).sum() * 1000 < records.size:  # more may be due to a slow moment
            slot.write(records.tobytes())
        return Enclosure(dtype, records)


def _proved_entries(
    definition: Definition, args: Sequence[Floats], dtype: DType, attributes: Mapping[str, Any]
) -> Floats:
    entries = settle_all(definition, args, attributes, ACCURACY)
    for bits in TIE_ACCURACIES:
        rows = np.flatnonzero(_near_a_tie(entries, dtype).any(axis=1))
        if not len(rows):
            break
        finer = settle_all(definition, [values[rows] for values in args], attributes, bits)
        entries[rows] = np.where(finer[..., :1] == Kind.UNSETTLED, entries[rows], finer)
    return entries


def _normalised(entries: Floats) -> tuple[Floats, Floats, NDArray[np.int32]]:
    high, shift = np.frexp(entries[..., 1])
    return high, np.ldexp(entries[..., 2], -shift), entries[..., 3].astype(np.int32) + shift


def _near_a_tie(entries: Floats, dtype: DType) -> Mask:
    """Whether a ball may still hold a point halfway between two floats."""
    high, low, exponent = _normalised(entries)
    accuracy = entries[..., 4]
    with np.errstate(all="ignore"):
        shift = exponent - dtype.unit_exponent(exponent - 1)
        scaled = np.ldexp(high, shift)
        offset = np.abs(scaled - np.rint(scaled))
        on_a_tie = (offset == 0.5) & (low == 0)
        # In float64 the tie lies between two values of `high`. Below a power of two it is twice as near.
        reach = np.abs(low) * 2.0**54
        slack = np.maximum(2.0 ** (57 - accuracy), 2.0**-48)
        between = (np.abs(reach - 1) < slack) | ((np.abs(high) == 0.5) & (np.abs(reach - 0.5) < slack))
    return (entries[..., 0] == Kind.VALUE) & (accuracy < EXACT_BITS) & (on_a_tie | (between & (shift == 53)))


def _records(entries: Floats) -> NDArray[Any]:
    high, low, exponent = _normalised(entries)
    records = np.empty(high.shape, _RECORD)
    records["kind"], records["high"], records["exponent"] = entries[..., 0], high, exponent
    records["low"] = np.where(entries[..., 2] == 0, 0, np.copysign(np.maximum(np.abs(low), 2.0**-120), low))
    return records
