"""Sum up judged blocks into the figures of one cell."""

import math
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

import numpy as np

from conformance.dtypes.dtype import Floats, Mask
from conformance.dtypes.numbers import exact_text
from conformance.judge.binning import ErrorBins
from conformance.judge.judgement import Block, Judgement
from conformance.judge.scoring import PASSED
from conformance.oracle.arb import truth_of
from conformance.oracle.settle import Kind
from conformance.results.fields import Point
from conformance.results.records import CAUSES, Cause, Fault, Witness
from conformance.runtime.narrowing import Culprit
from conformance.spec.inputs.points import Args
from conformance.spec.inputs.regions import RAISES, TRUTH

MAX_UNSETTLED_SHARE = 0.001


def point_at(args: Args, row: int) -> Point:
    return [exact_text(values[row]) if values.ndim == 1 else list(map(exact_text, values[row])) for values in args]


def args_of(points: list[Point]) -> Args:
    return tuple(np.array(column, dtype=str).astype(np.float64) for column in zip(*points, strict=True))


def acceptable(judgement: Judgement, row: int, output: int) -> dict[str, Any]:
    """What would have passed, for a reproducer to test."""
    block, dtype = judgement.block, judgement.block.scope.dtype
    truth, allowed = block.truth_at(row), float(judgement.scores.allowed[row, output])
    answers = judgement.stated.get(row, [TRUTH])
    accepts, within = [answer for answer in answers if answer != TRUTH], None
    if TRUTH in answers:
        kind, rounded = truth.kind[0, output], exact_text(truth.rounded[0, output])
        accepts += {Kind.POLE: ["nan", "inf", "-inf"], Kind.ANY_ZERO: ["0.0", "-0.0"]}.get(kind, [rounded])
        if block.scope.spec.may_raise and row not in judgement.stated and "nan" in accepts:
            accepts.append(RAISES)
    if accepts[0] != RAISES and math.isfinite(centre := float(accepts[0])):
        is_oracles = answers[0] == TRUTH and truth.kind[0, output] == Kind.VALUE
        if centre or is_oracles:
            binade = truth.binade[0, output] if is_oracles else np.frexp(centre)[1] - 1
            exact = Fraction(truth.text(0, output) if is_oracles else centre)
            largest = Fraction(dtype.max)
            room = Fraction(allowed) * Fraction(2) ** int(dtype.unit_exponent(binade))
            low, high = (float(max(-largest, min(largest, end))) for end in (exact - room, exact + room))
            low = low if low >= exact - room else math.nextafter(low, math.inf)
            high = high if high <= exact + room else math.nextafter(high, -math.inf)
            within = (ends := dtype.inside(low, high)) and tuple(map(exact_text, ends))
    return {"within": within, "accepts": accepts}


def witness_at(judgement: Judgement, row: int, output: int) -> Witness:
    block, message = judgement.block, judgement.evaluation.raised.get(row)
    stated = next((answer for answer in judgement.stated.get(row, []) if answer != RAISES), TRUTH)
    failed = judgement.scores.cause[row, output] != PASSED
    return Witness(
        **(acceptable(judgement, row, output) if failed else {}),
        args=point_at(block.args, row),
        got="raised" if message else exact_text(judgement.evaluation.got[row, output]),
        want=stated if stated != TRUTH else block.truth_at(row).text(0, output),
        ulp=abs(float(judgement.scores.error[row, output])),
        output=output if block.scope.definition.outputs else None,
        message=message,
    )


def worst_of(judgement: Judgement, among: Mask) -> Witness:
    """The largest error. Of several that are equal, the one at the most everyday input."""
    sizes = np.where(among, np.abs(judgement.scores.error), -1)
    rows, outputs = np.nonzero(sizes == sizes.max())
    best = int(np.argmin(_oddness(judgement.block.args, rows))) if len(rows) > 1 else 0
    return witness_at(judgement, int(rows[best]), int(outputs[best]))


def _oddness(args: Args, rows: np.ndarray) -> Floats:
    parts = [values[rows].reshape(len(rows), -1) for values in args]
    return sum(
        np.where(np.isfinite(part), np.abs(np.frexp(part)[1] - 1) + 0.5 * np.signbit(part), 5).sum(axis=1)
        for part in parts
    )  # type: ignore[return-value]


