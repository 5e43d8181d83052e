"""The checks by name."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from conformance.checks import agreement, calls, edges, gradients, values
from conformance.checks.arrays import task as arrays
from conformance.checks.samplers import task as distribution
from conformance.checks.shapes import task as shapes
from conformance.checks.task import LeftOut, Task
from conformance.errors import UsageError, suggest
from conformance.judge.scope import Scope
from conformance.spec.models import Spec

Planner = Callable[[Scope], Iterable[Task]]


def _planners(pairs: agreement.Pairs) -> dict[str, list[Planner]]:
    return {
        "values": [values.plan, arrays.plan_values],
        "edges": [edges.plan, arrays.plan_edges],
        "gradients": [gradients.plan, arrays.plan_gradients],
        "shapes": [shapes.plan],
        "agreement": [partial(agreement.plan, pairs=pairs)],
        "calls": [calls.plan],
        "distribution": [distribution.plan],
    }


CHECKS = tuple(_planners(()))
_OF_ARRAYS = (arrays.plan_values, arrays.plan_edges, arrays.plan_gradients)
OPTIONAL = ("gradients", "shapes", "agreement")
"""These have defaults for everything, and run where a spec has their key or they are asked for by name."""


def check_names(names: Sequence[str]) -> list[str]:
    for name in names:
        if name.lower() not in CHECKS:
            raise UsageError(f"unknown check '{name}'. {suggest(name, CHECKS)}")
    return [name.lower() for name in names]


def planners(names: Sequence[str], spec: Spec, pairs: agreement.Pairs) -> list[Planner]:
    keys = spec.model_fields_set | ({"gradients"} if spec.arrays.gradients else set())
    wanted = check_names(names) or [name for name in CHECKS if name not in OPTIONAL or name in keys]
    chosen = [planner for name, own in _planners(pairs).items() if name in wanted for planner in own]
    if not (spec.arrays.shapes or spec.arrays.out_dtype):
        return chosen
    return [each if each in _OF_ARRAYS else partial(_left_out, each) for each in chosen]


def _left_out(planner: Planner, scope: Scope) -> Iterable[Task]:
    """Single points have shapes of their own, and results in their own dtype."""
    tasks = list(planner(scope))
    if not scope.spec.arrays.shapes and scope.spec.arrays.out_dtype == scope.dtype.name:
        return tasks
    reason = "single points do not have the shapes or the out_dtype that were given"
    return [
        LeftOut(scope, each.check, "points", False, lambda _: reason)
        for each in tasks[:1]
        if scope.spec.has_values and each.check != "calls"
    ]
