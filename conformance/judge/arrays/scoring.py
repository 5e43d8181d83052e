"""Hold the result of one call to what is accepted of it."""

from dataclasses import dataclass

import numpy as np

from conformance.dtypes.dtype import Array, Floats, Mask, identical
from conformance.judge.arrays.acceptance import ArrayAcceptance
from conformance.results.faults import Cause

CHUNK = 1 << 15
"""So many outputs are judged at once, which keeps them in the cache."""
VACUOUS = 0.5
"""A bound says nothing if it is over this share of its output, and of the typical one."""


@dataclass(frozen=True)
class Output:
    """One element of a result. Its error and its limit are in ULP."""

    place: int
    got: float
    want: np.floating
    error: float
    allowed: float
    ends: tuple[float, float]
    is_wrong: bool
    matters: bool
    """Whether it is wrong by more than a rounding error of the typical output."""

    @property
    def rank(self) -> tuple[bool, bool, float]:
        return self.matters, self.is_wrong, self.excess

    @property
    def excess(self) -> float:
        return self.error / self.allowed

    @property
    def cause(self) -> Cause:
        if np.isnan(self.want) or np.isnan(self.got):
            return "missing-nan" if np.isnan(self.want) else "spurious-nan"
        if np.isinf(self.ends).all():
            return "wrong-value"
        return "spurious-inf" if np.isinf(self.got) else "inaccurate"


@dataclass
class ArrayScores:
    wrong: Mask
    unjudged: int = 0
    flushed: int = 0
    max_error: float = 0.0
    max_relative: float = 0.0
    max_absolute: float = 0.0
    """Both only under `rtol` or `atol`."""
    tightest: Output | None = None
    """The wrong output that is farthest beyond its limit, or else the right one with the least room."""

    @property
    def worst_wrong(self) -> Output | None:
        return self.tightest if self.tightest and self.tightest.is_wrong else None


def score_arrays(result: Array, acceptance: ArrayAcceptance, *, may_flush: bool = False) -> ArrayScores:
    shape = acceptance.mid.shape
    if acceptance.is_complex:
        parts = np.stack([result.real, result.imag], -1)
        result = np.where(np.isnan(result)[..., None] & np.isnan(acceptance.mid), np.nan, parts)
    got, mid, radius = (
        np.broadcast_to(each, shape).reshape(-1) for each in (result, acceptance.mid, acceptance.radius)
    )
    scores = ArrayScores(np.zeros(shape, bool))
    with np.errstate(all="ignore"):
        for start in range(0, len(mid), CHUNK):
            part = slice(start, start + CHUNK)
            wide = got[part].astype(np.float64), radius[part].astype(np.float64)
            _add(scores, acceptance, start, mid[part], *wide, may_flush)
    return scores


def _add(
    scores: ArrayScores,
    acceptance: ArrayAcceptance,
    start: int,
    mid: Array,
    got: Floats,
    radius: Floats,
    may_flush: bool,
) -> None:
    size, gap = np.abs(mid).astype(np.float64), np.abs(got - mid).astype(np.float64)
    unit = acceptance.unit(size, radius)
    reach = acceptance.reach(size, radius, unit)
    error, allowed = gap / unit, np.maximum(reach / unit + (not acceptance.limit), 0.5)
    is_known = radius < np.inf
    wrong = scores.wrong.reshape(-1)[start : start + len(mid)]
    doubtful = np.flatnonzero(~(gap <= reach) | ~(size < np.inf))
    if len(doubtful):
        own, truth = got[doubtful], mid[doubtful]
        low, high = acceptance.ends(truth, radius[doubtful], reach[doubtful])
        is_number = np.isfinite(truth)
        is_stated = identical(own, truth.astype(np.float64)) | (np.isnan(truth) & np.isin(own, acceptance.for_nan))
        is_right = np.where(is_number, (low <= own) & (own <= high), is_stated)
        is_flushed = (
            may_flush & ~is_right & (own == 0) & (low < acceptance.dtype.tiny) & (high > -acceptance.dtype.tiny)
        )
        is_known[doubtful] |= ~is_number & np.isnan(radius[doubtful])
        wrong[doubtful] = is_wrong = ~is_right & ~is_flushed & is_known[doubtful]
        scores.flushed += int(is_flushed.sum())
        is_sized = np.isfinite(own) & is_number & ~is_flushed
        error[doubtful] = np.where(is_sized, error[doubtful], np.where(is_wrong, np.inf, 0))
        room = np.abs(np.where(own < low, low, high) - truth) / unit[doubtful]
        allowed[doubtful] = np.where(
            is_sized & ~is_wrong, allowed[doubtful], np.where(room < np.inf, np.fmax(room, 0.5), 1)
        )
        error[doubtful] = np.where(is_wrong, np.maximum(error[doubtful], allowed[doubtful]), error[doubtful])
    is_vacuous = (radius > VACUOUS * np.maximum(size, acceptance.typical)) & (acceptance.typical > 0)
    judged = wrong | (is_known & ~is_vacuous)
    scores.unjudged += len(judged) - int(judged.sum())
    if not judged.any():
        return
    error[~judged] = 0
    scores.max_error = max(scores.max_error, float(error.max()))
    if acceptance.limit and acceptance.limit.is_relative:
        gaps = np.where(error > 0, np.nan_to_num(gap, nan=np.inf, posinf=np.inf), 0)
        scores.max_absolute = max(scores.max_absolute, float(gaps.max()))
        scores.max_relative = max(scores.max_relative, float(np.where(size > 0, gaps / size, 0).max()))
    matters = wrong & ~(gap < acceptance.typical * acceptance.dtype.eps / 2) if wrong.any() else wrong
    among = next(each for each in (matters, wrong, judged) if each.any())
    place = int(np.argmax(np.where(among, error / allowed, -1)))
    one = slice(place, place + 1)
    low, high = acceptance.ends(mid[one], radius[one], reach[one])
    ends = (float(low[0]), float(high[0])) if np.isfinite(mid[place]) else (float(mid[place]),) * 2
    figures = float(error[place]), float(allowed[place])
    found = Output(
        start + place,
        float(got[place]),
        mid[place],
        *figures,
        (ends[0], ends[1]),
        bool(wrong[place]),
        bool(matters[place]),
    )
    scores.tightest = max(filter(None, [scores.tightest, found]), key=lambda each: each.rank)
