"""The checks by name."""

from collections.abc import Callable, Iterable, Sequence

from conformance.checks import edges, values
from conformance.checks.task import Scope, Task
from conformance.errors import UsageError, suggest

Planner = Callable[[Scope], Iterable[Task]]

CHECKS: dict[str, Planner] = {"values": values.plan, "edges": edges.plan}


def planners(names: Sequence[str]) -> list[Planner]:
    wanted = [name.lower() for name in names]
    for name in wanted:
        if name not in CHECKS:
            raise UsageError(f"unknown check '{name}'. {suggest(name, CHECKS)}")
    return [planner for name, planner in CHECKS.items() if name in wanted or not wanted]
