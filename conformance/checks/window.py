"""Hold a check to a range of arguments: the spec's points inside it, and more that fill it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.backends.protocol import Backend
from conformance.checks.pointwise import PointTask
from conformance.checks.shapes.pool import source_region
from conformance.checks.single import block_for
from conformance.checks.task import Scope, Subject, Task
from conformance.checks.values import ValuesTask
from conformance.documents import as_document, validate
from conformance.dtypes.dtype import DType, Mask
from conformance.dtypes.numbers import parse_number, resolve
from conformance.errors import UsageError, suggest
from conformance.judge.judgement import Block, Judgement
from conformance.spec.inputs.points import Args, Points, take
from conformance.spec.inputs.regions import Region
from conformance.spec.models import Spec

Bounds = Sequence[float | str]
Window = dict[str, tuple[float, float]]
FILL_SAMPLES = 16384


def parse_window(spec: Spec, dtype: DType, bounds: Bounds | Mapping[str, Bounds]) -> Window:
    """One pair is for every argument but the integer orders."""
    named = bounds if isinstance(bounds, Mapping) else {name: bounds for name in spec.args if name not in spec.integers}
    window = {}
    for name, pair in named.items():
        if name not in spec.args:
            raise UsageError(f"{spec.op} has no argument '{name}'. {suggest(name, spec.args)}")
        if np.shape(pair) != (2,):
            raise UsageError(f"a range is (low, high), not {pair!r}")
        low, high = (resolve(parse_number(end if isinstance(end, str) else float(end)), dtype) for end in pair)
        if not (low <= high and dtype.inside(low, high)):
            raise UsageError(f"the range [{low}, {high}] holds no {dtype.name}. Write the lower end first")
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

    @property
    def check(self) -> str:  # type: ignore[override]
        return self.inner.check

    def skip_reason(self) -> str | None:
        return self.inner.skip_reason()

    def unsupported_reason(self, backend: Backend) -> str | None:
        return self.inner.unsupported_reason(backend)

    def details(self, judgement: Judgement, subject: Subject) -> dict[str, Any]:
        return self.inner.details(judgement, subject)

    def block_at(self, args: Args) -> Block | None:
        return self.inner.block_at(args)

    def blocks(self) -> Iterator[Block]:
        for block in self.inner.blocks():
            inside = in_window(self.scope.spec, self.window, block.args)
            if inside.all():
                yield block
            elif inside.any():
                own = None if block.own_edges is None else block.own_edges[inside]
                yield replace(block, args=take(block.args, inside), own_edges=own)


class _Filling(ValuesTask):
    def block(self, args: Args) -> Block:
        return block_for(self.scope, args)


def window_tasks(tasks: Sequence[Task], bounds: Bounds | Mapping[str, Bounds]) -> list[Task]:
    scope = replace(tasks[0].scope, differentiation=None)
    window = parse_window(scope.spec, scope.dtype, bounds)
    narrowed = (
        Windowed(task.scope, task.name, task.core, task, window) for task in tasks if isinstance(task, PointTask)
    )
    kept: list[Task] = [task for task in narrowed if any(block.judgeable.any() for block in task.blocks())]
    if any(isinstance(task, ValuesTask) for task in tasks):
        kept.append(_Filling(scope, "range", True, Region(), window_points(scope, window)))
    if not kept:
        raise UsageError("the range holds no point of these checks")
    return kept


def window_points(scope: Scope, window: Window) -> Points:
    """Points that fill the range. Arguments without one are drawn as for everyday inputs."""
    model = source_region(scope)
    draws: dict[str, Any] = dict(model.points.draws) if model else {}
    for name, ends in window.items():
        kinds = ["integers"] if name in scope.spec.integers else ["uniform", "bits"]
        length = {"length": getattr(draws.get(name), "length", None) or 8} if name in scope.spec.vectors else {}
        draws[name] = {"mix": [{kind: ends} for kind in kinds], **length}
    region = validate(
        Region, as_document({**draws, "samples": FILL_SAMPLES // (8 if scope.spec.vectors else 1)}, "range")
    )
    points = Points.of(scope.spec, region, scope.dtype, scope.samples)
    assert points
    return points
