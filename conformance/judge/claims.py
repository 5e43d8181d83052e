"""What a spec claims: that each of some points meets a limit. Every limit is picked here."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from conformance.dtypes.dtype import DType, Mask
from conformance.lazy import lazy
from conformance.ops.signature import Args
from conformance.spec.inputs.points import Points
from conformance.spec.inputs.regions import Edge, Inputs
from conformance.spec.tolerance import Limit, pick_limit

if TYPE_CHECKING:
    from conformance.judge.scope import Scope

FLOOR_EPS = 16
LEFT_OUT = "left out"
"""In place of a cell, for regions of the values on which no derivative is judged."""
MIXED_LIMIT = Limit(ulp=16 * 2**29, conditioned=True)
"""A float64 result that is as good as float32: a framework may work on an argument before it widens it."""
MAX_DIFFERENTIATED_LENGTH = 16
"""The terms of a vector's derivative cost as many derivatives as it has elements."""


@dataclass(frozen=True, eq=False)
class Claim:
    name: str
    cell: str
    """The claims that are tested together have the same."""
    inputs: Inputs
    points: Points
    attributes: Mapping[str, Any]
    limit: Limit

    @property
    def edge(self) -> Edge:
        assert isinstance(self.inputs, Edge)
        return self.inputs

    @lazy
    def _core_shapes(self) -> list[tuple[int, ...]]:
        return self.points.core_shapes

    def holds(self, args: Args, attributes: Mapping[str, Any]) -> Mask:
        """Whether it speaks of each point."""
        if attributes != self.attributes or [values.shape[1:] for values in args] != self._core_shapes:
            return np.zeros(len(args[0]), bool)
        return self.points.covers(args)


def default_limit(scope: "Scope") -> Limit:
    return _derivative_limit(scope, core=False) if scope.differentiation else _value_limit(scope, None)


def of_regions(scope: "Scope") -> Iterator[Claim]:
    for name, region in scope.spec.regions.items():
        if points := Points.of(scope.spec, region, scope.dtype, scope.samples):
            yield Claim(name, name, region, points, _attributes(scope, region), _value_limit(scope, region))


def of_edges(scope: "Scope") -> Iterator[Claim]:
    for number, edge in enumerate(scope.spec.edges):
        if points := Points.of(scope.spec, edge, scope.dtype):
            table = "core" if edge.core else "table" if edge.is_explicit else "specials"
            yield Claim(f"edge-{number}", table, edge, points, _attributes(scope, edge), _value_limit(scope, edge))


def of_derivative(scope: "Scope") -> Iterator[Claim]:
    """On the values' regions and the listed edges, in a `core` and a `wide` cell; and on the gradients' own regions."""
    spec, options, how = scope.spec, scope.spec.gradients, scope.differentiation
    assert how
    edges = [] if scope.signature.core_rank else [(f"edge-{number}", edge) for number, edge in enumerate(spec.edges)]
    limits = {core: _derivative_limit(scope, core) for core in (True, False)}
    for name, inputs in [*spec.regions.items(), *edges]:
        points = Points.of(spec, inputs, scope.dtype, scope.samples or options.samples)
        is_edge = isinstance(inputs, Edge)
        if points and not (is_edge and points.is_sampled):
            core, reason = inputs.core and not is_edge, _why_not_differentiated(scope, name, inputs, points)
            limit, cell = (Limit(skip=reason), LEFT_OUT) if reason else (limits[core], "core" if core else "wide")
            yield Claim(name, cell, inputs, points, _attributes(scope, inputs), limit)
    argument = spec.args[how.positions[0]]
    for name, region in options.regions.items() if how.kind != "second" else ():
        inputs = region if region.has_inputs else spec.regions[name]
        points = Points.of(spec, inputs, scope.dtype, scope.samples or region.samples)
        if points and argument in (region.args or [argument]):
            limit = _derivative_limit(scope, region.core, region)
            yield Claim(name, name, region, points, _attributes(scope, region), limit)


def _why_not_differentiated(scope: "Scope", name: str, inputs: Inputs, points: Points) -> str | None:
    if name in scope.spec.gradients.omit:
        return scope.spec.gradients.why or "omitted by the spec"
    if inputs.attributes:
        return "attributes other than the op's own"
    if any((draw.length or 1) > MAX_DIFFERENTIATED_LENGTH for draw in points.draws.values()):
        return f"vectors are longer than {MAX_DIFFERENTIATED_LENGTH}"
    return _value_limit(scope, inputs).skip


def gap_limit(scope: "Scope", one: str, other: str) -> Limit:
    """Between two backends. By default JAX's own between its modes, or twice a narrow type's usual error."""
    options, dtype = scope.spec.agreement, scope.dtype
    default = Limit(ulp=4) if dtype.is_narrow else Limit(rtol=1e-4, atol=4 * dtype.least)
    pairs = [options.pairs.get(f"{one}/{other}"), options.pairs.get(f"{other}/{one}")]
    return pick_limit([*pairs, options.tolerance], dtype.name, default)


def _attributes(scope: "Scope", inputs: Inputs) -> Mapping[str, Any]:
    return scope.spec.attributes | inputs.attributes


def _value_limit(scope: "Scope", inputs: Inputs | None) -> Limit:
    own = [inputs.devices.get(scope.device), inputs.tolerance] if inputs else []
    return pick_limit([*own, scope.spec.devices.get(scope.device), scope.spec.tolerance], scope.dtype.name)


def _derivative_limit(scope: "Scope", core: bool, region: Inputs | None = None) -> Limit:
    options = scope.spec.gradients
    own = [region.devices.get(scope.device), region.tolerance] if region else []
    layers = [*own, options.devices.get(scope.device), options.tolerance]
    return pick_limit(layers, scope.dtype.name, _half_the_digits(scope.dtype, core))


def _half_the_digits(dtype: DType, core: bool) -> Limit:
    """An error near underflow passes too, and on everyday inputs one of a few ULP of 1."""
    floor = FLOOR_EPS * (dtype.eps if core else dtype.tiny)
    return Limit(ulp=2 ** (dtype.precision // 2), conditioned=True, floor=floor)
