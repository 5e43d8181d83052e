"""Shrink a fault to the simplest input and the smallest call that still show it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from hypothesis import strategies as st

from conformance.checks.pointwise import PointTask
from conformance.checks.simplest import simplest
from conformance.checks.subject import Subject
from conformance.dtypes.dtype import DType
from conformance.judge.acceptance import Acceptance
from conformance.judge.block import Block
from conformance.judge.judgement import judge
from conformance.judge.scoring import CODE
from conformance.judge.witness import args_of, culprit_witness, point_at, worst_of
from conformance.ops.signature import Args, take
from conformance.results.faults import LETHAL, Cause, Site, Witness
from conformance.results.sites import spans_of, touch
from conformance.runtime.caller import BATCH
from conformance.runtime.evaluation import Culprit, Evaluation
from conformance.runtime.narrowing import same_points
from conformance.runtime.runners import CallFailed
from conformance.runtime.worker.executor import VECTOR

LENGTHS = (1, 2, 4, 8, 16, 32, VECTOR, BATCH)
MAX_KILLS = 6
SOLID_HANG = 2.0
"""A simpler input must hang for this many times the limit, so that the script fails on a faster machine too."""
KEPT_ERROR = 0.25
"""The share of its error that an inaccurate result must keep."""


def simpler_values(value: float, dtype: DType) -> list[float]:
    """Simplest first, and the value itself last."""
    if not math.isfinite(value) or value == 0:
        return [value]
    exponent = math.floor(math.log10(abs(value)))
    powers = [int(exponent * share) for share in (0, 0.125, 0.25, 0.5, 0.75)] if abs(exponent) > 2 else []
    shorter = [float(f"{value:.{digits}e}") for digits in range(math.ceil(dtype.precision * 0.3) + 1)]
    rounded = dtype.round([*(math.copysign(10.0**power, value) for power in powers), *shorter, value]).tolist()
    return list(dict.fromkeys(filter(math.isfinite, rounded)))


@dataclass
class Shrinker:
    """`block_at` gives the rules for a point, or None if the point is out of bounds."""

    block_at: Callable[[Args], Block | None]
    subject: Subject
    cause: Cause
    witness: Witness
    kills: int = 0
    seen: dict[Any, Witness | None] = field(default_factory=dict)

    def trial(self, args: Args, length: int, row: int = 0, patience: float = SOLID_HANG) -> Witness | None:
        """The witness, if this call shows the fault at `row`."""
        key = (b"".join(values.tobytes() for values in args), length, row)
        if key not in self.seen:
            block = self.block_at(args) if self.kills < MAX_KILLS else None
            block = block and replace(block, cached=False)
            acceptance = block and self.subject.acceptance(block)
            is_judgeable = acceptance and acceptance.judgeable[row]
            self.seen[key] = self._run(acceptance, length, row, patience) if acceptance and is_judgeable else None
        return self.seen[key]

    def _run(self, acceptance: Acceptance, length: int, row: int, patience: float) -> Witness | None:
        block = acceptance.block
        try:
            evaluation = Evaluation.of(self.subject.caller(block)(block.args, length=length, patience=patience))
        except CallFailed as failure:
            self.kills += failure.is_lethal
            if failure.is_lethal or length > 1:
                culprit = Culprit(failure.cause, failure.message, block.args, length)
                return culprit_witness(culprit, block) if failure.cause == self.cause else None
            evaluation = Evaluation.empty(1, block.width)
            evaluation.raised[0] = failure.message
        judgement = judge(acceptance, evaluation)
        among = (judgement.scores.cause == CODE[self.cause]) & (np.arange(len(block)) == row)[:, None]
        if not among.any():
            return None
        found = worst_of(judgement, among)
        if self.cause in ("inaccurate", "subnormal") and (found.ulp or 0) < KEPT_ERROR * (self.witness.ulp or 0):
            return None
        batch = [point_at(block.args, index) for index in range(len(block))] if len(block) > 1 else None
        return found.model_copy(update={"length": length, "batch": batch})

    def shrink(self, dtype: DType, padded: bool = False) -> Witness | None:
        """None if the witness does not fail without the rest of its batch. `padded` keeps the usual length."""
        args = args_of(self.witness.batch or [self.witness.args])
        lengths = [self.witness.length or len(args[0])] if self.witness.message else LENGTHS
        if padded:
            lengths = [BATCH if self.subject.backend.compiles else VECTOR]
        length = next((length for length in lengths if self.trial(args, length, patience=1)), None)
        if length is None:
            return None
        flat = np.concatenate([values.ravel() for values in args]).tolist()
        ends = np.cumsum([values.size for values in args])[:-1]

        def rebuilt(numbers: tuple[float, ...]) -> Args:
            parts = np.split(np.array(numbers), ends)
            return tuple(part.reshape(values.shape) for part, values in zip(parts, args, strict=True))

        if len(flat) <= 16:
            options = st.tuples(*(st.sampled_from(simpler_values(value, dtype)) for value in flat))
            args = rebuilt(simplest(options, lambda numbers: self.trial(rebuilt(numbers), length)) or tuple(flat))
        shorter = (each for each in LENGTHS if len(args[0]) <= each < length and not (padded or self.cause in LETHAL))
        return next(filter(None, (self.trial(args, each) for each in (*shorter, length))))

    def shrink_batch(self, args: Args, row: int) -> Witness | None:
        """The fewest neighbours in its batch that the point needs."""

        def trial(reach: tuple[int, int]) -> Witness | None:
            part = take(args, slice(row - reach[0], row + reach[1] + 1))
            length = next(length for length in LENGTHS if length >= len(part[0]))
            return self.trial(part, length, reach[0])

        whole = row, len(args[0]) - row - 1
        return trial(simplest(st.tuples(st.integers(0, whole[0]), st.integers(0, whole[1])), trial, 20) or whole)


def shrink(
    task: PointTask, subject: Subject, cause: Cause, witness: Witness, site: Site | None = None
) -> Witness | None:
    """None if the fault does not show on this machine. It stays at its `site`, so that it does not become another."""
    point = args_of([witness.args])
    home = next((block for block in task.blocks() if same_points(block.args, point).any()), None)

    def block_at(args: Args) -> Block | None:
        if site and len(args[0]) == 1 and cause not in LETHAL and not touch(site.spans, spans_of(args)):
            return None
        if block := task.block_at(args):
            return block
        places = [same_points(home.args, take(args, [row])) for row in range(len(args[0]))] if home else []
        return home.part(np.argmax(places, axis=1)) if home and np.any(places, axis=1).all() else None

    shrinker = Shrinker(block_at, subject, cause, witness)
    if (found := shrinker.shrink(task.scope.dtype)) or not home or witness.message:
        return found
    rows = np.flatnonzero(subject.acceptance(home).judgeable)
    position = int(np.argmax(same_points(take(home.args, rows), point)))
    start = position - position % BATCH
    return shrinker.shrink_batch(take(home.args, rows[start : start + BATCH]), position - start)
