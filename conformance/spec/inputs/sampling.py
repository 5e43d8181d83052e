"""Turn one argument's draw into numbers, and tell whether a number could have come from it.

Only exactly rounded operations are used: NumPy's exp and log vary with the CPU, and the points must not.
"""

import math
from collections.abc import Mapping

import numpy as np

from conformance.dtypes.dtype import DType, Floats, Mask, identical
from conformance.dtypes.numbers import Number, resolve
from conformance.spec.inputs.draw import Argument, Draw

Earlier = Mapping[str, Floats]
_EXP2_TERMS = [0.6931471805599453**k / math.factorial(k) for k in range(17, -1, -1)]


def span(draw: Draw, dtype: DType) -> tuple[float, float] | None:
    """The ends of a range source, moved inward to floats of this format. None if it holds no float."""
    low, high = (resolve(end, dtype) for end in getattr(draw, draw.source))
    if draw.exp:
        low, high = (float(_exp2(np.clip(np.array(end) * 1.4426950408889634, -1074, 1023))) for end in (low, high))
    if draw.integers:
        low, high = float(np.ceil(low)), float(np.floor(high))
    if draw.times is not None or draw.plus is not None:  # rounding comes after these
        return (max(low, -dtype.max), min(high, dtype.max)) if low <= high else None
    return dtype.inside(low, high)


def is_empty(draw: Draw, dtype: DType) -> bool:
    if draw.mix or draw.around:
        return not _inner(draw, dtype)
    return draw.source not in ("values", "normal", "near") and span(draw, dtype) is None


def _inner(draw: Draw, dtype: DType) -> list[Draw]:
    chosen = (part.for_dtype(dtype.name) for part in draw.mix or [draw.around] if part)
    return [part for part in chosen if part and not is_empty(part, dtype)]


def finite_count(draw: Draw, dtype: DType) -> int | None:
    """How many values a draw has, if they are all to be visited and not sampled."""
    if draw.values:
        count = len(draw.values)
    elif draw.every and (ends := span(draw, dtype)):
        first, last = dtype.ordinal(ends).tolist()
        count = last - first + 1 + (first <= 0 <= last)
    else:
        return None
    return count * (2 if draw.signs == "both" else 1)


def visit(draw: Draw, dtype: DType, index: np.ndarray, earlier: Earlier) -> Floats:
    """The values at `index` among the `finite_count` of a draw."""
    negative: Mask | bool = draw.signs == "negative"
    if draw.signs == "both":
        index, negative = index // 2, index % 2 == 1
    if draw.values:
        values = np.array([resolve(value, dtype) for value in draw.values])[index]
    else:
        first, last = dtype.ordinal(span(draw, dtype) or ()).tolist()
        values = np.where(index > last - first, -0.0, dtype.from_ordinal(np.minimum(first + index, last)))
    return _modified(draw, dtype, np.where(negative, -values, values), earlier)


def sample(draw: Draw, dtype: DType, rng: np.random.Generator, count: int, earlier: Earlier) -> Floats:
    """`count` values that cover the draw evenly, in random order."""
    order = np.argsort(rng.random(count), kind="stable")
    negative: Mask | bool = draw.signs == "negative"
    strata, position = count, order
    if draw.signs == "both":
        strata, position, negative = (count + 1) // 2, order // 2, order % 2 == 1
    share = (position + rng.random(count)) / strata
    with np.errstate(all="ignore"):
        values = _from_source(draw, dtype, rng, share, earlier)
    return _modified(draw, dtype, np.where(negative, -values, values), earlier)


def _from_source(draw: Draw, dtype: DType, rng: np.random.Generator, share: Floats, earlier: Earlier) -> Floats:
    count = len(share)
    if draw.values:
        return np.array([resolve(value, dtype) for value in draw.values])[_pick(share, len(draw.values))]
    if draw.normal is not None:
        return rng.standard_normal(count) * draw.normal
    if draw.mix:
        parts = [sample(part, dtype, rng, count, earlier) for part in _inner(draw, dtype)]
        return np.array(parts)[_pick(share, len(parts)), np.arange(count)]
    side = np.where(rng.random(count) < 0.5, -1, 1)
    if draw.near is not None:
        within = draw.within or 0.0
        distance = _log_uniform(draw.closest, within, share) if draw.closest else share * within
        centre = _operand(draw.near, dtype, earlier)
        return np.clip(centre + centre * distance * side, -dtype.max, dtype.max)
    if draw.around:
        centre = sample(_inner(draw, dtype)[0], dtype, rng, count, earlier)
        steps = (_log_uniform(1.0, _reach(draw, dtype) + 2.0, share) - 1).astype(np.int64) * side
        last = int(dtype.ordinal(dtype.max))
        start = np.clip(dtype.ordinal(centre), -last, last)
        return dtype.from_ordinal(start + np.clip(steps, -last - np.minimum(start, 0), last - np.maximum(start, 0)))
    low, high = span(draw, dtype) or (math.nan, math.nan)
    if draw.log or draw.exp:
        values = math.copysign(1, low) * _log_uniform(abs(low), abs(high), share)
    elif draw.integers:
        values = np.floor(low * (1 - share) + (high + 1) * share) + 0.0
    elif draw.uniform:
        values = low * (1 - share) + high * share
    else:
        first, last = dtype.ordinal([low, high]).tolist()
        # A float64 share has too few bits to reach every pattern, so the lowest are drawn apart.
        blur = (rng.random(count) * ((last - first) >> 50)).astype(np.int64)
        ordinals = np.floor(first * (1 - share) + (last + 1) * share).astype(np.int64) + blur
        values = dtype.from_ordinal(np.clip(ordinals, first, last))
    return np.clip(values, low, high)


