"""Where in an op's domain a failure lies, how much harm it does, and whether two sites lie together."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import DTYPES, DType, Floats, Mask
from conformance.dtypes.numbers import exact_text
from conformance.results.faults import HARMS, ZONES, Cause, Fault, Harm, Site, Witness, Zone
from conformance.results.fields import Interval, Point

Codes = NDArray[np.int8]
"""Indices into HARMS or ZONES."""

MODERATE = (2.0**-16, 2.0**12)
MODERATE_RESULT = 2.0**63
FAR = 8
"""Times the limit."""
BEYOND_DOUBT = 2
"""Times the limit. Nearer than that, even a result with few digits is a near miss."""
NEGLIGIBLE_EPS = 16
"""An absolute error that a sound kernel may have beside 1. The 16-bit types get one eps."""
_SLIGHT: tuple[Cause, ...] = ("sign-of-zero", "warned")
_TOUCHING_BINADES, _TOUCHING_SHARE = 0.3, 0.15
"""The second is of a number's exponent, since far from 1 the points of a region are farther apart."""


def zones_of(args: Sequence[Floats], dtype: DType) -> Codes:
    zones = np.zeros(len(args[0]), np.int8)
    for values in args:
        size = np.abs(values.reshape(len(values), -1))
        tests: dict[Zone, Mask] = {
            "nan": np.isnan(size),
            "inf": np.isinf(size),
            "zero": size == 0,
            "subnormal": size < dtype.tiny,
            "tiny": size < MODERATE[0],
            "huge": size > MODERATE[1],
        }
        codes = np.select(list(tests.values()), list(map(ZONES.index, tests)), ZONES.index("moderate"))
        zones = np.maximum(zones, codes.max(axis=1, initial=0).astype(np.int8))
    return zones


def harms_of(dtype: DType, error: Any, excess: Any, absolute: Any, negligible: Any = 0) -> Codes:
    """`error` is in ULP over the condition number, and `excess` in multiples of the limit.

    An `absolute` error under `negligible` lies in a tail.
    """
    tests: dict[Harm, Any] = {
        "underflow": absolute < dtype.tiny * (1 if dtype.is_narrow else NEGLIGIBLE_EPS),
        "tail": absolute < negligible,
        "gross": (error > 2 ** (dtype.precision / 2)) & (excess >= BEYOND_DOUBT),
        "far": excess > FAR,
    }
    return np.select(list(tests.values()), list(map(HARMS.index, tests)), HARMS.index("near")).astype(np.int8)


def negligible_error(dtype: DType) -> float:
    return dtype.eps * (1 if dtype.is_narrow else NEGLIGIBLE_EPS)


def is_special_result(truth: Any, got: Any, dtype: DType) -> Mask:
    """A truth near underflow is no excuse for a result that is far from it."""
    size = np.abs(truth)
    low, high = max(1 / MODERATE_RESULT, 4 * dtype.tiny), min(MODERATE_RESULT, dtype.max / 4)
    return np.asarray(~(size <= high) | ((size < low) & (size != 0) & (np.abs(got) < 1 / MODERATE[1] ** 2)))


def spans_of(args: Sequence[Floats]) -> list[Interval]:
    return [(exact_text(np.fmin.reduce(each, None)), exact_text(np.fmax.reduce(each, None))) for each in args]


def site_of(cause: Cause, witness: Witness, dtype_name: str) -> Site:
    """For a fault that is known by its witness alone: a hang, a broken call, or any in a file without sites."""
    harm: Harm = "near" if cause in _SLIGHT else "far" if cause == "did-not-raise" else "gross"
    if not witness.args or witness.ulp is None or not (dtype := DTYPES.get(dtype_name)):
        return Site(harm=harm)
    args = [np.array([each], dtype=str).astype(np.float64) for each in witness.args]
    want, got = number_in(witness.want), number_in(witness.got)
    if cause == "subnormal":
        harm = "underflow"
    elif harm == "gross" and math.isfinite(got) and math.isfinite(want):
        excess = witness.ulp / (2 if dtype.is_narrow else 16)
        harm = HARMS[int(harms_of(dtype, witness.ulp, excess, abs(got - want)))]
    zone, negative = ZONES[zones_of(args, dtype)[0]], any((each < 0).any() for each in args)
    return Site(
        harm=harm, zone=zone, negative=negative, special=bool(is_special_result(want, got, dtype)), spans=spans_of(args)
    )


def number_in(text: str) -> float:
    """NaN for a word, such as `raised`."""
    try:
        return float(text)
    except ValueError:
        return math.nan


def sites_of(cause: Cause, fault: Fault, dtype: str) -> list[Site]:
    return fault.sites or [site_of(cause, fault.witness, dtype).model_copy(update={"count": fault.count})]


def holds(site: Site, point: Point) -> bool:
    """Whether the point lies within its spans. NaN lies within any site that has one."""
    numbers = [[float(x) for x in ([arg] if isinstance(arg, str) else arg)] for arg in point]
    return len(numbers) == len(site.spans) and all(
        site.zone == "nan" if math.isnan(x) else float(low) <= x <= float(high)
        for (low, high), values in zip(site.spans, numbers, strict=True)
        for x in values
    )


def touch(one: Sequence[Interval], other: Sequence[Interval], *, mirrored: bool = False) -> bool:
    """Whether the spans of two sites overlap, or nearly. If `mirrored`, the second are taken with the other sign."""
    for own, theirs in zip(one, other, strict=False):
        low, high = map(float, own)
        start, end = sorted(-float(x) if mirrored else float(x) for x in theirs)
        if not (_is_near_or_below(low, end) and _is_near_or_below(start, high)):
            return False
    return True


def _is_near_or_below(x: float, y: float) -> bool:
    if not x > y:
        return True
    if not (0 < x * math.copysign(1, y) < math.inf and 0 < abs(y) < math.inf):
        return False
    one, other = math.log2(abs(x)), math.log2(abs(y))
    return abs(one - other) <= _TOUCHING_BINADES + _TOUCHING_SHARE * min(abs(one), abs(other))


def hull(one: Sequence[Interval], other: Sequence[Interval]) -> list[Interval]:
    return spans_of([np.array([*a, *b], dtype=str).astype(np.float64) for a, b in zip(one, other, strict=False)])
