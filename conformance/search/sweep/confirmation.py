"""Scan one stretch of floats against the fitted polynomials, and have the judge confirm each sort of point."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.checks.subject import Subject
from conformance.dtypes.dtype import Floats, Mask, widen
from conformance.judge.acceptance import NO_EDGE
from conformance.judge.block import Block
from conformance.judge.contract import Contract
from conformance.judge.judgement import Judgement, judge
from conformance.judge.scope import Scope
from conformance.judge.scoring import PASSED
from conformance.judge.tally import Tally
from conformance.oracle.fits.periodic import cycle_of
from conformance.oracle.fits.pieces import Stretch, pieces_of, split_pieces
from conformance.oracle.fits.polynomial import slack_bits
from conformance.oracle.fits.records import Method
from conformance.oracle.process import OracleError
from conformance.results.faults import CAUSES
from conformance.runtime.evaluation import Evaluation
from conformance.search.survey import Survey, bins_of
from conformance.search.sweep.piece_limits import Chart, Pieces
from conformance.search.sweep.screens import settle_rough_pieces
from conformance.search.sweep.worker.records import FIRST, LAST, PASSING, WORST
from conformance.search.sweep.worker.scan import Scan
from conformance.spec.inputs.points import BLOCK

ROUGH_SAMPLES = 1024
"""Of a stretch's points that neither a polynomial nor a screen covers, Arb judges about this many."""
MAX_RESCANS = 40
RESCAN_PARTS = 8
SMALL_PIECE = 512
"""A part of a piece that is scanned again goes to Arb, if it has no more points than this."""
BINADE_DOUBT = 2.01
ERROR_DOUBT = 0.01
"""A polynomial's error in ULP may be that much times Arb's, at a power of two, and this much more."""
NOT_JUDGED, EXCUSED = PASSED - 1, PASSED - 2
"""In place of a cause."""


