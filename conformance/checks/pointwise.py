"""The course that checks of single points share: evaluate, judge, tally, replay the baseline's witnesses."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.checks.kept_results import KeptResults
from conformance.checks.precedents import precedents_of
from conformance.checks.subject import Subject
from conformance.checks.task import KernelTask
from conformance.dtypes.dtype import Mask
from conformance.judge.binning import ErrorBins
from conformance.judge.block import Block
from conformance.judge.judgement import Judgement
from conformance.judge.places import Places, nearness_order
from conformance.judge.tally import Tally
from conformance.judge.witness import args_of
from conformance.ops.signature import Args
from conformance.results.baseline import Known
from conformance.results.faults import LETHAL, Cause
from conformance.results.point_sets import MAX_POINTS, as_mask, digest_of
from conformance.results.records import Cell, EdgeRow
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
        tally, bins, places, rows, digest = Tally(), ErrorBins(), Places(), None, None
        unseen = witnesses = {cause: args_of(f.batch or [f.at]) for cause, f in subject.known.faults.items()}
        for number, block in enumerate(self.blocks()):
            digest = digest or self._digest(block)
            is_given_up = tally.has_culprit
            known = self._known_culprit(subject.known, block, places.points, digest)
            judgement = subject.observe(block, known, np.arange(0) if is_given_up else None)
            has_failures = not judgement.scores.passed.all()
            tally.add(
                judgement, precedents=precedents_of(subject, block, places.points, digest) if has_failures else None
            )
            bins.add(judgement)
            places.add(judgement, is_given_up)
            if subject.store and not number:
                subject.store.save(self.id(subject.backend.name), KeptResults.of(judgement))
            if (more := self.edge_rows(judgement)) is not None:
                rows = [*(rows or []), *more][:MAX_EDGE_ROWS]
            tried = LETHAL if known and known.args is not None else ()
            unseen = {cause: args for cause, args in unseen.items() if not (cause in tried or _holds(block, args))}
        if subject.known.digest not in (None, digest):  # no other point can show that a known error has grown
            unseen = unseen | {cause: args for cause, args in witnesses.items() if cause in tally.faults}
        if not tally.has_culprit:
            for cause, args in unseen.items():
                self._replay(cause, args, subject, tally)
        fields = tally.fields()
        fields |= places.fields(fields["faults"]) | {"digest": digest, "profile": bins.profile(), "rows": rows}
        return self.cell(subject.backend, **fields, **self.description())

    def _digest(self, first: Block) -> str:
        """The first block stands for all. It is the same on every backend."""
        limits = [str(clause.limit) for clause in first.clauses or ()]
        answers = [
            self.scope.edges[line].edge.answers for line in np.unique([] if first.lines is None else first.lines)
        ]
        return digest_of(*first.args, limits, answers, sorted(first.attributes.items()))

    def _known_culprit(self, known: Known, block: Block, start: int, digest: str) -> KnownCulprit | None:
        """For the block that begins at the cell's point `start`."""

        def ran_but_for(left_out: str) -> Mask | None:
            if digest != known.digest or start + len(block) > MAX_POINTS:
                return None
            ran = np.ones(len(block), bool)
            if left_out:
                ran[nearness_order(block.args)] = ~as_mask(left_out, start + len(block))[start:]
            return ran

        for fault in (known.faults[cause] for cause in LETHAL if cause in known.faults):
            args = args_of(fault.batch or [fault.at])
            ran = ran_but_for(fault.left_out) if fault.failing.points <= MAX_POINTS else None
            is_here = not start and self._witness_block(args) if ran is None else not ran.all()
            if is_here or _holds(block, args):
                return KnownCulprit(args, max(fault.length or 1, len(args[0])), ran)
        ran = ran_but_for(known.slow)
        return None if ran is None else KnownCulprit(None, 0, ran)

    def _witness_block(self, args: Args) -> Block | None:
        return self.block_at(tuple(map(self.scope.dtype.round, args))) if self.scope.signature.fits(args) else None

    def _replay(self, cause: Cause, args: Args, subject: Subject, tally: Tally) -> None:
        """A witness that is not among the points still shows whether its fault is there."""
        if not (block := self._witness_block(args)):
            return
        alone = Tally()
        alone.add(subject.observe(block))
        for found, fault in alone.faults.items():
            tally.faults.setdefault(found, fault.model_copy(update={"replayed": True}))
        if cause in alone.faults and not tally.faults[cause].replayed:
            tally.faults[cause].at_witness = alone.faults[cause].max_ulp


def _holds(block: Block, args: Args) -> bool:
    return len(args) == len(block.args) and bool(same_points(block.args, args).any())
