"""The course that checks of single points share: evaluate, judge, tally, replay the baseline's witnesses."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.checks.outputs import Outputs, kept_rows
from conformance.checks.task import Subject, Task
from conformance.dtypes.dtype import Mask
from conformance.judge.judgement import Block, Judgement, judge
from conformance.judge.tally import Tally, args_of
from conformance.results.records import LETHAL, Cause, Cell
from conformance.runtime.narrowing import Evaluation, KnownCulprit, Rows, evaluate, same_points
from conformance.spec.inputs.points import Args


def observe(block: Block, subject: Subject, known: KnownCulprit | None = None, rows: Rows | None = None) -> Judgement:
    """Put a block through the backend, and judge what comes back. By default, all `rows` that can be judged."""
    rows = np.flatnonzero(block.judgeable) if rows is None else rows
    outputs = block.truth.kind.shape[1]
    if subject.backend.is_oracle:
        return judge(block, Evaluation.of(block.truth.rounded), subject.backend)
    refused = refused_points(block, subject)
    if len(rows := rows[~refused[rows]]):
        call = subject.caller(block.scope, block.attributes, outputs)
        evaluation = evaluate(call, block.args, rows, known)
    else:
        evaluation = Evaluation.empty(len(block), outputs)
    evaluation.refused = refused
    return judge(block, evaluation, subject.backend)


def refused_points(block: Block, subject: Subject) -> Mask:
    source = subject.kernel(block.scope, block.attributes).binding.refuses
    test = eval(source, {"np": np}) if isinstance(source, str) else source
    return test(*block.args) if test else np.zeros(len(block), bool)


@dataclass(frozen=True, eq=False)
class PointTask(Task):
    @abstractmethod
    def blocks(self) -> Iterator[Block]: ...

    @abstractmethod
    def block_at(self, args: Args) -> Block | None:
        """These points as this cell would judge them, or None if they do not belong to it."""

    def details(self, judgement: Judgement, subject: Subject) -> dict[str, Any]:
        """Further fields of the cell, from its first block."""
        return {}

    def prepare(self) -> None:
        _ = self.scope.dtype.numpy  # its import is slow, and may as well overlap the framework's
        for block in self.blocks():
            _ = block.truth

    def run(self, subject: Subject) -> Cell:
        tally, details = Tally(), None
        unseen = {cause: args_of([fault.at]) for cause, fault in subject.known.items() if cause not in LETHAL}
        for block in self.blocks():
            known = None if details else self._known_culprit(subject, block)
            judgement = observe(block, subject, known, np.arange(0) if tally.has_culprit else None)
            tally.add(judgement)
            if subject.outputs and not details:
                subject.outputs.save(self.id(subject.backend.name), _kept_outputs(judgement))
            details = details or {
                "limit": str(block.limit),
                "attributes": dict(block.attributes) or None,
                **self.details(judgement, subject),
            }
            unseen = {cause: args for cause, args in unseen.items() if not _holds(block, args)}
        if not tally.has_culprit:
            for cause, args in unseen.items():
                self._replay(cause, args, subject, tally)
        return self.cell(subject.backend, **tally.fields(), **(details or {}))

    def _known_culprit(self, subject: Subject, block: Block) -> KnownCulprit | None:
        for fault in (subject.known[cause] for cause in LETHAL if cause in subject.known):
            args = args_of(fault.batch or [fault.at])
            if _holds(block, args) or self._witness_block(args):
                return KnownCulprit(args, max(fault.length or 1, len(args[0])), fault.not_run / fault.failing.points)
        return None

    def _witness_block(self, args: Args) -> Block | None:
        spec = self.scope.spec
        if [values.ndim for values in args] != [1 + (name in spec.vectors) for name in spec.args]:
            return None
        return self.block_at(tuple(map(self.scope.dtype.round, args)))

    def _replay(self, cause: Cause, args: Args, subject: Subject, tally: Tally) -> None:
        """A witness that is not among the points still shows whether its fault is there."""
        if cause in tally.faults or not (block := self._witness_block(args)):
            return
        alone = Tally()
        alone.add(observe(block, subject))
        for found, fault in alone.faults.items():
            tally.faults.setdefault(found, fault.model_copy(update={"replayed": True}))


def _kept_outputs(judgement: Judgement) -> Outputs:
    scores, evaluation = judgement.scores, judgement.evaluation
    rows = kept_rows(*evaluation.got.shape)
    returned = np.broadcast_to((judgement.judged & evaluation.returned)[:, None], evaluation.got.shape)
    return Outputs(
        rows, *(each[rows] for each in (evaluation.got, scores.error, scores.passed, judgement.flushed, returned))
    )


def _holds(block: Block, args: Args) -> bool:
    return len(args) == len(block.args) and bool(same_points(block.args, args).any())
