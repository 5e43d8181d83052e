"""The checks by name."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from conformance.checks import agreement, calls, edges, gradients, values
from conformance.checks.samplers import task as distribution
from conformance.checks.shapes import task as shapes
from conformance.checks.task import Task
from conformance.errors import UsageError, suggest
from conformance.judge.scope import Scope
from conformance.spec.models import Spec

Planner = Callable[[Scope], Iterable[Task]]


def _planners(pairs: agreement.Pairs) -> dict[str, Planner]:
    return {
        "values": values.plan,
        "edges": edges.plan,
        "gradients": gradients.plan,
        "shapes": shapes.plan,
        "agreement": partial(agreement.plan, pairs=pairs),
        "calls": calls.plan,
        "distribution": distribution.plan,
    }


CHECKS = tuple(_planners(()))
OPTIONAL = ("gradients", "shapes", "agreement")
"""These have defaults for everything, and run where a spec has their key or they are asked for by name."""


def check_names(names: Sequence[str]) -> list[str]:
    for name in names:
        if name.lower() not in CHECKS:
            raise UsageError(f"unknown check '{name}'. {suggest(name, CHECKS)}")
    return [name.lower() for name in names]


def planners(names: Sequence[str], spec: Spec, pairs: agreement.Pairs) -> list[Planner]:
    wanted = check_names(names) or [name for name in CHECKS if name not in OPTIONAL or name in spec.model_fields_set]
    return [planner for name, planner in _planners(pairs).items() if name in wanted]
