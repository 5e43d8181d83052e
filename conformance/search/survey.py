"""What a search has found: its tally, and where along the argument the errors lie. Surveys add up."""

from bisect import bisect_left
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import FLOAT64, Floats, Mask
from conformance.judge.binning import ErrorBins
from conformance.judge.judgement import Judgement
from conformance.judge.scoring import PASSED
from conformance.judge.tally import Tally
from conformance.results.error_profile import LETTERS, LEVELS, ErrorProfile
from conformance.results.faults import CAUSES, Cause
from conformance.results.fields import Record
from conformance.search.sweep.worker.records import BIN_ENDS

MAX_INTERVALS = 24
MAX_PEAKS = 256
LEAST_GAP = 0.01
"""Failing points that are relatively nearer than this are in one interval."""
Ends = tuple[float, float]


class Survey(Record, ser_json_inf_nan="constants"):
    tally: Tally = Tally()
    proved: int = 0
    screened: int = 0
    sampled: int = 0
    """Points in stretches of which only a sample was judged."""
    limits: list[str] = []
    histogram: list[int] = [0] * len(BIN_ENDS)
    intervals: dict[Cause, list[Ends]] = {}
    """Of the last argument."""
    peaks: list[tuple[float, float, bool]] = []
    """For ops of one argument, some inputs with the largest error near them, and whether they fail."""

    def add(self, judgement: Judgement, output: int | None = None) -> None:
        """Points that were judged one by one. With `output`, that one alone counts."""
        among = self.add_representatives(judgement, output, None)
        self.add_bins(bins_of(np.abs(judgement.scores.error[among])))
        causes, last = np.where(among, judgement.scores.cause, PASSED), judgement.block.args[-1]
        codes = np.unique(causes[causes != PASSED])
        self.add_intervals({CAUSES[code]: _around(last[(causes == code).any(axis=1)].ravel()) for code in codes})

    def add_representatives(self, judgement: Judgement, output: int | None, weights: NDArray[np.int64] | None) -> Mask:
        """All but the histogram and the intervals. Returns the results that were measured."""
        self.tally.add(judgement, output, weights)
        self._add_limits([str(clause.limit) for clause in judgement.acceptance.limits])
        among = judgement.measured
        if output is not None:
            among &= np.arange(among.shape[1]) == output
        if weights is not None:
            among &= weights[:, None] > 0
        if len(judgement.block.args) == 1 and (x := judgement.block.args[0]).ndim == 1:
            rows, outputs = np.nonzero(among & np.isfinite(x)[:, None])
            errors, fails = np.abs(judgement.scores.error[rows, outputs]), ~judgement.scores.passed[rows, outputs]
            self._keep_peaks(np.column_stack([x[rows], errors, fails]))
        return among

    def add_bins(self, bins: np.ndarray | list[int]) -> None:
        self.histogram = np.add(self.histogram, bins).tolist()

    def add_intervals(self, intervals: Mapping[Cause, list[Ends]]) -> None:
        for cause, more in intervals.items():
            self.intervals[cause] = _joined([*self.intervals.get(cause, []), *more])

    def merge(self, other: "Survey") -> None:
        self.tally.merge(other.tally)
        self.proved, self.screened = self.proved + other.proved, self.screened + other.screened
        self.sampled += other.sampled
        self._add_limits(other.limits)
        self.add_bins(other.histogram)
        self.add_intervals(other.intervals)
        self._keep_peaks(np.reshape(other.peaks, (-1, 3)))

    def _add_limits(self, limits: list[str]) -> None:
        self.limits = list(dict.fromkeys([*self.limits, *limits]))

    def _keep_peaks(self, peaks: Floats) -> None:
        peaks = np.concatenate([np.reshape(self.peaks, (-1, 3)), peaks])
        if len(peaks) > 2 * MAX_PEAKS:
            keys = FLOAT64.ordinal(peaks[:, 0]) >> 1
            places = (keys - keys.min()) // (1 + np.ptp(keys) // MAX_PEAKS)
            order = np.lexsort((-peaks[:, 1], places))
            peaks = peaks[order[np.unique(places[order], return_index=True)[1]]]
        self.peaks = [(x, error, bool(fails)) for x, error, fails in peaks.tolist()]

    def profile(self, with_histogram: bool) -> ErrorProfile | None:
        """A hunt's points are no fair sample, so only a sweep has a histogram."""
        x, errors, fails = np.reshape(self.peaks, (-1, 3)).T
        bins = ErrorBins()
        bins.add_errors((x,), errors[:, None], fails[:, None] > 0, np.ones((len(x), 1), bool))
        letters = [LETTERS[bisect_left(LEVELS, end)] for end in BIN_ENDS]
        histogram = "".join(f"{letter}{count}" for letter, count in zip(letters, self.histogram, strict=True) if count)
        plotted = bins.profile()
        return plotted and ErrorProfile(histogram=histogram * with_histogram, curves=plotted.curves)


def bins_of(errors: Floats) -> np.ndarray:
    return np.bincount(np.searchsorted(BIN_ENDS, errors), minlength=len(BIN_ENDS))


def _around(x: Floats) -> list[Ends]:
    x = np.unique(x[~np.isnan(x)])
    return _cut_at_gaps(x, x)


def _joined(intervals: list[Ends]) -> list[Ends]:
    starts, ends = np.array(sorted(intervals)).reshape(-1, 2).T
    return _cut_at_gaps(starts, np.maximum.accumulate(ends))


def _cut_at_gaps(starts: Floats, ends: Floats) -> list[Ends]:
    """Where there are too many gaps, the narrowest are closed."""
    if not len(starts):
        return []
    with np.errstate(all="ignore"):
        gaps = np.nan_to_num((starts[1:] - ends[:-1]) / np.maximum(np.abs(starts[1:]), np.abs(ends[:-1])), nan=0)
    cuts = np.sort(
        [cut for cut in np.argsort(-gaps, kind="stable")[: MAX_INTERVALS - 1] if gaps[cut] > LEAST_GAP]
    ).astype(int)
    return list(zip(starts[[0, *cuts + 1]].tolist(), ends[[*cuts, -1]].tolist(), strict=True))
