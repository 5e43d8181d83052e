"""The verdict on each result of a block. Every command and interface comes through `judge`."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from conformance.backends.protocol import DocumentedLimit
from conformance.dtypes.dtype import Floats, Mask
from conformance.judge.acceptance import UNKNOWN, Acceptance
from conformance.judge.block import Block
from conformance.judge.flushing import explained_by_flushing, flushed_within_the_limit
from conformance.judge.scoring import CODE, PASSED, Clause, Scores, score
from conformance.runtime.evaluation import Evaluation
from conformance.spec.tolerance import Limit


@dataclass
class Judgement:
    """Arrays of shape (points, outputs), but for `judged` and `unsettled`, which have one entry for each point."""

    acceptance: Acceptance
    evaluation: Evaluation
    scores: Scores
    judged: Mask
    unsettled: Mask
    flushed: Mask
    """Off because subnormals are flushed, as the backend declares."""
    documented: list[tuple[DocumentedLimit, Mask]]
    """The results that miss the spec as the framework documents."""

    @property
    def excused(self) -> Mask:
        return np.logical_or.reduce([self.flushed, *(excused for _, excused in self.documented)])

    def excuse_at(self, place: tuple[int, int]) -> str | None:
        if self.flushed[place]:
            return "subnormals are flushed, as declared"
        return next((f"documented: {limit.says}" for limit, excused in self.documented if excused[place]), None)

    @property
    def left_out(self) -> Mask:
        """The points that could have been judged, and gave no result."""
        return self.acceptance.judgeable & ~self.evaluation.returned & ~self.evaluation.raised_rows

    @property
    def block(self) -> Block:
        return self.acceptance.block

    @property
    def measured(self) -> Mask:
        """The results whose errors are the kernel's own."""
        return self.judged[:, None] & ~self.excused

    def point_causes(self, among: Mask | bool = True) -> NDArray[np.int8]:
        """A point with several outputs has the cause of its worst one."""
        failed = ~self.scores.passed & among
        worst_output = np.argmax(np.where(failed, np.abs(self.scores.error), -1), axis=1)
        return np.where(failed, self.scores.cause, PASSED)[np.arange(len(failed)), worst_output]


def judge(acceptance: Acceptance, evaluation: Evaluation) -> Judgement:
    got, raised, flushes = evaluation.got, evaluation.raised_rows, acceptance.contract.flushes
    judged = (evaluation.returned | raised) & acceptance.judgeable
    scores = acceptance.test(got, raised, judged)
    unsettled = acceptance.unsettled | (scores.cause == UNKNOWN).any(axis=1)
    judged &= ~unsettled
    scores.cause[~judged] = PASSED
    flushed = np.zeros(got.shape, bool)
    if flushes:
        flushed = flushed_within_the_limit(acceptance, got, scores, judged & ~raised)
    if not scores.passed.all():
        explained = explained_by_flushing(acceptance, got, raised, ~scores.passed)
        if flushes:
            flushed |= explained
            scores.cause[flushed] = PASSED
            explained = acceptance.block.has_subnormal[:, None] & (scores.cause != CODE["inaccurate"])
        scores.cause[explained & ~scores.passed & ~raised[:, None]] = CODE["subnormal"]
    documented = [] if scores.passed.all() else list(_excuse_the_documented(acceptance, got, scores))
    return Judgement(acceptance, evaluation, scores, judged, unsettled, flushed, documented)


def _excuse_the_documented(
    acceptance: Acceptance, got: Floats, scores: Scores
) -> Iterator[tuple[DocumentedLimit, Mask]]:
    for limit, points in acceptance.contract.documented(acceptance.block):
        excused = points[:, None] & ~scores.passed
        if limit.causes is not None:
            excused &= np.isin(scores.cause, [code for cause, code in CODE.items() if cause in limit.causes])
        if limit.rtol is not None:
            excused &= score(got, acceptance.block.truth, [Clause(Limit(rtol=limit.rtol))]).passed
        scores.cause[excused] = PASSED
        yield limit, excused
