"""What a part of a search found, in a form that adds up."""

from bisect import bisect_left

import numpy as np

from conformance.dtypes.dtype import FLOAT64, Floats, Mask
from conformance.judge.binning import ErrorBins
from conformance.judge.judgement import Judgement
from conformance.judge.scoring import PASSED
from conformance.judge.tally import Tally, culprit_witness, joined_fault, worst_of
from conformance.results.error_profile import LETTERS, LEVELS, ErrorProfile
from conformance.results.fields import Record
from conformance.results.records import CAUSES, Cause, Fault, Witness
from conformance.search.sweep.worker.records import BIN_ENDS

MAX_INTERVALS = 24
MAX_PEAKS = 256
Interval = tuple[float, float]


class Findings(Record, ser_json_inf_nan="constants"):
    """Counts of points by how they were judged, the worst one, and the faults."""

    points: int = 0
    proved: int = 0
    screened: int = 0
    sampled: int = 0
    """Points in stretches of which only a sample was judged."""
    unsettled: int = 0
    unjudged: int = 0
    not_run: int = 0
    flushed: int = 0
    histogram: list[int] = [0] * len(BIN_ENDS)
    worst: Witness | None = None
    faults: dict[Cause, Fault] = {}
    intervals: dict[Cause, list[Interval]] = {}
    """Of the last argument."""
    peaks: list[tuple[float, float, bool]] = []
    """For ops of one argument, some inputs with the largest error near them, and whether they fail."""

    def see(self, witness: Witness) -> None:
        if self.worst is None or (witness.ulp or 0) > (self.worst.ulp or 0):
            self.worst = witness

    def add_fault(self, cause: Cause, count: int, witness: Witness, intervals: list[Interval]) -> None:
        self.faults[cause] = joined_fault(self.faults.get(cause), count, witness)
        self.intervals[cause] = joined([*self.intervals.get(cause, []), *intervals])
        self.see(witness)

    def add_peaks(self, judgement: Judgement, among: Mask) -> None:
        if len(judgement.block.args) == 1 and (x := judgement.block.args[0]).ndim == 1:
            rows, outputs = np.nonzero(among & np.isfinite(x)[:, None])
            scores = judgement.scores
            self._keep_peaks(
                np.column_stack([x[rows], np.abs(scores.error[rows, outputs]), ~scores.passed[rows, outputs]])
            )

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
        profiler = ErrorBins()
        profiler.add_errors((x,), errors[:, None], fails[:, None] > 0, np.ones((len(x), 1), bool))
        letters = [LETTERS[bisect_left(LEVELS, end)] for end in BIN_ENDS]
        histogram = "".join(f"{letter}{count}" for letter, count in zip(letters, self.histogram, strict=True) if count)
        plotted = profiler.profile()
        return plotted and ErrorProfile(histogram=histogram * with_histogram, curves=plotted.curves)

    def add_bins(self, bins: np.ndarray | list[int]) -> None:
        self.histogram = np.add(self.histogram, bins).tolist()

    def add_points(self, judgement: Judgement, among: Mask | None = None) -> None:
        """Count points that Arb judged one by one. `among` picks entries of the (points, outputs) arrays."""
        scores, block = judgement.scores, judgement.block
        among = np.ones(scores.cause.shape, bool) if among is None else among
        self.unsettled += int((among & judgement.unsettled[:, None]).sum())
        self.unjudged += int((among & (block.unjudged | judgement.evaluation.refused)[:, None]).sum())
        self.flushed += int((among & judgement.flushed).sum())
        if (scored := among & judgement.judged[:, None] & ~judgement.flushed).any():
            self.add_bins(bins_of(np.abs(scores.error[scored])))
            self.see(worst_of(judgement, scored))
            self.add_peaks(judgement, scored)
        for code in np.unique(scores.cause[among & (scores.cause != PASSED)]):
            failing = among & (scores.cause == code)
            x = block.args[-1][failing.any(axis=1)].ravel()
            self.add_fault(CAUSES[code], int(failing.sum()), worst_of(judgement, failing), spans(x))

    def add_culprit(self, judgement: Judgement) -> None:
        if culprit := judgement.evaluation.culprit:
            self.add_fault(culprit.cause, 1, culprit_witness(culprit, judgement.block), [])
            self.not_run += int((judgement.block.judgeable & ~judgement.judged).sum()) * judgement.flushed.shape[1]

    def merge(self, other: "Findings") -> None:
        for name in ("points", "proved", "screened", "sampled", "unsettled", "unjudged", "not_run", "flushed"):
            setattr(self, name, getattr(self, name) + getattr(other, name))
        self.add_bins(other.histogram)
        self._keep_peaks(np.reshape(other.peaks, (-1, 3)))
        if other.worst:
            self.see(other.worst)
        for cause, fault in other.faults.items():
            self.add_fault(cause, fault.count, fault.witness, other.intervals.get(cause, []))

    def tally(self) -> Tally:
        judged = sum(self.histogram) + self.flushed
        counts = (self.points, judged, self.unsettled, self.unjudged, self.not_run, self.flushed)
        return Tally(*counts, self.worst, dict(self.faults))


def bins_of(errors: Floats) -> np.ndarray:
    return np.bincount(np.searchsorted(BIN_ENDS, errors), minlength=len(BIN_ENDS))


def spans(x: Floats) -> list[Interval]:
    x = np.unique(x[~np.isnan(x)])
    return _cut_at_gaps(x, x)


def joined(intervals: list[Interval]) -> list[Interval]:
    starts, ends = np.array(sorted(intervals)).reshape(-1, 2).T
    return _cut_at_gaps(starts, np.maximum.accumulate(ends))


def _cut_at_gaps(starts: Floats, ends: Floats) -> list[Interval]:
    """Stretches under 1% apart become one, and so do the closest others if there are too many."""
    if not len(starts):
        return []
    with np.errstate(all="ignore"):
        gaps = np.nan_to_num((starts[1:] - ends[:-1]) / np.maximum(np.abs(starts[1:]), np.abs(ends[:-1])), nan=0)
    cuts = np.sort([cut for cut in np.argsort(-gaps, kind="stable")[: MAX_INTERVALS - 1] if gaps[cut] > 0.01]).astype(
        int
    )
    return list(zip(starts[[0, *cuts + 1]].tolist(), ends[[*cuts, -1]].tolist(), strict=True))
