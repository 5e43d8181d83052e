"""What is required of one backend at any point: the spec's claims on its device, and its own declarations.

Regions may overlap. Each is a claim of its own, so a point conforms if it meets all that speak of it. A skipped
region claims nothing. An edge with an `is` rules its points wherever they turn up, and the last such edge wins.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from conformance.backends.protocol import Backend, DocumentedLimit, resolved
from conformance.dtypes.dtype import Mask
from conformance.dtypes.numbers import Number
from conformance.judge.acceptance import NO_EDGE, Acceptance
from conformance.judge.block import Block
from conformance.judge.claims import Claim
from conformance.judge.scope import Scope
from conformance.judge.scoring import Clause, Clauses
from conformance.spec.inputs.regions import Edge
from conformance.spec.tolerance import Limit

Membership = Callable[[Claim], Mask]
"""Which of the points in question a claim speaks of."""


@dataclass(frozen=True)
class Contract:
    scope: Scope
    backend: Backend

    @property
    def flushes(self) -> bool:
        return bool(self.backend.flushes_subnormals(self.scope.device, self.scope.dtype.name))

    def acceptance(self, block: Block) -> Acceptance:
        def holds(claim: Claim) -> Mask:
            return claim.holds(block.args, block.attributes)

        ruling = self.ruling_edges(holds, len(block))
        claimed = block.clauses or self.claimed(holds, len(block))
        answers = {line: self.answers(self.scope.edges[line].edge) for line in set(ruling[ruling != NO_EDGE].tolist())}
        return Acceptance(self, block, claimed, self.overruled(claimed, ruling), ruling, answers, self._refused(block))

    def claimed(self, holds: Membership, count: int) -> Clauses:
        """The limit of every claim that speaks of a point, or else the op's own."""
        claims, default = [*self.scope.regions, *self.scope.edges], self.scope.default_limit
        if all(claim.limit == default for claim in claims):
            return [Clause(default)]
        masks: dict[Limit, Mask] = {default: np.zeros(count, bool)}
        open_points = np.ones(count, bool)
        for claim in sorted(claims, key=lambda claim: bool(claim.limit.skip)):
            held = holds(claim) & open_points if claim.limit.skip else holds(claim)
            masks[claim.limit] = masks.get(claim.limit, False) | held
            open_points &= ~held
        masks[default] |= open_points
        return [Clause(limit, where) for limit, where in masks.items() if where.any()]

    def ruling_edges(self, holds: Membership, count: int) -> NDArray[np.intp]:
        """For each point, an index into `scope.edges`."""
        ruling = np.full(count, NO_EDGE)
        for line, claim in enumerate(self.scope.edges):
            if claim.edge.gives_answers:
                ruling[holds(claim)] = line
        return ruling

    def overruled(self, claimed: Clauses, ruling: NDArray[np.intp]) -> Clauses:
        """A ruling edge that has a limit of its own replaces all others."""
        own = [
            Clause(claim.limit, ruling == line)
            for line, claim in enumerate(self.scope.edges)
            if (claim.edge.tolerance or self.scope.device in claim.edge.devices) and line in ruling
        ]
        if not own:
            return claimed
        rest = ~np.logical_or.reduce([np.asarray(where) for _, where in own])
        others = [Clause(limit, rest if where is None else where & rest) for limit, where in claimed]
        return [clause for clause in (*others, *own) if np.any(clause.where)]

    def answers(self, edge: Edge) -> tuple[Number, ...]:
        convention = self.backend.conventions.get(edge.convention or "")
        return (convention.answer,) if convention else edge.answers

    def documented(self, block: Block) -> Iterator[tuple[DocumentedLimit, Mask]]:
        scope, kind = self.scope, "gradients" if self.scope.differentiation else "values"
        binding = self.backend.binding(scope.spec.op, scope.dtype.name, scope.device)
        for limit in binding.documented if binding else ():
            if limit.bound is None and limit.holds_for(kind, scope.dtype.name, scope.device):
                yield limit, limit.where(*block.args) if limit.where else np.ones(len(block), bool)

    def _refused(self, block: Block) -> Mask:
        scope = self.scope
        binding = self.backend.binding(scope.spec.op, scope.dtype.name, scope.device)
        if not binding or not binding.refuses:
            return np.zeros(len(block), bool)
        return resolved(binding.refuses, {"np": np})(*block.args)
