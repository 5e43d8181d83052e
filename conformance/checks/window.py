"""Hold a check to a range of arguments: the spec's points inside it, and more that fill it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.backends.protocol import Backend
from conformance.checks.pointwise import PointTask
from conformance.checks.task import LeftOut, Task
from conformance.checks.values import everyday_region
from conformance.documents import as_document, validate
from conformance.dtypes.dtype import Mask
from conformance.dtypes.numbers import parse_number, resolve
from conformance.errors import UsageError, suggest
from conformance.judge.block import Block
from conformance.judge.contract import Contract
from conformance.judge.judgement import Judgement
from conformance.judge.scope import Scope
from conformance.judge.witness import limits_text
from conformance.ops.signature import Args
from conformance.results.records import EdgeRow
from conformance.spec.inputs.points import Points
from conformance.spec.inputs.regions import Region
from conformance.spec.models import Spec

Bounds = Sequence[float | str]
Window = dict[str, tuple[float, float]]
FILL_SAMPLES = 16384
FILL_LENGTH = 8
"""Of a vector, if the spec has no everyday one."""


def parse_window(scope: Scope, bounds: Bounds | Mapping[str, Bounds]) -> Window:
    """One pair is for every argument but the integer orders."""
    spec, dtype = scope.spec, scope.dtype
    named = (
        bounds if isinstance(bounds, Mapping) else {each.name: bounds for each in spec.parameters if not each.is_order}
    )
    window = {}
    for name, pair in named.items():
        if name not in spec.args:
            raise UsageError(f"{spec.op} has no argument '{name}'. {suggest(name, spec.args)}")
        if np.shape(pair) != (2,):
            raise UsageError(f"a range is (low, high), not {pair!r}")
        low, high = (resolve(parse_number(end if isinstance(end, str) else float(end)), dtype) for end in pair)
        if not (low <= high and dtype.inside(low, high)):
            advice = "Widen it" if low <= high else "Write the lower end first"
            raise UsageError(f"the range [{low}, {high}] holds no {dtype.name}. {advice}")
        window[name] = low, high
    return window


def in_window(spec: Spec, window: Window, args: Args) -> Mask:
    inside = np.ones(len(args[0]), bool)
    for name, (low, high) in window.items():
        values = args[spec.args.index(name)].reshape(len(inside), -1)
        inside &= ((values >= low) & (values <= high)).all(axis=1)
    return inside


@dataclass(frozen=True, eq=False)
class Windowed(PointTask):
    inner: PointTask
    window: Window

    def skip_reason(self) -> str | None:
        return self.inner.skip_reason()

    def unsupported_reason(self, backend: Backend) -> str | None:
        return self.inner.unsupported_reason(backend)

    def description(self) -> dict[str, Any]:
        return self.inner.description()

    def edge_rows(self, judgement: Judgement) -> list[EdgeRow] | None:
        return self.inner.edge_rows(judgement)

    def block_at(self, args: Args) -> Block | None:
        return self.inner.block_at(args)

    def blocks(self) -> Iterator[Block]:
        for block in self.inner.blocks():
            if (inside := in_window(self.scope.spec, self.window, block.args)).any():
                yield block if inside.all() else block.part(inside)


@dataclass(frozen=True, eq=False)
class _Filling(PointTask):
    """No region's own points, so each is held to every claim that speaks of it."""

    points: Points

    def description(self) -> dict[str, Any]:
        acceptance = Contract(self.scope, Backend()).acceptance(next(self.blocks()))
        return {"limit": limits_text(acceptance) or None, "attributes": dict(self.scope.spec.attributes) or None}

    def block_at(self, args: Args) -> Block:
        return Block(self.scope, args, self.scope.spec.attributes)

    def blocks(self) -> Iterator[Block]:
        return map(self.block_at, self.points.blocks(self.scope.seed, self.name))


def window_tasks(tasks: Sequence[Task], backend: Backend, bounds: Bounds | Mapping[str, Bounds]) -> list[Task]:
    scope = replace(tasks[0].scope, differentiation=None)
    window = parse_window(scope, bounds)

    def has_points(task: PointTask) -> bool:
        acceptances = map(Contract(task.scope, backend).acceptance, task.blocks())
        return any((~each.undecided | each.skipped).any() for each in acceptances)

    narrowed = (Windowed(t.scope, t.check, t.name, t.core, t, window) for t in tasks if isinstance(t, PointTask))
    kept: list[Task] = [*filter(has_points, narrowed)]
    if any(task.check == "values" for task in tasks):
        kept.append(_Filling(scope, "values", "range", True, window_points(scope, window)))
    if not kept:
        raise UsageError("the range holds no point of these checks")
    kept += [task for task in tasks if isinstance(task, LeftOut)]
    others = dict.fromkeys(task.check for task in tasks if not isinstance(task, PointTask | LeftOut))
    taken = {task.check for task in kept if not isinstance(task, LeftOut)}
    return kept + [
        LeftOut(scope, check, "arrays", False, lambda _: "whole arrays take no range")
        if check in taken
        else LeftOut(scope, check, "range", False, lambda _: "it takes no range")
        for check in others
    ]


def window_points(scope: Scope, window: Window) -> Points:
    """Points that fill the range. Arguments without one are drawn as for everyday inputs."""
    model = everyday_region(scope)
    draws: dict[str, Any] = dict(model.points.draws) if model else {}
    for parameter in (each for each in scope.signature.arguments if each.name in window):
        name, kinds = parameter.name, ["integers"] if parameter.is_order else ["uniform", "bits"]
        length = {"length": getattr(draws.get(name), "length", None) or FILL_LENGTH} if parameter.core else {}
        draws[name] = {"mix": [{kind: window[name]} for kind in kinds], **length}
    samples = FILL_SAMPLES // (FILL_LENGTH if scope.signature.core_rank else 1)
    region = validate(Region, as_document({**draws, "samples": samples}, "range"))
    points = Points.of(scope.spec, region, scope.dtype, scope.samples)
    assert points
    return points
