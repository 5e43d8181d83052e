"""Turn one argument's draw into numbers.

Only exactly rounded operations are used: NumPy's exp and log vary with the CPU, and the points must not.
"""

import math
from collections.abc import Mapping

import numpy as np

from conformance.dtypes.dtype import DType, Floats, Mask
from conformance.dtypes.numbers import Number, resolve
from conformance.spec.inputs.draw import Argument, Draw

Earlier = Mapping[str, Floats]
_EXP2_TERMS = [0.6931471805599453**k / math.factorial(k) for k in range(17, -1, -1)]


def range_ends(draw: Draw, dtype: DType) -> tuple[float, float] | None:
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
        return not inner_draws(draw, dtype)
    return draw.source not in ("values", "normal", "near") and range_ends(draw, dtype) is None


def inner_draws(draw: Draw, dtype: DType) -> list[Draw]:
    chosen = (part.for_dtype(dtype.name) for part in draw.mix or [draw.around] if part)
    return [part for part in chosen if part and not is_empty(part, dtype)]


def finite_count(draw: Draw, dtype: DType) -> int | None:
    """How many values a draw has, if they are all to be visited and not sampled."""
    if draw.values:
        count = len(draw.values)
    elif draw.every and (ends := range_ends(draw, dtype)):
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
        first, last = dtype.ordinal(range_ends(draw, dtype) or ()).tolist()
        values = np.where(index > last - first, -0.0, dtype.from_ordinal(np.minimum(first + index, last)))
    return modified(draw, dtype, np.where(negative, -values, values), earlier)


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
    return modified(draw, dtype, np.where(negative, -values, values), earlier)


def _from_source(draw: Draw, dtype: DType, rng: np.random.Generator, share: Floats, earlier: Earlier) -> Floats:
    count = len(share)
    if draw.values:
        return np.array([resolve(value, dtype) for value in draw.values])[_pick(share, len(draw.values))]
    if draw.normal is not None:
        return rng.standard_normal(count) * draw.normal
    if draw.mix:
        parts = [sample(part, dtype, rng, count, earlier) for part in inner_draws(draw, dtype)]
        return np.array(parts)[_pick(share, len(parts)), np.arange(count)]
    side = np.where(rng.random(count) < 0.5, -1, 1)
    if draw.near is not None:
        within = draw.within or 0.0
        distance = _log_uniform(draw.closest, within, share) if draw.closest else share * within
        centre = operand_value(draw.near, dtype, earlier)
        return np.clip(centre + centre * distance * side, -dtype.max, dtype.max)
    if draw.around:
        centre = sample(inner_draws(draw, dtype)[0], dtype, rng, count, earlier)
        steps = (_log_uniform(1.0, reach(draw, dtype) + 2.0, share) - 1).astype(np.int64) * side
        last = int(dtype.ordinal(dtype.max))
        start = np.clip(dtype.ordinal(centre), -last, last)
        return dtype.from_ordinal(start + np.clip(steps, -last - np.minimum(start, 0), last - np.maximum(start, 0)))
    low, high = range_ends(draw, dtype) or (math.nan, math.nan)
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


def reach(draw: Draw, dtype: DType) -> int:
    """How many floats `around` goes to each side. The default ends a few percent from the centre."""
    return int(min(draw.ulps or 2 ** (dtype.precision - 5), 2 ** (dtype.bits - 2)))


def modified(draw: Draw, dtype: DType, values: Floats, earlier: Earlier) -> Floats:
    with np.errstate(all="ignore"):
        finite = np.isfinite(values)
        if draw.away:
            values = values + np.copysign(draw.away, values)
        if draw.times is not None:
            values = values * operand_value(draw.times, dtype, earlier)
        if draw.plus is not None:
            values = values + operand_value(draw.plus, dtype, earlier)
        return dtype.round(np.where(finite, np.clip(values, -dtype.max, dtype.max), values))


def operand_value(operand: Number | Argument, dtype: DType, earlier: Earlier) -> Floats | float:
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
