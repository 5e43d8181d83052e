"""What is wrong in a spec's `arrays`, that no single field shows."""

from collections.abc import Iterator
from typing import Any

from conformance.errors import UsageError, suggest
from conformance.spec.arrays.cases import cases_of, expanded
from conformance.spec.arrays.options import ArrayRegion
from conformance.spec.models import Spec

Problem = tuple[list[Any], str]
_POINT_TABLES = ("core", "table", "specials")


def array_problems(spec: Spec) -> Iterator[Problem]:
    if found := list(_form_problems(spec)):
        yield from found
        return
    for kind, taken in (("regions", spec.regions), ("edges", _POINT_TABLES), ("gradients", ())):
        for name, region in getattr(spec.arrays, kind).items():
            if name in taken:
                yield ["arrays", kind, name], f"'{name}' names a cell of single points. Choose another name"
            yield from _region_problems(spec, region, ["arrays", kind, name])


def _form_problems(spec: Spec) -> Iterator[Problem]:
    try:
        definition = spec.array_definition
        labels = [name for position, name in enumerate(spec.args) if definition.is_label(position)]
        if len(spec.args) != len(definition.axes) or labels != list(spec.integers):
            raise UsageError(f"{spec.op} has other arguments. Start from 'extends: {spec.op}'")
        for name in spec.attributes.keys() - set(definition.attributes):
            raise UsageError(f"{spec.op} has no attribute '{name}'. {suggest(name, definition.attributes)}")
        for shapes in spec.arrays.shapes:
            if not definition.admits(shapes, spec.attributes):
                raise UsageError(f"{spec.op} has no result for {' with '.join(map(str, shapes))}")
    except UsageError as error:
        yield ["arrays"], str(error)
        return
    for name, entries in spec.arrays.sizes.items():
        for index, sizes in enumerate(entries):
            try:
                list(expanded(spec, sizes))
            except UsageError as error:
                yield ["arrays", "sizes", name, index], str(error)


def _region_problems(spec: Spec, region: ArrayRegion, at: list[Any]) -> Iterator[Problem]:
    unfilled = {*spec.array_definition.labels, *spec.array_definition.fixed}
    floats = [name for position, name in enumerate(spec.args) if position not in unfilled]
    for name in region.named.keys() - set(floats):
        yield [*at, name], f"unknown key '{name}'. {suggest(name, [*floats, *ArrayRegion.model_fields])}"
    if not region.all and (missing := [name for name in floats if name not in region.named]):
        yield at, f"no values for '{missing[0]}'. Add, say, {missing[0]}: {{normal: 1}}"
    try:
        shapes = (case.shapes for cases in cases_of(spec, region).values() for case in cases)
        if region.fused and (at[1] == "gradients" or any(list(map(len, each)) != [2, 2] for each in shapes)):
            yield [*at, "fused"], "only the values of a product of two matrices can be fused"
    except UsageError as error:
        yield [*at, "sizes"], str(error)
