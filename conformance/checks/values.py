"""`values`: each region's points against the truth."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from conformance.checks.pointwise import PointTask
from conformance.judge.block import Block
from conformance.judge.claims import Claim
from conformance.judge.scope import Scope
from conformance.judge.scoring import Clause
from conformance.ops.signature import Args
from conformance.oracle.arb import truth_of
from conformance.oracle.fits.enclosing import fits_pay, fitted_truth


@dataclass(frozen=True, eq=False)
class ValuesTask(PointTask):
    claim: Claim

    def skip_reason(self) -> str | None:
        return self.claim.limit.skip

    def description(self) -> dict[str, Any]:
        claim = self.claim
        is_whole = not claim.points.is_sampled
        return {"limit": str(claim.limit), "attributes": dict(claim.attributes) or None, "exhaustive": is_whole or None}

    def blocks(self) -> Iterator[Block]:
        scope, claim = self.scope, self.claim
        enclose = fitted_truth if fits_pay(scope.signature, scope.dtype, claim.points.count) else truth_of
        for args in claim.points.blocks(scope.seed, self.name):
            yield Block(scope, args, claim.attributes, [Clause(claim.limit)], enclose=enclose)

    def block_at(self, args: Args) -> Block | None:
        claim = self.claim
        is_own = claim.holds(args, claim.attributes).all()
        return Block(self.scope, args, claim.attributes, [Clause(claim.limit)]) if is_own else None


def everyday_region(scope: Scope) -> Claim | None:
    """Where checks that need just some points of the op draw them."""
    usable = [claim for claim in scope.regions if claim.points.is_sampled and not claim.limit.skip]
    chosen = scope.spec.shapes.region
    return min(
        usable, key=lambda each: (each.name != chosen, not each.inputs.core, each.limit.is_relative), default=None
    )


def plan(scope: Scope) -> Iterator[ValuesTask]:
    return (ValuesTask(scope, "values", claim.name, claim.inputs.core, claim) for claim in scope.regions)
