"""Where among its points a cell fails, so that a baseline can tell a fault that has moved from its own."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import Floats, Mask
from conformance.judge.judgement import Judgement
from conformance.judge.scoring import CODE, HUGE, PASSED
from conformance.ops.signature import Args
from conformance.results.faults import Cause, Fault
from conformance.results.point_sets import MAX_POINTS, as_text

FAR, GROSS = 2, 3
"""Times the limit. A result within its limit that moves by four times the limit is at least GROSS."""
LEAST_LIMIT = 1 / GROSS
"""In ULP, so that the float next to an exact result is gross."""


def nearness_order(args: Args) -> NDArray[np.intp]:
    """Neighbours tend to fail together, which makes their sets short: by the last argument, in boxes of the others."""
    columns = [values.reshape(len(values), -1)[:, 0] for values in args]
    boxes = max(2, int(len(columns[0]) ** (1 / len(columns)) / 2 + 1e-6))
    ranks = [np.unique(column, return_inverse=True)[1] for column in columns[:-1]]
    return np.lexsort([columns[-1], *(rank * boxes // (rank.max() + 1) for rank in ranks)])


def excess_of(judgement: Judgement) -> Floats:
    """For each point, its error in multiples of its limit if it fails, and else 0."""
    scores = judgement.scores
    with np.errstate(all="ignore"):
        size = np.abs(scores.error)
        excess = np.where(size < HUGE, size / np.maximum(scores.allowed, LEAST_LIMIT), np.inf)
    return np.where(scores.passed, 0, excess).max(axis=1)


def located(fault: Fault, cause: Cause, excess: Floats) -> Fault:
    """`excess` is 0 at the points of other causes."""
    far, gross = excess >= FAR, excess >= GROSS
    bits = round(np.log2(excess[far].clip(max=2.0**64)).sum()) if cause == "inaccurate" and far.sum() > 1 else None
    sets = {"where": as_text(far) or None, "gross": None if (far == gross).all() else as_text(gross), "bits": bits}
    return fault.model_copy(update=sets)


class Places:
    """The blocks of one cell, one after another."""

    def __init__(self) -> None:
        self.points = 0
        self._blocks: list[tuple[slice, NDArray[np.int8], Floats, Mask, Mask]] = []

    def add(self, judgement: Judgement, is_given_up: bool) -> None:
        """A block `is_given_up` if it lies behind the one with a hang or a crash."""
        evaluation, span = judgement.evaluation, slice(self.points, self.points + len(judgement.block))
        self.points = span.stop
        is_whole = not (is_given_up or evaluation.culprit or evaluation.is_slow)
        if self.points > MAX_POINTS or (is_whole and judgement.scores.passed.all()):
            return
        left_out = judgement.left_out
        deadly = left_out & (is_given_up if evaluation.deadly is None else evaluation.deadly)
        causes, excess, order = judgement.point_causes(), excess_of(judgement), nearness_order(judgement.block.args)
        self._blocks.append((span, causes[order], excess[order], left_out[order], deadly[order]))

    def fields(self, faults: Mapping[Cause, Fault]) -> dict[str, Any]:
        """For the Cell record."""
        if not self._blocks or self.points > MAX_POINTS:
            return {}
        causes, excess = np.full(self.points, PASSED), np.zeros(self.points)
        left_out, deadly = np.zeros((2, self.points), bool)
        for span, *parts in self._blocks:
            for whole, part in zip((causes, excess, left_out, deadly), parts, strict=True):
                whole[span] = part
        return {
            "faults": {c: located(fault, c, np.where(causes == CODE[c], excess, 0)) for c, fault in faults.items()},
            "left_out": as_text(left_out) or None,
            "deadly": as_text(deadly) or None,
        }
