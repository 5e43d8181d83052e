"""`gradients`: first derivatives in both modes, and second derivatives, on the values' regions."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.backends.protocol import Backend, Differentiation
from conformance.checks.pointwise import PointTask
from conformance.checks.task import LeftOut, Task
from conformance.dtypes.dtype import Mask
from conformance.judge.block import Block
from conformance.judge.claims import LEFT_OUT, Claim
from conformance.judge.scope import Scope
from conformance.judge.scoring import Clause
from conformance.ops.definition import definition_of
from conformance.ops.signature import Args, joined, take
from conformance.oracle.arb import truth_of
from conformance.oracle.settle import Kind
from conformance.results.records import Derivative
from conformance.spec.checks import GradientRegion
from conformance.spec.inputs.points import Points

INCOMING = -0.75
EDGE_BINADES = 32
SHARED_CALL_REGIONS = 16
"""A region with more than this many times the usual points gets calls of its own."""


def ways(position: int, second: bool) -> list[Differentiation]:
    first = [Differentiation((position,), "reverse", INCOMING), Differentiation((position,), "forward", INCOMING)]
    return [*first, *[Differentiation((position, position), "reverse", INCOMING)] * second]


def has_derivative(scope: Scope, args: Args, attributes: Mapping[str, Any]) -> Mask:
    """Not where the spec says so, nor where the op's own result is not finite: nobody goes on from there."""
    values = truth_of(definition_of(scope.spec.op), args, scope.dtype, attributes)
    defined = np.asarray((np.isfinite(values.rounded) & (values.kind != Kind.UNDECIDED)).all(axis=1))
    for edge in scope.spec.gradients.undefined:
        if points := Points.of(scope.spec, edge, scope.dtype):
            defined &= ~points.covers(args)
    return defined


@dataclass(frozen=True, eq=False)
class GradientsTask(PointTask):
    claims: Sequence[Claim]
    """They share their limit and attributes."""

    def applies_to(self, backend: Backend) -> bool:
        return not _why_none(self.scope, backend)

    def skip_reason(self) -> str | None:
        return self.claims[0].limit.skip

    def unsupported_reason(self, backend: Backend) -> str | None:
        assert self.scope.differentiation
        return super().unsupported_reason(backend) or backend.lacks(self.scope.spec.op, self.scope.differentiation)

    def description(self) -> dict[str, Any]:
        how, claim = self.scope.differentiation, self.claims[0]
        assert how
        names = [self.scope.spec.args[position] for position in how.positions]
        derivative = Derivative(args=names, mode=how.mode, incoming=how.incoming)
        return {"limit": str(claim.limit), "attributes": dict(claim.attributes) or None, "derivative": derivative}

    def blocks(self) -> Iterator[Block]:
        """Regions share a call where their vector lengths allow it."""
        groups: dict[str, list[Args]] = defaultdict(list)
        for claim in self.claims:
            for args in claim.points.blocks(self.scope.seed, f"gradients/{claim.name}"):
                if not claim.points.is_sampled:  # an edge table's extremes are for the values
                    args = take(args, np.all([_is_moderate(values) for values in args], axis=0))
                if len(args[0]) > self.scope.spec.gradients.samples * SHARED_CALL_REGIONS:
                    yield from self._where_defined(args)
                else:
                    groups[repr(claim.points.core_shapes)].append(args)
        for group in groups.values():
            yield from self._where_defined(joined(group))

    def _where_defined(self, args: Args) -> Iterator[Block]:
        claim = self.claims[0]
        if len(args[0]) and (defined := has_derivative(self.scope, args, claim.attributes)).any():
            yield Block(self.scope, take(args, defined), claim.attributes, [Clause(claim.limit)])

    def block_at(self, args: Args) -> Block | None:
        if not any(claim.holds(args, claim.attributes).all() for claim in self.claims):
            return None
        return next((block for block in self._where_defined(args) if len(block) == len(args[0])), None)


def _is_moderate(values: np.ndarray) -> np.ndarray:
    return (np.abs(np.frexp(values)[1]) < EDGE_BINADES).reshape(len(values), -1).all(axis=1)


def _why_none(scope: Scope, backend: Backend) -> str | None:
    """Why no gradient at all is judged in this dtype."""
    dtypes = scope.spec.gradients.dtypes
    if scope.dtype.name not in dtypes:
        points = " at single points" * bool(scope.spec.arrays.gradients)
        return f"the spec's gradients{points} are for {' and '.join(dtypes) or 'no dtype'} only"
    if backend.compiles_slowly and scope.dtype.name != dtypes[0]:
        return f"{backend.name} compiles slowly, so its gradients are judged in {dtypes[0]} only"
    return None


@dataclass(frozen=True, eq=False)
class _GradientsLeftOut(LeftOut):
    def unsupported_reason(self, backend: Backend) -> str | None:
        op, position = self.scope.spec.op, self.scope.spec.args.index(self.scope.spec.differentiable[0])
        has_none = not (backend.pullback or backend.pushforward)
        return super().unsupported_reason(backend) or (
            backend.lacks(op, ways(position, False)[0]) if has_none else None
        )


def plan(scope: Scope) -> Iterator[Task]:
    """For each derivative a `core` cell, a `wide` cell, and one for each of the gradients' own regions."""
    spec = scope.spec
    if not spec.regions or not spec.differentiable:
        return
    yield _GradientsLeftOut(scope, "gradients", "all", False, lambda backend: _why_none(scope, backend))
    if scope.dtype.name not in spec.gradients.dtypes:
        return
    left_out: dict[str | None, dict[str, None]] = defaultdict(dict)
    for argument in spec.differentiable:
        for how in ways(spec.args.index(argument), spec.gradients.second):
            derived = replace(scope, differentiation=how)
            cells: dict[str, list[Claim]] = {"core": [], "wide": []}
            for claim in derived.regions:
                if claim.cell == LEFT_OUT:
                    left_out[claim.limit.skip][claim.name] = None
                else:
                    cells.setdefault(claim.cell, []).append(claim)
            for name, claims in cells.items():
                if claims:
                    core = claims[0].inputs.core if isinstance(claims[0].inputs, GradientRegion) else name == "core"
                    yield GradientsTask(derived, "gradients", f"{how.kind}-{argument}-{name}", core, claims)
    if text := ", and ".join(f"in {', '.join(names)} ({reason})" for reason, names in left_out.items()):
        yield _GradientsLeftOut(
            scope, "gradients", "left-out", False, lambda b: None if _why_none(scope, b) else f"left out {text}"
        )
