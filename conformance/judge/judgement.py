"""The verdict on each result of a block. Every command and interface comes through `judge`."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import Mask
from conformance.judge.acceptance import UNKNOWN, Acceptance
from conformance.judge.block import Block
from conformance.judge.flushing import explained_by_flushing, flushed_within_the_limit
from conformance.judge.scoring import CODE, PASSED, Scores
from conformance.runtime.evaluation import Evaluation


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

    @property
    def block(self) -> Block:
        return self.acceptance.block

    @property
    def measured(self) -> Mask:
        """The results whose errors are the kernel's own."""
        return self.judged[:, None] & ~self.flushed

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
    return Judgement(acceptance, evaluation, scores, judged, unsettled, flushed)
