"""The set of numbers that a draw samples, as spans.

Their ends go through the very arithmetic that samples do. It is monotone, so every sample lies in a span.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from conformance.dtypes.dtype import DType, Floats, Mask, identical
from conformance.dtypes.numbers import resolve
from conformance.spec.inputs.draw import Draw
from conformance.spec.inputs.sampling import Earlier, inner_draws, modified, operand_value, range_ends, reach

NORMAL_REACH = 8
"""In standard deviations."""
MAX_LISTED_INTEGERS = 256
_SIGNS = {"positive": (1,), "negative": (-1,), "both": (1, -1)}


class Span(NamedTuple):
    """Its ends are arrays where they depend on the point."""

    low: Any
    high: Any
    kind: Literal["point", "solid", "gappy"] = "solid"
    """A point has a sign even if it is zero. A gappy span holds only some of the floats between its ends."""


def covers(draw: Draw, dtype: DType, values: Floats, others: Earlier) -> Mask:
    """Whether each value lies in the set that the draw samples."""
    return in_spans(spans_of(draw, dtype, others, values), values)


def in_spans(spans: Sequence[Span], values: Floats) -> Mask:
    inside, listed = np.zeros(values.shape, bool), []
    for low, high, kind in spans:
        if kind != "point":
            inside |= (values >= low) & (values <= high)
        elif np.ndim(low) or low == 0 or low != low:
            inside |= identical(values, low)
        else:
            listed.append(low)
    return inside | np.isin(values, listed) if listed else inside


def is_fixed(draw: Draw) -> bool:
    """Whether its spans are the same for every point, and exact."""
    return not draw.references() and not any(part.integers for part in draw.parts())


def spans_of(draw: Draw, dtype: DType, others: Earlier, near: Floats | None = None) -> list[Span]:
    """With `near`, none is gappy: of many integers, only those that may lead to these values are given."""
    found = []
    with np.errstate(all="ignore"):
        for sign in _SIGNS[draw.signs]:
            source = None if near is None else sign * _unmodified(draw, dtype, near, others)
            for span in _source_spans(draw, dtype, others, source):
                for low, high, kind in _sides(span) if draw.away else [span]:
                    one, other = (modified(draw, dtype, np.asarray(sign * end, float), others) for end in (low, high))
                    found.append(Span(np.minimum(one, other), np.maximum(one, other), kind))
    return found


def _unmodified(draw: Draw, dtype: DType, values: Floats, others: Earlier) -> Floats:
    if draw.plus is not None:
        values = values - operand_value(draw.plus, dtype, others)
    if draw.times is not None:
        values = values / operand_value(draw.times, dtype, others)
    return values - np.copysign(draw.away, values) if draw.away else values


def _sides(span: Span) -> Iterator[Span]:
    """`away` tears a span apart at zero. A side that it lacks is NaN, which holds nothing."""
    low, high, kind = span
    if kind == "point":
        yield span
        return
    yield Span(np.where(low < 0, low, np.nan), np.where(high < 0, high, -0.0), kind)
    yield Span(np.where(low > 0, low, 0.0), np.where(high >= 0, high, np.nan), kind)


def _source_spans(draw: Draw, dtype: DType, others: Earlier, near: Floats | None) -> list[Span]:
    if draw.values:
        return [Span(number, number, "point") for number in (resolve(value, dtype) for value in draw.values)]
    if draw.normal is not None:
        return [Span(-NORMAL_REACH * draw.normal, NORMAL_REACH * draw.normal)]
    if draw.mix:
        return [span for part in inner_draws(draw, dtype) for span in spans_of(part, dtype, others, near)]
    if draw.around:
        return [_widened(span, draw, dtype) for span in spans_of(inner_draws(draw, dtype)[0], dtype, others, near)]
    if draw.near is not None:
        centre, distances = operand_value(draw.near, dtype, others), (draw.closest or 0.0, draw.within or 0.0)
        sides = ([np.clip(centre + centre * d * side, -dtype.max, dtype.max) for d in distances] for side in (-1, 1))
        return [Span(np.minimum(*ends), np.maximum(*ends)) for ends in sides]
    low, high = range_ends(draw, dtype) or (np.nan, np.nan)
    if not draw.integers:
        return [Span(low, high)]
    if near is not None:
        wholes = [np.clip(towards(np.nan_to_num(near)), low, high) for towards in (np.floor, np.ceil)]
        return [Span(whole, whole) for whole in wholes]
    if high - low < MAX_LISTED_INTEGERS:
        return [Span(whole, whole) for whole in (low + np.arange(high - low + 1)).tolist()]
    return [Span(low, high, "gappy")]


def _widened(span: Span, draw: Draw, dtype: DType) -> Span:
    last, steps = int(dtype.ordinal(dtype.max)), reach(draw, dtype)
    low, high = (np.clip(dtype.ordinal(end), -last, last) for end in span[:2])
    low, high = np.maximum(low, steps - last) - steps, np.minimum(high, last - steps) + steps
    is_empty = np.isnan(span.low) & (span.kind != "point")
    ends = (np.where(is_empty, np.nan, dtype.from_ordinal(end)) for end in (low, high))
    return Span(next(ends), next(ends), "gappy" if span.kind == "gappy" else "solid")
