"""The course that checks of single points share: evaluate, judge, tally, replay the baseline's witnesses."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.checks.kept_results import KeptResults
from conformance.checks.subject import Subject
from conformance.checks.task import KernelTask
from conformance.judge.binning import ErrorBins
from conformance.judge.block import Block
from conformance.judge.judgement import Judgement
from conformance.judge.tally import Tally
from conformance.judge.witness import args_of
from conformance.ops.signature import Args
from conformance.results.records import LETHAL, Cause, Cell, EdgeRow
from conformance.runtime.evaluation import KnownCulprit
from conformance.runtime.narrowing import same_points

MAX_EDGE_ROWS = 2048


@dataclass(frozen=True, eq=False)
class PointTask(KernelTask):
    @abstractmethod
    def blocks(self) -> Iterator[Block]: ...

    @abstractmethod
    def block_at(self, args: Args) -> Block | None:
        """These points as this cell would judge them, or None if they do not belong to it."""

    @abstractmethod
    def description(self) -> dict[str, Any]:
        """The fields of the cell that say what it tests, such as its limit."""

    def edge_rows(self, judgement: Judgement) -> list[EdgeRow] | None:
        return None

    def prepare(self) -> None:
        _ = self.scope.dtype.numpy  # its import is slow, and may as well overlap the framework's
        for block in self.blocks():
            _ = block.truth

    def run(self, subject: Subject) -> Cell:
        tally, bins, rows = Tally(), ErrorBins(), None
        unseen = {cause: args_of([fault.at]) for cause, fault in subject.known.items() if cause not in LETHAL}
        for number, block in enumerate(self.blocks()):
            known = None if number else self._known_culprit(subject, block)
            judgement = subject.observe(block, known, np.arange(0) if tally.has_culprit else None)
            tally.add(judgement)
            bins.add(judgement)
            if subject.store and not number:
                subject.store.save(self.id(subject.backend.name), KeptResults.of(judgement))
            if (more := self.edge_rows(judgement)) is not None:
                rows = [*(rows or []), *more][:MAX_EDGE_ROWS]
            unseen = {cause: args for cause, args in unseen.items() if not _holds(block, args)}
        if not tally.has_culprit:
            for cause, args in unseen.items():
                self._replay(cause, args, subject, tally)
        return self.cell(subject.backend, **tally.fields(), **self.description(), profile=bins.profile(), rows=rows)

    def _known_culprit(self, subject: Subject, block: Block) -> KnownCulprit | None:
        for fault in (subject.known[cause] for cause in LETHAL if cause in subject.known):
            args = args_of(fault.batch or [fault.at])
            if _holds(block, args) or self._witness_block(args):
                return KnownCulprit(args, max(fault.length or 1, len(args[0])), fault.not_run / fault.failing.points)
        return None

    def _witness_block(self, args: Args) -> Block | None:
        return self.block_at(tuple(map(self.scope.dtype.round, args))) if self.scope.signature.fits(args) else None

    def _replay(self, cause: Cause, args: Args, subject: Subject, tally: Tally) -> None:
        """A witness that is not among the points still shows whether its fault is there."""
        if cause in tally.faults or not (block := self._witness_block(args)):
            return
        alone = Tally()
        alone.add(subject.observe(block))
        for found, fault in alone.faults.items():
            tally.faults.setdefault(found, fault.model_copy(update={"replayed": True}))


def _holds(block: Block, args: Args) -> bool:
    return len(args) == len(block.args) and bool(same_points(block.args, args).any())
