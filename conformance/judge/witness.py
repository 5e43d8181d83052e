"""One point of a judgement as a record: its input, its result, its truth, and what would have passed."""

import math
from typing import Any

import numpy as np

from conformance.dtypes.dtype import Floats, Mask
from conformance.dtypes.numbers import Number, exact_text, resolve
from conformance.judge.acceptance import Acceptance, Rows
from conformance.judge.accepted_set import accepted_at
from conformance.judge.block import Block
from conformance.judge.judgement import Judgement
from conformance.judge.scoring import PASSED
from conformance.ops.signature import Args, take
from conformance.results.faults import Witness
from conformance.results.fields import Point
from conformance.runtime.evaluation import Culprit
from conformance.spec.inputs.regions import RAISES, TRUTH


def point_at(args: Args, row: int) -> Point:
    return [exact_text(values[row]) if values.ndim == 1 else list(map(exact_text, values[row])) for values in args]


def args_of(points: list[Point]) -> Args:
    return tuple(np.array(column, dtype=str).astype(np.float64) for column in zip(*points, strict=True))


def answer_text(answer: Number, block: Block) -> str:
    return str(answer) if answer in (RAISES, TRUTH) else exact_text(resolve(answer, block.scope.dtype))


def truth_text(block: Block, row: int, output: int) -> str:
    return block.sharp_truth(np.array([row])).text(0, output)


def limit_text(acceptance: Acceptance, row: int) -> str:
    return " and ".join(map(str, acceptance.limits_at(row)))


def limits_text(acceptance: Acceptance) -> str:
    """All that hold at some point of the block."""
    return "; ".join(dict.fromkeys(str(clause.limit) for clause in acceptance.limits))


def witness_at(judgement: Judgement, row: int, output: int) -> Witness:
    acceptance, block, message = judgement.acceptance, judgement.block, judgement.evaluation.raised.get(row)
    stated = next((answer for answer in acceptance.answers_at(row) if answer != RAISES), TRUTH)
    return Witness(
        **(_what_would_pass(acceptance, row, output) if judgement.scores.cause[row, output] != PASSED else {}),
        args=point_at(block.args, row),
        got="raised" if message else exact_text(judgement.evaluation.got[row, output]),
        want=truth_text(block, row, output) if stated == TRUTH else answer_text(stated, block),
        ulp=abs(float(judgement.scores.error[row, output])),
        output=output if block.scope.signature.result.core else None,
        message=message,
    )


def _what_would_pass(acceptance: Acceptance, row: int, output: int) -> dict[str, Any]:
    accepted = accepted_at(acceptance, row, output)
    intervals = [tuple(map(exact_text, ends)) for ends in accepted.joined_intervals()]
    is_the_cells = acceptance.block.clauses is acceptance.clauses and acceptance.block.lines is None
    return {
        "limit": None if is_the_cells or not accepted.limit else str(accepted.limit),
        "accepts": list(dict.fromkeys(accepted.answers)),
        "within": intervals[0] if intervals else None,
        "also_within": intervals[1:] or None,
    }


def worst_of(judgement: Judgement, among: Mask) -> Witness:
    return witness_at(judgement, *worst_place(judgement, among))


def worst_place(judgement: Judgement, among: Mask, rows: Rows | None = None) -> tuple[int, int]:
    """The row and output of the largest error. Of several that are equal, the one at the most everyday input."""
    part = slice(None) if rows is None else (rows := np.sort(rows))
    sizes = np.where(among[part], np.abs(judgement.scores.error[part]), -1)
    found, outputs = np.nonzero(sizes == sizes.max())
    found = found if rows is None else rows[found]
    best = int(np.argmin(_oddness(judgement.block.args, found))) if len(found) > 1 else 0
    return int(found[best]), int(outputs[best])


def _oddness(args: Args, rows: np.ndarray) -> Floats:
    parts = [values[rows].reshape(len(rows), -1) for values in args]
    return sum(
        np.where(np.isfinite(part), np.abs(np.frexp(part)[1] - 1) + 0.5 * np.signbit(part), 5).sum(axis=1)
        for part in parts
    )  # type: ignore[return-value]


def culprit_witness(culprit: Culprit, block: Block) -> Witness:
    size = len(culprit.args[0])
    return Witness(
        args=point_at(culprit.args, 0),
        got=culprit.cause,
        want=truth_text(Block(block.scope, take(culprit.args, [0]), block.attributes), 0, 0),
        ulp=math.inf,
        batch=[point_at(culprit.args, row) for row in range(size)] if size > 1 else None,
        length=culprit.length if culprit.length > 1 else None,
        message=culprit.message,
    )
