"""One call of an array op without its numbers, and the calls that a region asks for."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from conformance.errors import UsageError, suggest
from conformance.ops.arrays.definition import BATCH, ArrayDefinition
from conformance.ops.signature import Shape
from conformance.spec.arrays.options import ArrayRegion, Sizes
from conformance.spec.models import Spec

CONTIGUOUS = "contiguous"
MAX_CASES = 10_000


@dataclass(frozen=True)
class Case:
    shapes: tuple[Shape, ...]
    """As if `axis` were the last."""
    attributes: Mapping[str, Any] = field(default_factory=dict)
    """Those that are not the op's defaults."""
    axis: int = -1
    layout: str = CONTIGUOUS
    draw: int = 0

    @property
    def keywords(self) -> dict[str, Any]:
        """Those that a kernel must take, to be given this case."""
        return {**self.attributes, **({"axis": self.axis} if self.axis != -1 else {})}

    @property
    def passed_shapes(self) -> tuple[Shape, ...]:
        if self.axis == -1:
            return self.shapes
        *batch, length = self.shapes[0]
        return ((*batch[: self.axis], length, *batch[self.axis :]),)

    def resized(self, definition: ArrayDefinition, axis: str, size: int) -> "Case":
        axes = definition.shrinking_with(axis, self.shapes)
        shapes = (
            tuple(
                min(own, size) if name in axes else own
                for name, own in zip(definition.names(position, len(shape)), shape, strict=True)
            )
            for position, shape in enumerate(self.shapes)
        )
        return replace(self, shapes=tuple(shapes))

    def __str__(self) -> str:
        shapes = " with ".join(map(str, self.passed_shapes)) + f" {self.layout}" * (self.layout != CONTIGUOUS)
        return ", ".join([shapes, *(f"{name}={value}" for name, value in self.keywords.items())])


def cases_of(spec: Spec, region: ArrayRegion) -> dict[str, list[Case]]:
    """By the name of their sizes, and without their draws."""
    for name in (name for name in region.sizes if name not in spec.arrays.sizes):
        raise UsageError(f"no sizes are called '{name}'. {suggest(name, spec.arrays.sizes)}")
    if not region.sizes:
        if not spec.arrays.shapes:
            raise UsageError(f"the region needs 'sizes'. {suggest('', spec.arrays.sizes)}")
        return {"shapes": list(map(Case, spec.arrays.shapes))}
    own = {name: [case for each in spec.arrays.sizes[name] for case in expanded(spec, each)] for name in region.sizes}
    if not spec.arrays.shapes or region.fixed_sizes:
        return own
    variants = {repr((case.attributes, case.layout)): case for cases in own.values() for case in cases}
    plain = [case for case in variants.values() if case.layout == CONTIGUOUS or not case.attributes]
    definition = spec.array_definition
    given = (replace(case, shapes=shapes, axis=-1) for shapes in spec.arrays.shapes for case in plain)
    return {"shapes": [case for case in given if definition.admits(case.shapes, case.attributes)]}


def expanded(spec: Spec, sizes: Sizes) -> Iterator[Case]:
    definition = spec.array_definition
    _review(spec, definition, sizes)
    combinations = itertools.product(*sizes.named.values(), sizes.axis, sizes.layout)
    for count, (*values, axis, layout) in enumerate(combinations):
        if count == MAX_CASES:
            raise UsageError(f"these lists cross to more than {MAX_CASES:,} sizes")
        given: dict[str, Any] = dict(zip(sizes.named, values, strict=True))
        shapes = tuple(
            sizes.batch * (BATCH in axes and name not in sizes.unbatched)
            + tuple(given[each] for each in axes.replace(BATCH, "").split())
            for name, axes in zip(spec.args, definition.axes, strict=True)
        )
        attributes = {name: given[name] for name, usual in spec.attributes.items() if given.get(name, usual) != usual}
        if not definition.admits(shapes, attributes):
            raise UsageError(f"{spec.op} has no result for {Case(shapes, attributes)}")
        place = int(axis) % (len(sizes.batch) + 1)
        yield Case(shapes, attributes, -1 if place == len(sizes.batch) else place, str(layout))


def _review(spec: Spec, definition: ArrayDefinition, sizes: Sizes) -> None:
    axes = dict.fromkeys(" ".join(definition.axes).replace(BATCH, "").split())
    for name in sizes.named.keys() - axes.keys() - spec.attributes.keys():
        raise UsageError(f"unknown key '{name}'. {suggest(name, [*axes, *spec.attributes, *Sizes.model_fields])}")
    for name in axes:
        if not sizes.named.get(name) or not all(type(size) is int and size >= 0 for size in sizes.named[name]):
            raise UsageError(f"'{name}' needs whole numbers from 0 up, as {spec.op} has the axes {', '.join(axes)}")
    if sizes.axis != (-1,) and not definition.has_axis:
        raise UsageError(f"{spec.op} has no 'axis'")
    if any(not -len(sizes.batch) - 1 <= axis <= len(sizes.batch) for axis in sizes.axis):
        raise UsageError(f"'axis' is beyond the {len(sizes.batch) + 1} axes of these sizes")