def culprit_witness(culprit: Culprit, block: Block) -> Witness:
    size = len(culprit.args[0])
    first = tuple(values[:1] for values in culprit.args)
    return Witness(
        args=point_at(culprit.args, 0),
        got=culprit.cause,
        want=truth_of(block.scope.definition, first, block.scope.dtype, block.attributes).text(0),
        ulp=math.inf,
        batch=[point_at(culprit.args, row) for row in range(size)] if size > 1 else None,
        length=culprit.length if culprit.length > 1 else None,
        message=culprit.message,
    )


def joined_fault(old: Fault | None, count: int, witness: Witness) -> Fault:
    fault = Fault(count=count, max_ulp=witness.ulp or 0.0, witness=witness)
    if not old:
        return fault
    return max(old, fault, key=lambda each: each.max_ulp).model_copy(update={"count": old.count + count})


@dataclass
class Tally:
    points: int = 0
    judged: int = 0
    unsettled: int = 0
    unjudged: int = 0
    not_run: int = 0
    flushed: int = 0
    worst: Witness | None = None
    faults: dict[Cause, Fault] = field(default_factory=dict)
    refused: int = 0
    profiler: ErrorBins = field(default_factory=ErrorBins)

    @property
    def has_culprit(self) -> bool:
        return self.not_run > 0 or "hang" in self.faults or "crash" in self.faults

    def add(self, judgement: Judgement) -> None:
        block, scores = judgement.block, judgement.scores
        self.profiler.add(judgement)
        self.points += len(block)
        self.judged += int(judgement.judged.sum())
        self.unsettled += int(judgement.unsettled.sum())
        refused = judgement.evaluation.refused & block.judgeable
        self.refused += int(refused.sum())
        self.unjudged += int((block.unjudged | refused).sum())
        self.flushed += int(judgement.flushed.any(axis=1).sum())
        missing = int((block.judgeable & ~refused & ~judgement.judged & ~judgement.unsettled).sum())
        if (scored := judgement.judged[:, None] & ~judgement.flushed).any():
            worst = worst_of(judgement, scored)
            if self.worst is None or (worst.ulp or 0) > (self.worst.ulp or 0):
                self.worst = worst
        if not scores.passed.all():
            # A point with several outputs counts once, under the cause of its worst output.
            worst_output = np.argmax(np.where(scores.passed, -1, np.abs(scores.error)), axis=1)
            point_causes = np.take_along_axis(scores.cause, worst_output[:, None], axis=1)
            for code in np.unique(point_causes[point_causes != PASSED]):
                among = (point_causes == code) & (scores.cause == code)
                self.add_fault(CAUSES[code], int((point_causes == code).sum()), worst_of(judgement, among))
        if culprit := judgement.evaluation.culprit:
            self.add_fault(culprit.cause, 1, culprit_witness(culprit, block))
            missing = max(0, missing - (len(culprit.args[0]) == 1))
        self.not_run += missing

    def add_fault(self, cause: Cause, count: int, witness: Witness) -> None:
        self.faults[cause] = joined_fault(self.faults.get(cause), count, witness)

    def fields(self) -> dict[str, Any]:
        """For the Cell record."""
        faults = {cause: self.faults[cause] for cause in CAUSES if cause in self.faults}
        witnesses = [fault.witness for fault in faults.values()] or [*filter(None, [self.worst])]
        worst = max(witnesses, key=lambda witness: witness.ulp or 0, default=None)
        verdict, reason = "fail" if faults else "pass", None
        if self.unsettled > MAX_UNSETTLED_SHARE * self.points:
            verdict, reason = "error", f"the oracle could not settle {self.unsettled} of {self.points} points"
        elif not faults and not self.judged and self.refused:
            verdict, reason = "unsupported", "these points lie outside the domain that the backend documents"
        elif not faults and not self.judged:
            verdict, reason = "error", "neither the oracle nor an edge decides any of these points"
        counts = {name: getattr(self, name) for name in ("points", "unsettled", "unjudged", "not_run", "flushed")}
        return counts | {
            "verdict": verdict,
            "reason": reason,
            "failing": sum(fault.count for fault in faults.values()),
            "max_ulp": max((each.ulp or 0.0 for each in (worst, self.worst) if each), default=0.0),
            "causes": {cause: fault.count for cause, fault in faults.items()},
            "worst": worst,
            "faults": faults,
            "profile": self.profiler.profile(),
        }