@dataclass
class StretchScan:
    scope: Scope
    subject: Subject
    stretch: Stretch
    output: int
    width: int
    seconds: float
    survey: Survey = field(default_factory=Survey)

    def run(self) -> Survey:
        scope, chart = self.scope, Chart(Contract(self.scope, self.subject.backend), self.stretch)
        pieces = chart.cut(pieces_of(scope.definition, self.stretch, self.output, scope.spec.attributes))
        screen = settle_rough_pieces(scope, self.stretch, self.output, pieces)
        skipped, reason = chart.skipped(pieces)
        if count := int(_sizes(pieces)[skipped].sum()):
            self.survey.tally.merge(Tally(unjudged=count, skipped=count, skip_reason=reason))
        pending, rescans = list(_neighbours(pieces, ~skipped)), 0
        while pending:
            mixed = self._scan(pending.pop(), chart, screen, may_split=rescans < MAX_RESCANS)
            for piece in mixed.reshape(-1, 1):
                cuts = np.linspace(piece["start"][0], piece["stop"][0], RESCAN_PARTS + 1).astype(np.int64)
                pending.append(split_pieces(piece, cuts, SMALL_PIECE))
            rescans += len(mixed)
        self.survey.tally.points = self.stretch.count
        return self.survey

    def _scan(self, pieces: Pieces, chart: Chart, screen: str | None, may_split: bool) -> Pieces:
        """Returns the pieces in which one sort of point gets several verdicts. They are not counted yet."""
        scope, stretch, survey = self.scope, self.stretch, self.survey
        sizes, methods = _sizes(pieces), pieces["method"]
        is_rough, is_periodic = methods == Method.ROUGH, Method.PERIODIC in methods
        strides = np.where(is_rough, 1 + sizes[is_rough].sum() // ROUGH_SAMPLES | 1, 1)
        picked = np.flatnonzero((methods == Method.DIRECT) | is_rough)
        wanted = [np.arange(pieces["start"][i], pieces["stop"][i], strides[i]) for i in picked]
        scan = Scan(
            kernel=self.subject.kernel(scope, scope.spec.attributes, self.width),
            first_pattern=stretch.first + (stretch.negative << (stretch.dtype.bits - 1)),
            step=stretch.step,
            output=self.output,
            pieces=pieces,
            limits=chart.limits(pieces),
            wanted=np.concatenate([np.empty(0, np.int64), *wanted]),
            screen=screen,
            cycle=cycle_of(scope.definition, scope.spec.attributes) if is_periodic else None,
            slack=2.0 ** (is_periodic - slack_bits(stretch.dtype)),
        )
        found = self.subject.runner.send(scan, self.seconds)
        mixed = self._count_groups(pieces, found.groups, may_split)
        in_mixed = mixed[np.searchsorted(pieces["stop"], found.indices, "right")]
        indices, got = found.indices[~in_mixed], widen(found.got[~in_mixed])
        for start in range(0, len(indices), BLOCK):
            survey.add(self._judged(indices[start : start + BLOCK], got[start : start + BLOCK]), self.output)
        survey.sampled += int(sizes[is_rough].sum())
        survey.screened += int(sizes[~mixed & ~pieces["proved"] & ~is_rough].sum())
        survey.proved += int(sizes[~mixed & pieces["proved"]].sum())
        self._count_as_sampled(found.dropped, were_screened=Method.SCREENED in methods)
        return pieces[mixed]

    def _count_as_sampled(self, count: int, were_screened: bool) -> None:
        screened = min(count, self.survey.screened) if were_screened else 0
        self.survey.sampled += count
        self.survey.screened -= screened
        self.survey.proved -= count - screened

    def _judged(self, indices: NDArray[np.int64], got: Floats) -> Judgement:
        block = Block.searched(self.scope, (self.stretch.values(indices),))
        results = block.truth.rounded.copy()  # the other outputs have scans of their own
        results[:, self.output] = got
        return judge(self.subject.acceptance(block), Evaluation.of(results))

    def _count_groups(self, pieces: Pieces, table: NDArray[Any], may_split: bool) -> Mask:
        """Each group takes the verdict that the judge gives its first, last and worst point."""
        numbers, sorts = np.nonzero(table["count"])
        mixed = np.zeros(len(pieces), bool)
        if not len(numbers):
            return mixed
        groups, passes = table[numbers, sorts], sorts == PASSING
        indices, got = groups["index"], groups["got"]
        indices[passes], got[passes] = indices[passes, WORST:], got[passes, WORST:]
        distinct, firsts, rows = np.unique(indices, return_index=True, return_inverse=True)
        judgement, rows = self._judged(distinct, got.ravel()[firsts]), rows.reshape(indices.shape)
        causes = np.where(judgement.excused[:, self.output], EXCUSED, judgement.scores.cause[:, self.output])
        verdicts = np.where(judgement.judged, causes, NOT_JUDGED)[rows]
        worst, errors = verdicts[:, WORST], np.abs(judgement.scores.error[rows, self.output])
        is_fitted = np.isin(pieces["method"][numbers], (Method.POLYNOMIAL, Method.PERIODIC))
        self._require_agreement(judgement, groups, rows[:, WORST], passes & is_fitted & (worst != NOT_JUDGED))

        is_uneven = (verdicts != worst[:, None]).any(axis=1) | (passes & (worst > PASSED))
        mixed[numbers[is_uneven & may_split]] = True
        counted = ~mixed[numbers]
        # Where the three disagree with one another or with the scan, they stand for nothing but themselves.
        weights = np.zeros(len(distinct), np.int64)
        weights[rows[counted & is_uneven]] = 1
        weights[rows[counted & ~is_uneven, WORST]] = groups["count"][counted & ~is_uneven]
        self.survey.add_representatives(judgement, self.output, weights)

        measured = counted & (worst >= PASSED)
        overflows = np.isinf(got[:, WORST]) & np.isfinite(groups["error"])  # the scan has measured these
        excused = measured & ~passes & ~overflows & (worst == PASSED)
        self.survey.add_bins(groups["bins"][measured & ~excused].sum(axis=0))
        for count, error in zip(groups["count"][excused], errors[excused].max(axis=1), strict=True):
            self.survey.add_bins(count * bins_of(np.array([error])))
        # Unless they are all the same result, three points that pass do not prove that the others do.
        unproved = counted & (is_uneven | (~passes & np.isin(worst, (PASSED, EXCUSED)) & (groups["varies"] == 1)))
        self._count_as_sampled(int(groups["count"][unproved].sum()), were_screened=False)
        ends = np.sort(self.stretch.values(indices[:, [FIRST, LAST]]), axis=1)
        for code in np.unique(verdicts[counted[:, None] & (verdicts > PASSED)]):
            failing = ends[counted & (verdicts == code).any(axis=1)].tolist()
            self.survey.add_intervals({CAUSES[code]: [(low, high) for low, high in failing if low == low]})
        return mixed

    def _require_agreement(
        self, judgement: Judgement, groups: NDArray[Any], rows: NDArray[np.intp], among: Mask
    ) -> None:
        """The polynomial's worst errors must be Arb's."""
        fitted, proved = groups["error"], np.abs(judgement.scores.error[rows, self.output])
        among = among & (judgement.acceptance.ruling[rows] == NO_EDGE) & np.isfinite(proved)
        differ = np.maximum(fitted, proved) > BINADE_DOUBT * np.minimum(fitted, proved) + ERROR_DOUBT
        if (wrong := among & differ & ~judgement.block.truth.vanishes[rows, self.output]).any():
            x = judgement.block.args[0][rows[wrong][0]]
            raise OracleError(f"the fitted polynomial of {self.scope.spec.op} disagrees with Arb at {x!r}")


def _sizes(pieces: Pieces) -> NDArray[np.int64]:
    return pieces["stop"] - pieces["start"]


def _neighbours(pieces: Pieces, kept: Mask) -> Iterator[Pieces]:
    """The kept pieces, in lists without a gap."""
    ends = np.flatnonzero(np.diff(kept, prepend=False, append=False))
    return (pieces[start:stop] for start, stop in ends.reshape(-1, 2))