def _pick(share: Floats, choices: int) -> np.ndarray:
    return np.minimum((share * choices).astype(np.int64), choices - 1)


def _reach(draw: Draw, dtype: DType) -> int:
    """How many floats `around` goes to each side. The default ends a few percent from the centre."""
    return int(min(draw.ulps or 2 ** (dtype.precision - 5), 2 ** (dtype.bits - 2)))


def _modified(draw: Draw, dtype: DType, values: Floats, earlier: Earlier) -> Floats:
    with np.errstate(all="ignore"):
        finite = np.isfinite(values)
        if draw.away:
            values = values + np.copysign(draw.away, values)
        if draw.times is not None:
            values = values * _operand(draw.times, dtype, earlier)
        if draw.plus is not None:
            values = values + _operand(draw.plus, dtype, earlier)
        return dtype.round(np.where(finite, np.clip(values, -dtype.max, dtype.max), values))


def _operand(operand: Number | Argument, dtype: DType, earlier: Earlier) -> Floats | float:
    return earlier[operand.name] if isinstance(operand, Argument) else resolve(operand, dtype)


def _exp2(power: Floats) -> Floats:
    whole = np.floor(power)
    fraction, result = power - whole, np.zeros_like(power)
    for term in _EXP2_TERMS:
        result = result * fraction + term
    return np.ldexp(result, whole.astype(np.int32))


def _log_uniform(start: float, stop: float, share: Floats) -> Floats:
    # Rounded, because the last bit of a logarithm depends on the C library.
    first, last = (round(math.log2(end) * 2**32) / 2**32 for end in (start, stop))
    return np.clip(_exp2(first + (last - first) * share), min(start, stop), max(start, stop))


def covers(draw: Draw, dtype: DType, values: Floats, others: Earlier) -> Mask:
    """Whether each value lies in the set that the draw samples."""
    with np.errstate(all="ignore"):
        slack = 0.0
        if draw.plus is not None:
            values = values - _operand(draw.plus, dtype, others)
        if draw.times is not None:
            values = values / _operand(draw.times, dtype, others)
        if draw.away:
            values = np.where(np.abs(values) >= draw.away, values - np.copysign(draw.away, values), np.nan)
        if draw.plus is not None or draw.times is not None or draw.away:
            slack = 2 * dtype.eps
        sides = {"positive": [values], "negative": [-values], "both": [values, -values]}[draw.signs]
        return np.logical_or.reduce([_source_covers(draw, dtype, side, others, slack) for side in sides])


def _source_covers(draw: Draw, dtype: DType, values: Floats, others: Earlier, slack: float) -> Mask:
    if draw.values:
        choices = dtype.round([resolve(value, dtype) for value in draw.values])
        hits = [identical(values, v) | (np.abs(values - v) < slack * abs(v)) for v in choices]
        return np.logical_or.reduce(hits)
    if draw.normal is not None:
        return np.abs(values) <= 8 * draw.normal
    if draw.mix:
        return np.logical_or.reduce([covers(part, dtype, values, others) for part in _inner(draw, dtype)])
    if draw.near is not None:
        centre = _operand(draw.near, dtype, others)
        return np.abs(values - centre) <= np.abs(centre) * ((draw.within or 0) + dtype.eps)
    if draw.around:
        centres = _nearest_centres(_inner(draw, dtype)[0], dtype, values, others)
        ordinals = dtype.ordinal(dtype.round(values))
        gaps = [np.abs(ordinals.astype(float) - dtype.ordinal(centre)) * (1 - 2.0**-40) for centre in centres]
        return np.isfinite(values) & (np.minimum.reduce(gaps) <= _reach(draw, dtype) + 1024 * (dtype.bits == 64))
    low, high = span(draw, dtype) or (math.nan, math.nan)
    inside = (values >= low - slack * abs(low)) & (values <= high + slack * abs(high))
    return inside & (np.abs(values - np.rint(values)) <= slack * np.abs(values)) if draw.integers else inside


def _nearest_centres(centre: Draw, dtype: DType, values: Floats, others: Earlier) -> list[Floats]:
    """For each value, candidates for the centre that `around` would have started from."""
    if centre.mix:
        return [c for part in _inner(centre, dtype) for c in _nearest_centres(part, dtype, values, others)]
    if centre.values:
        indices = range(finite_count(centre, dtype) or 0)
        return [visit(centre, dtype, np.full(values.shape, index), others) for index in indices]
    if centre.source in ("normal", "near", "around"):
        return [np.where(covers(centre, dtype, values, others), values, np.nan)]
    shifted = values - (0 if centre.plus is None else _operand(centre.plus, dtype, others))
    plain = shifted / (1 if centre.times is None else _operand(centre.times, dtype, others))
    low, high = span(centre, dtype) or (math.nan, math.nan)
    signs = {"positive": [1], "negative": [-1], "both": [1, -1]}[centre.signs]
    nearest = (sign * np.clip(np.rint(sign * plain) if centre.integers else sign * plain, low, high) for sign in signs)
    return [_modified(centre, dtype, candidate, others) for candidate in nearest]
