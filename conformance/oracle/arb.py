"""Enclosures from Arb at every point, proved far enough to round once in a given format."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import DType, Floats, Mask
from conformance.ops.definition import Definition
from conformance.oracle.cache import cache_slot
from conformance.oracle.enclosure import ACCURACY, MIDPOINT, Enclosure
from conformance.oracle.process import settle_all
from conformance.oracle.settle import EXACT_BITS, Kind

TIE_ACCURACIES = (200, 1300)
"""A result that still looks like a tie at the last of these is taken as one: both neighbours score 0.5."""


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
            return Enclosure(dtype, np.frombuffer(data, MIDPOINT).reshape(len(args[0]), -1))
        midpoints = _midpoints(_proved_entries(definition, args, dtype, attributes))
        if (midpoints["kind"] == Kind.UNSETTLED).sum() * 1000 < midpoints.size:  # more may be due to a slow moment
            slot.write(midpoints.tobytes())
        return Enclosure(dtype, midpoints)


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


def _midpoints(entries: Floats) -> NDArray[Any]:
    high, low, exponent = _normalised(entries)
    midpoints = np.empty(high.shape, MIDPOINT)
    midpoints["kind"], midpoints["high"], midpoints["exponent"] = entries[..., 0], high, exponent
    midpoints["low"] = np.where(entries[..., 2] == 0, 0, np.copysign(np.maximum(np.abs(low), 2.0**-120), low))
    return midpoints
