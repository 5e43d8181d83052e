"""Judge every point of one run of floats with the fast reference, and confirm what it finds with Arb."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.backends.adapters.reference import Reference
from conformance.checks.pointwise import observe, refused_points
from conformance.checks.single import block_for
from conformance.checks.task import Scope, Subject
from conformance.dtypes.dtype import Floats
from conformance.judge.judgement import Block, Judgement, judge
from conformance.judge.scoring import PASSED
from conformance.judge.tally import witness_at, worst_of
from conformance.oracle.fits.periodic import cycle_of
from conformance.oracle.fits.pieces import Stretch, pieces_of
from conformance.oracle.fits.polynomial import slack_bits
from conformance.oracle.fits.records import Method
from conformance.oracle.process import OracleError
from conformance.results.records import CAUSES
from conformance.runtime.narrowing import Evaluation
from conformance.runtime.runners import CallFailed
from conformance.search.survey import Findings, bins_of
from conformance.search.sweep.screens import settle_rough_pieces
from conformance.search.sweep.worker.records import LIMIT, PASSING
from conformance.spec.inputs.points import BLOCK, Args

PROBE_POINTS = 1024
PATIENCE = 30
"""A scan hangs after this many times what a probe of its points would predict."""
MAX_RESCANS = 40
SMALL_PIECE = 512

Pieces = NDArray[Any]


def searched_block(scope: Scope, args: Args) -> Block:
    """Searches meet each point once, so caching its truth would only fill the disk."""
    return replace(block_for(scope, args), cached=False)


def judge_block(scope: Scope, subject: Subject, args: Args) -> Findings:
    """The slow way, for any op: Arb at every point."""
    judgement = observe(searched_block(scope, args), subject)
    count = judgement.scores.cause.size
    found = Findings(points=count, proved=count)
    found.add_points(judgement)
    found.add_culprit(judgement)
    found.proved -= found.not_run
    return found


def judge_run(scope: Scope, subject: Subject, run: Stretch) -> Findings:
    outputs = scope.definition.outputs(1.0) if scope.definition.outputs else 1
    probe = (run.values(np.linspace(0, run.count - 1, PROBE_POINTS).astype(np.int64)),)
    found = Findings()
    try:
        assert subject.runner
        subject.caller(scope, scope.spec.attributes, outputs)(probe)
        seconds = (
            subject.runner.backend.first_call_seconds
            + PATIENCE * subject.runner.last_seconds * run.count / PROBE_POINTS
        )
        for output in range(outputs):
            found.merge(_Scanner(scope, subject, run, output, outputs, min(seconds, 3600)).judge())
    except CallFailed as failure:
        found = judge_block(scope, subject, probe)
        if not found.faults.keys() & {failure.cause}:
            witness = witness_at(observe(searched_block(scope, probe), Subject(Reference())), 0, 0)
            message = f"somewhere from here to {probe[0][-1]!r}: {failure.message}"
            update = {"got": failure.cause, "ulp": np.inf, "message": message}
            found.add_fault(failure.cause, 1, witness.model_copy(update=update), [])
        found.intervals[failure.cause] = [(float(np.nanmin(probe[0])), float(np.nanmax(probe[0])))]
        found.points, found.proved = run.count * outputs, min(found.proved, run.count * outputs)
        found.not_run = found.points - found.proved
    return found


@dataclass
class _Scanner:
    scope: Scope
    subject: Subject
    run: Stretch
    output: int
    outputs: int
    seconds: float
    found: Findings = field(default_factory=Findings)

    def judge(self) -> Findings:
        pieces = pieces_of(self.scope.definition, self.run, self.output, self.scope.spec.attributes)
        screen = settle_rough_pieces(self.scope, self.run, self.output, pieces)
        self.found.points = self.run.count
        pending, rescans = [pieces], 0
        while pending:
            mixed = self._scan(pending.pop(), screen, may_split=rescans < MAX_RESCANS)
            pending += [_eighths(piece) for piece in mixed]
            rescans += len(mixed)
        return self.found

    def _scan(self, pieces: Pieces, screen: str | None, may_split: bool) -> Pieces:
        """Returns the pieces in which one sort of point gets several verdicts. They are not counted yet."""
        from conformance.search.sweep.worker import scan as scanning

        run, dtype, runner = self.run, self.run.dtype, self.subject.runner
        assert runner
        sizes, methods = pieces["stop"] - pieces["start"], pieces["method"]
        strides = np.where(methods == Method.DIRECT, 1, 1 + sizes[methods == Method.ROUGH].sum() // PROBE_POINTS | 1)
        picked = np.flatnonzero((methods == Method.DIRECT) | (methods == Method.ROUGH))
        wanted = [np.arange(pieces["start"][i], pieces["stop"][i], strides[i]) for i in picked]
        is_periodic = Method.PERIODIC in methods
        order = scanning.Order(
            dtype=dtype.name,
            first_pattern=run.first + (run.negative << (dtype.bits - 1)),
            step=run.step,
            output=self.output if self.scope.definition.outputs else None,
            pieces=pieces,
            limits=self._limits(pieces),
            wanted=np.concatenate([np.empty(0, np.int64), *wanted]),
            screen=screen,
            cycle=cycle_of(self.scope.definition, self.scope.spec.attributes) if is_periodic else None,
            slack=2.0 ** (is_periodic - slack_bits(dtype)),
        )
        kernel = self.subject.kernel(self.scope, self.scope.spec.attributes)
        result = runner.request("drive", scanning.scan_run, kernel, order, seconds=self.seconds)
        mixed = self._count_groups(pieces, result.groups, may_split)
        in_mixed = mixed[np.searchsorted(pieces["stop"], result.indices, "right")]
        indices, got = result.indices[~in_mixed], dtype.round(result.got[~in_mixed])
        for start in range(0, len(indices), BLOCK):
            self.found.add_points(*self._judged(indices[start : start + BLOCK], got[start : start + BLOCK]))
        self.found.sampled += int(sizes[methods == Method.ROUGH].sum()) + result.dropped
        self.found.screened += int(sizes[~mixed & ~pieces["proved"] & (methods != Method.ROUGH)].sum())
        self.found.proved += int(sizes[~mixed & pieces["proved"]].sum())
        self._demote(result.dropped, from_screened=(methods == Method.SCREENED).any())
        return pieces[mixed]

    def _demote(self, count: int, from_screened: bool) -> None:
        taken = min(count, self.found.screened) if from_screened else 0
        self.found.screened -= taken
        self.found.proved -= count - taken

    def _limits(self, pieces: Pieces) -> NDArray[Any]:
        """The tightest of the limits at each piece's ends and middle. Where a looser one holds, Arb will say so."""
        last = pieces["stop"] - 1
        block = searched_block(
            self.scope, (self.run.values(np.stack([pieces["start"], (pieces["start"] + last) // 2, last], 1).ravel()),)
        )
        limits = np.zeros(len(block), LIMIT)
        flushes = bool(self.subject.backend.flushes_subnormals(self.scope.device, self.scope.dtype.name))
        for rows, _, limit in block.groups:
            limits[rows] = limit.ulp or 0, bool(limit.conditioned), limit.rtol or 0, limit.atol or 0, flushes
        looseness = (limits["ulp"] + 1e9 * limits["conditioned"]).reshape(-1, 3)
        return limits[3 * np.arange(len(pieces)) + np.argmin(looseness, axis=1)]

    def _judged(self, indices: NDArray[np.int64], got: Floats) -> tuple[Judgement, NDArray[np.bool_]]:
        block = searched_block(self.scope, (self.run.values(indices),))
        results, among = block.truth.rounded.copy(), np.zeros((len(got), self.outputs), bool)
        results[:, self.output], among[:, self.output] = got, True
        refused = refused_points(block, self.subject)
        return judge(block, Evaluation(results, ~refused, refused=refused), self.subject.backend), among

    def _count_groups(self, pieces: Pieces, groups: NDArray[Any], may_split: bool) -> NDArray[np.bool_]:
        """Each group takes the verdict that Arb gives its first, last and worst point."""
        numbers, sorts = np.nonzero(groups["count"])
        mixed, found = np.zeros(len(pieces), bool), self.found
        if not len(numbers):
            return mixed
        groups, passes = groups[numbers, sorts], sorts == PASSING
        indices, got = groups["index"], groups["got"]
        indices[passes], got[passes] = indices[passes, 2:], got[passes, 2:]
        distinct, first, back = np.unique(indices, return_index=True, return_inverse=True)
        judgement, _ = self._judged(distinct, got.ravel()[first])
        back = back.reshape(-1, 3)
        errors, causes = np.abs(judgement.scores.error[back, self.output]), judgement.scores.cause[back, self.output]
        flushed, judged = judgement.flushed[back, self.output], judgement.judged[back]
        self._confirm(
            groups["error"],
            errors[:, 2],
            passes & judged[:, 2] & np.isin(pieces["method"][numbers], (Method.POLYNOMIAL, Method.PERIODIC)),
            judgement,
            back,
        )
        verdicts = np.where(judged, causes, PASSED - 1) - 2 * flushed
        if may_split:
            mixed[numbers[(verdicts != verdicts[:, :1]).any(axis=1) | (passes & (causes[:, 2] != PASSED))]] = True
        counted = ~mixed[numbers]
        found.unjudged += int(groups["count"][counted & ~judged[:, 2]].sum())
        found.flushed += int(groups["count"][counted & flushed[:, 2]].sum())
        scored = counted & judged[:, 2] & ~flushed[:, 2]
        overflows = np.isinf(got[:, 2]) & np.isfinite(groups["error"])  # the scan has measured these
        excused = scored & ~passes & ~overflows & (causes[:, 2] == PASSED)
        found.add_bins(groups["bins"][scored & ~excused].sum(axis=0))
        for count, error in zip(groups["count"][excused], errors[excused].max(axis=1), strict=True):
            found.add_bins(count * bins_of(np.array([error])))
        # Unless they are all the same result, three points that pass do not prove that the others do.
        unproved = counted & ~passes & (causes[:, 2] == PASSED) & judged[:, 2] & (groups["varies"] == 1)
        found.sampled += int(groups["count"][unproved].sum())
        self._demote(int(groups["count"][unproved].sum()), from_screened=False)

        def among(chosen: NDArray[np.bool_]) -> NDArray[np.bool_]:
            mask = np.zeros(judgement.flushed.shape, bool)
            mask[back[chosen], self.output] = True
            return mask & ~judgement.flushed & judgement.judged[:, None]

        if scored.any():
            found.see(worst_of(judgement, among(scored)))
            found.add_peaks(judgement, among(scored))
        for code in np.unique(causes[scored & (causes[:, 2] != PASSED), 2]):
            failing = scored & (causes[:, 2] == code)
            ends = np.sort(self.run.values(indices[failing, :2]), axis=1)
            count = int(np.where(passes, 1, groups["count"])[failing].sum())
            witness = worst_of(judgement, among(failing) & (judgement.scores.cause == code))
            found.add_fault(CAUSES[code], count, witness, [(low, high) for low, high in ends.tolist() if low == low])
        return mixed

    def _confirm(self, fast: Floats, proved: Floats, rows: NDArray[np.bool_], judgement: Judgement, back: Any) -> None:
        """The polynomial's worst errors must be Arb's, but for a ULP that is twice or half at a power of two."""
        rows = rows & (judgement.block.edge_index[back[:, 2]] < 0) & np.isfinite(proved)
        if (wrong := rows & ((fast > 2.01 * proved + 0.01) | (proved > 2.01 * fast + 0.01))).any():
            x = judgement.block.args[0][back[wrong, 2][0]]
            raise OracleError(f"the fast reference of {self.scope.spec.op} disagrees with Arb at {x!r}")


def _eighths(piece: Any) -> Pieces:
    cuts = np.unique(np.linspace(piece["start"], piece["stop"], 9).astype(np.int64))
    parts = np.repeat(piece, len(cuts) - 1)
    parts["t"] += (cuts[:-1] - piece["start"]) * piece["dt"]
    parts["start"], parts["stop"] = cuts[:-1], cuts[1:]
    parts["method"][np.diff(cuts) <= SMALL_PIECE] = Method.DIRECT
    return parts
