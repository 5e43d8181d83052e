"""`gradients`: first derivatives in both modes, and second derivatives, on the values' regions."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.backends.protocol import Backend, Differentiation
from conformance.checks.pointwise import PointTask
from conformance.checks.task import Scope, Subject
from conformance.dtypes.dtype import Mask
from conformance.judge.judgement import Block, Judgement
from conformance.lazy import lazy
from conformance.oracle.arb import truth_of
from conformance.oracle.settle import Kind
from conformance.results.records import Derivative
from conformance.spec.checks import gradient_limit
from conformance.spec.inputs.points import Args, Points, take
from conformance.spec.inputs.regions import Inputs
from conformance.spec.tolerance import Limit, pick_limit

INCOMING = -0.75
MAX_VECTOR = 16
EDGE_BINADES = 32


def ways(position: int, second: bool) -> dict[str, Differentiation]:
    first = [Differentiation((position,), "reverse", INCOMING), Differentiation((position,), "forward", INCOMING)]
    return {how.kind: how for how in [*first, *[Differentiation((position, position), "reverse", INCOMING)] * second]}


def differentiated(scope: Scope, how: Differentiation) -> Scope:
    """The derivative as an op of its own, to which the values' edges do not apply."""
    return replace(scope, spec=scope.spec.model_copy(update={"edges": (), "may_raise": False}), differentiation=how)


def limit_for(scope: Scope, core: bool, region: Inputs | None = None) -> Limit:
    gradients, device = scope.spec.gradients, scope.device
    own = [region.devices.get(device), region.tolerance] if region else []
    layers = [*own, gradients.devices.get(device), gradients.tolerance]
    return pick_limit(layers, scope.dtype.name, gradient_limit(scope.dtype, core))


def has_derivative(scope: Scope, args: Args, attributes: Mapping[str, Any]) -> np.ndarray:
    """Not where the spec says so, nor where the op's own result is not finite: nobody goes on from there."""
    values = truth_of(replace(scope, differentiation=None).definition, args, scope.dtype, attributes)
    defined = (np.isfinite(values.rounded) & (values.kind != Kind.UNDECIDED)).all(axis=1)
    for edge in scope.spec.gradients.undefined:
        if points := Points.of(scope.spec, edge, scope.dtype):
            defined &= ~points.covers(args)
    return defined


class GradientBlock(Block):
    """At the very ends of a dtype's range, the order in which the chain rule multiplies decides the result."""

    @lazy
    def unjudged(self) -> Mask:
        near_overflow = ((self.truth.kind == Kind.VALUE) & (self.truth.binade >= self.scope.dtype.emax - 1)).any(axis=1)
        return (self._undecided | self.has_subnormal | near_overflow) & ~self.unsettled


@dataclass(frozen=True)
class Source:
    name: str
    points: Points
    attributes: Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class GradientsTask(PointTask):
    check = "gradients"
    sources: tuple[Source, ...]
    limit: Limit

    def applies_to(self, backend: Backend) -> bool:
        return not backend.compiles_slowly or self.scope.dtype.name == self.scope.spec.gradients.dtypes[0]

    def skip_reason(self) -> str | None:
        return self.limit.skip

    def unsupported_reason(self, backend: Backend) -> str | None:
        assert self.scope.differentiation
        return super().unsupported_reason(backend) or backend.lacks(self.scope.spec.op, self.scope.differentiation)

    def blocks(self) -> Iterator[Block]:
        """Regions share a call where their attributes and vector lengths allow it."""
        groups: dict[str, list[tuple[Source, Args]]] = defaultdict(list)
        for source in self.sources:
            for args in source.points.blocks(self.scope.seed, f"gradients/{source.name}"):
                if not source.points.is_sampled:  # an edge table's extremes are for the values
                    args = take(args, np.all([_is_moderate(values) for values in args], axis=0))
                if len(args[0]) > self.scope.spec.gradients.samples * 16:
                    yield from self._block(args, source.attributes)
                else:
                    groups[repr((source.attributes, [values.shape[1:] for values in args]))].append((source, args))
        for group in groups.values():
            args = tuple(map(np.concatenate, zip(*(args for _, args in group), strict=True)))
            yield from self._block(args, group[0][0].attributes)

    def _block(self, args: Args, attributes: Mapping[str, Any]) -> Iterator[Block]:
        if len(args[0]) and (defined := has_derivative(self.scope, args, attributes)).any():
            yield GradientBlock(self.scope, take(args, defined), attributes, self.limit)

    def block_at(self, args: Args) -> Block | None:
        for source in self.sources:
            if source.points.covers(args).all() and has_derivative(self.scope, args, source.attributes).all():
                return GradientBlock(self.scope, args, source.attributes, self.limit)
        return None

    def details(self, judgement: Judgement, subject: Subject) -> dict[str, Any]:
        how = self.scope.differentiation
        assert how
        names = [self.scope.spec.args[position] for position in how.positions]
        return {"derivative": Derivative(args=names, mode=how.mode, incoming=how.incoming)}


def _is_moderate(values: np.ndarray) -> np.ndarray:
    return (np.abs(np.frexp(values)[1]) < EDGE_BINADES).reshape(len(values), -1).all(axis=1)


def _pooled_sources(scope: Scope) -> dict[bool, list[Source]]:
    """By whether they are core: the values' regions, and the finite points of the edge tables."""
    spec, pools = scope.spec, defaultdict(list)
    named = [(name, region) for name, region in spec.regions.items() if name not in spec.gradients.omit]
    for name, inputs in [*named, *((f"edge-{i}", edge) for i, edge in enumerate(spec.edges) if not spec.vectors)]:
        points = Points.of(spec, inputs, scope.dtype, scope.samples or spec.gradients.samples)
        if not points or spec.limit(inputs, scope.dtype.name, scope.device).skip or inputs.attributes:
            continue
        if name.startswith("edge-") and points.is_sampled:
            continue
        if all((draw.length or 1) <= MAX_VECTOR for draw in points.draws.values()):
            pools[inputs.core and not name.startswith("edge-")].append(Source(name, points, spec.attributes))
    return pools


def plan(scope: Scope) -> Iterator[GradientsTask]:
    """For each derivative a `core` cell, a `wide` cell, and one for each of the gradients' own regions."""
    spec = scope.spec
    if not spec.regions or scope.dtype.name not in spec.gradients.dtypes:
        return
    pools = _pooled_sources(scope)
    for name in spec.differentiable:
        for way, how in ways(spec.args.index(name), spec.gradients.second).items():
            derived = differentiated(scope, how)
            for core, sources in sorted(pools.items(), reverse=True):
                label = f"{way}-{name}-{'core' if core else 'wide'}"
                yield GradientsTask(derived, label, core, tuple(sources), limit_for(scope, core))
            for label, region in spec.gradients.regions.items() if way != "second" else ():
                points = Points.of(
                    spec,
                    region if region.has_inputs else spec.regions[label],
                    scope.dtype,
                    scope.samples or region.samples,
                )
                if points and name in (region.args or [name]):
                    sources = [Source(label, points, spec.attributes | region.attributes)]
                    limit = limit_for(scope, region.core, region)
                    yield GradientsTask(derived, f"{way}-{name}-{label}", region.core, tuple(sources), limit)
