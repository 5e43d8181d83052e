"""`values`: each region's points against the truth."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from conformance.checks.pointwise import PointTask
from conformance.checks.task import Scope
from conformance.judge.judgement import Block
from conformance.oracle.fits.enclosing import WORTHWHILE_POINTS
from conformance.spec.inputs.points import Args, Points
from conformance.spec.inputs.regions import Region
from conformance.spec.tolerance import Limit


@dataclass(frozen=True, eq=False)
class ValuesTask(PointTask):
    check = "values"
    region: Region
    points: Points

    @property
    def limit(self) -> Limit:
        return self.scope.spec.limit(self.region, self.scope.dtype.name, self.scope.device)

    def skip_reason(self) -> str | None:
        return self.limit.skip

    def block(self, args: Args) -> Block:
        return Block(self.scope, args, self.scope.spec.attributes | self.region.attributes, self.limit)

    def blocks(self) -> Iterator[Block]:
        blocks = map(self.block, self.points.blocks(self.scope.seed, self.name))
        return (replace(block, fitted=True) for block in blocks) if self._fits_pay() else blocks

    def _fits_pay(self) -> bool:
        """They decide every verdict only under a limit of whole half ULPs."""
        spec, ulp = self.scope.spec, self.limit.ulp
        is_plain = len(spec.args) == 1 and not (spec.vectors or spec.integers or self.scope.definition.outputs)
        is_large = self.scope.dtype.name == "float32" and self.points.count >= WORTHWHILE_POINTS
        return is_plain and is_large and ulp is not None and (2 * ulp).is_integer()

    def block_at(self, args: Args) -> Block | None:
        return self.block(args) if self.points.covers(args).all() else None


def plan(scope: Scope) -> Iterator[ValuesTask]:
    for name, region in scope.spec.regions.items():
        if points := Points.of(scope.spec, region, scope.dtype, scope.samples):
            yield ValuesTask(scope, name, region.core, region, points)
