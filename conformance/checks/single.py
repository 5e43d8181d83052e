"""Judge chosen points by the spec alone."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.backends.protocol import Differentiation
from conformance.checks import values
from conformance.checks.gradients import differentiated, limit_for
from conformance.checks.task import Scope
from conformance.errors import UsageError, suggest
from conformance.judge.judgement import Block
from conformance.spec.inputs.points import Args, take
from conformance.spec.tolerance import Limit


def block_for(
    scope: Scope, args: Args, region: str | None = None, attributes: Mapping[str, Any] | None = None
) -> Block:
    """Under the named region's limit, or else under the limit that holds at each point."""
    tasks = {task.name: task for task in values.plan(scope)}
    if region is not None:
        if region not in tasks:
            raise UsageError(
                f"{scope.spec.op} has no region '{region}' in {scope.dtype.name}. {suggest(region, tasks)}"
            )
        block = tasks[region].block(args)
        return Block(scope, args, {**block.attributes, **(attributes or {})}, block.limit)
    wanted = {**scope.spec.attributes, **(attributes or {})}
    default = scope.spec.limit(None, scope.dtype.name, scope.device)
    return Block(scope, args, wanted, default, other_limits=_regional_limits(tasks.values(), args, wanted, default))


def gradient_block(scope: Scope, args: Args, names: Sequence[str], attributes: Mapping[str, Any]) -> Block:
    """The derivative in the named arguments, under the limit for everyday inputs if a core region holds the points."""
    spec = scope.spec
    for name in names:
        if name not in spec.differentiable:
            raise UsageError(f"{spec.op} has no derivative in '{name}'. {suggest(name, spec.differentiable)}")
    if len(names) > 2:
        raise UsageError("first and second derivatives are supported. Give --grad once or twice")
    is_core = any(task.core and task.block_at(args) for task in values.plan(scope))
    derived = differentiated(scope, Differentiation(tuple(map(spec.args.index, names)), "reverse", 1.0))
    return Block(derived, args, {**spec.attributes, **attributes}, limit_for(scope, is_core))


def _regional_limits(
    tasks: Iterable[values.ValuesTask], args: Args, attributes: Mapping[str, Any], default: Limit
) -> list[tuple[NDArray[np.intp], Limit]]:
    """Regions overlap. Of the ULP limits at a point the loosest holds, since its region knows why the point is hard."""
    usable = [task for task in tasks if task.limit.ulp is not None and task.block(args).attributes == attributes]
    if all(task.limit == default for task in usable):
        return []
    open_rows, found = np.arange(len(args[0])), []
    for task in sorted(usable, key=lambda task: (task.limit.conditioned, task.limit.ulp), reverse=True):
        inside = task.points.covers(take(args, open_rows))
        if inside.any() and task.limit != default:
            found.append((open_rows[inside], task.limit))
        if not len(open_rows := open_rows[~inside]):
            break
    return found
