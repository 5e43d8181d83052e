"""`agreement`: two backends against each other, on points of the values' regions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from conformance.backends.protocol import Backend
from conformance.checks import values
from conformance.checks.kept_results import KeptResults, ResultStore
from conformance.checks.task import Task
from conformance.dtypes.dtype import Floats, Mask, identical
from conformance.dtypes.numbers import exact_text
from conformance.judge.block import Block
from conformance.judge.claims import gap_limit
from conformance.judge.harm import is_ill_conditioned
from conformance.judge.scope import Scope
from conformance.judge.scoring import Clause, score
from conformance.judge.tally import Tally
from conformance.judge.witness import point_at, truth_text
from conformance.ops.signature import take
from conformance.oracle.enclosure import Enclosure
from conformance.results.details import AgreementDetails, GapLimit
from conformance.results.faults import HARMS, ZONES, Site, Witness
from conformance.results.point_sets import digest_of
from conformance.results.records import Agreement, Cell
from conformance.results.sites import site_of, zones_of
from conformance.spec.tolerance import Limit

Pairs = Sequence[tuple[Backend, Backend]]


@dataclass(frozen=True, eq=False)
class AgreementTask(Task):
    """It runs after the tasks whose results it compares, and without a worker."""

    own: Backend
    peer: Backend
    regions: Sequence[values.ValuesTask]

    @property
    def limit(self) -> Limit:
        return gap_limit(self.scope, self.own.name, self.peer.name)

    def applies_to(self, backend: Backend) -> bool:
        return backend is self.own

    def skip_reason(self) -> str | None:
        return self.limit.skip

    def unsupported_reason(self, backend: Backend) -> str | None:
        return super().unsupported_reason(backend) or super().unsupported_reason(self.peer)

    def needs(self) -> list[tuple[Backend, Task]]:
        return [(backend, region) for backend in (self.own, self.peer) for region in self.regions]

    def compare(self, store: ResultStore) -> Cell:
        comparison = _Comparison(self.own.name, self.peer.name, self.limit)
        for region in self.regions:
            own, peer = (store.load(region.id(backend.name)) for backend in (self.own, self.peer))
            if not own or not peer:
                name = self.peer.name if own else self.own.name
                return self.cell(self.own, verdict="error", reason=f"{name} gave no results to compare")
            comparison.add(next(region.blocks()), own, peer)
        if not (tally := comparison.tally).worst:
            reason = "no point came back from both backends"
            return self.cell(self.own, verdict="skipped", reason=reason, points=tally.points)
        digest = digest_of(str(self.limit), [(region.name, region.claim.points.count) for region in self.regions])
        shares = Agreement(peer=self.peer.name, **comparison.shares)
        return self.cell(self.own, **tally.fields(), limit=str(self.limit), agreement=shares, digest=digest)


@dataclass
class _Comparison:
    own: str
    peer: str
    limit: Limit
    tally: Tally = field(default_factory=Tally)
    shares: Counter[str] = field(default_factory=Counter)

    def add(self, block: Block, own: KeptResults, peer: KeptResults) -> None:
        both, dtype = own.returned & peer.returned, block.scope.dtype
        # Each is scored against the other, so that the verdict does not depend on which of them is the peer.
        there, back = (
            score(a, Enclosure.of_floats(b, dtype), [Clause(self.limit)])
            for a, b in ((own.got, peer.got), (peer.got, own.got))
        )
        gap, are_close = np.minimum(np.abs(there.error), np.abs(back.error)), there.passed | back.passed
        has_latitude = own.has_latitude | peer.has_latitude | (own.conditioned & (not self.limit.exact))
        failed = both & ~are_close & ~(own.passed & peer.passed & has_latitude)
        self.tally.add_cases(len(both))
        self.tally.not_run += int((own.missing | peer.missing).any(axis=1).sum())
        own_error, peer_error = (np.abs(side.error).max(axis=1) for side in (own, peer))
        for name, rows in (
            ("identical", identical(own.got, peer.got).all(axis=1)),
            ("nearer", own_error < peer_error),
            ("peer_nearer", peer_error < own_error),
        ):
            self.shares[name] += int((rows & both.all(axis=1)).sum())
        if (counted := (both & are_close) | failed).any():
            self.tally.see(self._widest(block, own, peer, gap, counted))
        if failed.any():
            witness, site = self._widest(block, own, peer, gap, failed), self._gravest(block, own, peer, gap, failed)
            self.tally.add_fault("disagrees", site.count, witness, [site])

    def _gravest(self, block: Block, own: KeptResults, peer: KeptResults, gap: Floats, failed: Mask) -> Site:
        """A gap does the harm of the worse of its two results, and is a near miss where both pass."""
        harm = np.where(own.passed & peer.passed, HARMS.index("near"), np.maximum(own.harm, peer.harm))
        zones = zones_of(take(block.args, own.rows), block.scope.dtype)[:, None]
        rank = np.where(failed, 2 * harm + ((zones == ZONES.index("moderate")) & ~own.special), -1)
        gravest = rank == rank.max()
        witness = self._widest(block, own, peer, gap, gravest)
        places, outputs = np.nonzero(gravest)
        is_special = (own.special & peer.special)[gravest].all() or is_ill_conditioned(
            block, own.rows[places], outputs[0]
        )
        traits = {"harm": HARMS[harm[gravest][0]], "special": bool(is_special), "witness": witness}
        count = int(failed.any(axis=1).sum())
        return site_of("disagrees", witness, block.scope.dtype.name).model_copy(update=traits | {"count": count})

    def _widest(self, block: Block, own: KeptResults, peer: KeptResults, gap: Floats, among: Mask) -> Witness:
        place = np.unravel_index(np.argmax(np.where(among, gap, -1)), gap.shape)
        row, output, theirs = int(own.rows[place[0]]), int(place[1]), exact_text(peer.got[place])
        mine, other = abs(own.error[place]), abs(peer.error[place])
        side = "neither" if mine == other else self.own if mine < other else self.peer
        limit = GapLimit(**self.limit.model_dump(exclude_defaults=True))
        return Witness(
            args=point_at(block.args, row),
            got=exact_text(own.got[place]),
            want=truth_text(block, row, output),
            ulp=float(gap[place]),
            output=output if block.scope.signature.result.core else None,
            message=f"{self.peer} gives {theirs}, and {side} is nearer the truth",
            details=AgreementDetails(peer_got=theirs, attributes=dict(block.attributes), limit=limit),
        )


def plan(scope: Scope, pairs: Pairs) -> Iterator[AgreementTask]:
    """For each pair a `core` and a `wide` cell. They belong to the first backend of the pair."""
    regions = [task for task in values.plan(scope) if not task.skip_reason()] if pairs else []
    for own, peer in pairs:
        for core, name in ((True, "core"), (False, "wide")):
            if chosen := [task for task in regions if task.core == core]:
                yield AgreementTask(scope, "agreement", f"{peer.name}-{name}", core, own, peer, chosen)
