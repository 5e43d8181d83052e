"""`agreement`: two backends against each other, on points of the values' regions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from conformance.backends.protocol import Backend
from conformance.checks import values
from conformance.checks.outputs import Outputs
from conformance.checks.task import Scope, Subject, Task
from conformance.dtypes.dtype import Floats, identical
from conformance.dtypes.numbers import exact_text
from conformance.judge.judgement import NO_EDGE, Block
from conformance.judge.scoring import score
from conformance.judge.tally import point_at
from conformance.oracle.arb import Enclosure
from conformance.oracle.settle import Kind
from conformance.results.records import Agreement, Cell, Fault, Witness
from conformance.spec.checks import agreement_limit
from conformance.spec.tolerance import Limit, pick_limit


@dataclass(frozen=True, eq=False)
class AgreementTask(Task):
    check = "agreement"
    own: Backend
    peer: Backend
    regions: Sequence[values.ValuesTask]

    @property
    def limit(self) -> Limit:
        agreement, names = self.scope.spec.agreement, (self.own.name, self.peer.name)
        pairs = [agreement.pairs.get("/".join(pair)) for pair in (names, names[::-1])]
        return pick_limit([*pairs, agreement.tolerance], self.scope.dtype.name, agreement_limit(self.scope.dtype))

    def applies_to(self, backend: Backend) -> bool:
        return backend is self.own

    def skip_reason(self) -> str | None:
        return self.limit.skip

    def unsupported_reason(self, backend: Backend) -> str | None:
        return super().unsupported_reason(backend) or super().unsupported_reason(self.peer)

    def needs(self) -> list[tuple[Backend, Task]]:
        return [(backend, region) for backend in (self.own, self.peer) for region in self.regions]

    def run(self, subject: Subject) -> Cell:
        assert subject.outputs
        comparison = _Comparison(self.own.name, self.peer.name, self.limit)
        for region in self.regions:
            own, peer = (subject.outputs.load(region.id(backend.name)) for backend in (self.own, self.peer))
            if not own or not peer:
                name = self.peer.name if own else self.own.name
                return self.cell(self.own, verdict="error", reason=f"{name} gave no results to compare")
            comparison.add(next(region.blocks()), own, peer)
        return self.cell(self.own, **comparison.fields())


@dataclass
class _Comparison:
    own: str
    peer: str
    limit: Limit
    counts: dict[str, int] = field(default_factory=lambda: dict.fromkeys(("identical", "nearer", "peer_nearer"), 0))
    points: int = 0
    not_run: int = 0
    failing: int = 0
    worst: Witness | None = None
    worst_failing: Witness | None = None

    def add(self, block: Block, own: Outputs, peer: Outputs) -> None:
        truth, both = block.truth[own.rows], own.returned & peer.returned
        same = identical(own.got, peer.got)
        # Each is scored against the other, so that the verdict does not depend on which of them is the peer.
        there, back = (
            score(a, Enclosure.of_floats(b, truth.dtype), self.limit)
            for a, b in ((own.got, peer.got), (peer.got, own.got))
        )
        gap = np.minimum(np.abs(there.error), np.abs(back.error))
        # Two right answers may be far apart: at an ill-conditioned point, a pole or an edge, or when one is flushed.
        has_latitude = (truth.kind != Kind.VALUE) | (block.edge_index[own.rows] != NO_EDGE)[:, None]
        has_latitude |= own.flushed | peer.flushed | (bool(block.limit.conditioned) and not self.limit.exact)
        excused = own.passed & peer.passed & has_latitude
        failed = both & ~(there.passed | back.passed | excused)
        self.points += len(both)
        self.not_run += int((~both.all(axis=1) & block.judgeable[own.rows]).sum())
        self.failing += int(failed.any(axis=1).sum())
        own_error, peer_error = (np.abs(side.error).max(axis=1) for side in (own, peer))
        for name, rows in (
            ("identical", same.all(axis=1)),
            ("nearer", own_error < peer_error),
            ("peer_nearer", peer_error < own_error),
        ):
            self.counts[name] += int((rows & both.all(axis=1)).sum())
        counted = both & (there.passed | back.passed | failed)
        self.worst = self._worse(self.worst, block, own, peer, np.where(counted, gap, -1))
        self.worst_failing = self._worse(self.worst_failing, block, own, peer, np.where(failed, gap, -1))

    def _worse(self, old: Witness | None, block: Block, own: Outputs, peer: Outputs, gap: Floats) -> Witness | None:
        place = np.unravel_index(np.argmax(gap), gap.shape)
        if gap[place] < 0 or (old and gap[place] <= (old.ulp or 0)):
            return old
        row, output, theirs = int(own.rows[place[0]]), int(place[1]), exact_text(peer.got[place])
        mine, other = abs(own.error[place]), abs(peer.error[place])
        side = "neither" if mine == other else self.own if mine < other else self.peer
        return Witness(
            args=point_at(block.args, row),
            got=exact_text(own.got[place]),
            want=block.truth_at(row).text(0, output),
            ulp=float(gap[place]),
            output=output if block.scope.definition.outputs else None,
            message=f"{self.peer} gives {theirs}, and {side} is nearer the truth",
            details={
                "peer_got": theirs,
                "attributes": dict(block.attributes),
                "limit": self.limit.model_dump(exclude_defaults=True),
            },
        )

    def fields(self) -> dict[str, Any]:
        if not self.worst:
            return {"verdict": "skipped", "reason": "no point came back from both backends", "points": self.points}
        fault = self.worst_failing and Fault(
            count=self.failing, max_ulp=self.worst_failing.ulp or 0, witness=self.worst_failing
        )
        return {
            "verdict": "fail" if fault else "pass",
            "limit": str(self.limit),
            "points": self.points,
            "not_run": self.not_run,
            "failing": self.failing,
            "max_ulp": self.worst.ulp,
            "worst": self.worst_failing or self.worst,
            "causes": {"disagrees": self.failing} if fault else {},
            "faults": {"disagrees": fault} if fault else {},
            "agreement": Agreement(peer=self.peer, **self.counts),
        }


def plan(scope: Scope) -> Iterator[AgreementTask]:
    """For each pair a `core` and a `wide` cell. They belong to the first backend of the pair."""
    regions = [task for task in values.plan(scope) if not task.skip_reason()] if scope.pairs else []
    for own, peer in scope.pairs:
        for core, name in ((True, "core"), (False, "wide")):
            if chosen := [task for task in regions if task.core == core]:
                yield AgreementTask(scope, f"{peer.name}-{name}", core, own, peer, chosen)
