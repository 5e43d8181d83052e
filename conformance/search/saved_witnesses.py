"""Keep what a search found, so that every later run tries it."""

from pathlib import Path

import yaml

from conformance.checks import values
from conformance.checks.task import Scope
from conformance.files import write_atomically
from conformance.judge.tally import args_of
from conformance.results.records import Cause, Cell, Results, Witness


def kept_witnesses(cell: Cell) -> dict[Cause, Witness]:
    simplest = cell.search.simplest if cell.search else {}
    return {cause: simplest.get(cause, fault.witness) for cause, fault in cell.faults.items()}


def save_as_edges(cell: Cell, scope: Scope, path: Path) -> int:
    """Write a spec that extends the shipped one with an edge for each witness. The oracle gives their answers."""
    edges = [
        {
            **dict(zip(scope.spec.args, witness.args, strict=True)),
            "dtypes": cell.dtype,
            "why": f"{cause} on {cell.backend}",
        }
        for cause, witness in kept_witnesses(cell).items()
    ]
    if edges:
        text = yaml.safe_dump({"extends": cell.op, "edges": edges}, default_flow_style=None, sort_keys=False, width=200)
        write_atomically(path, text)
    return len(edges)


def as_regional_run(results: Results, scope: Scope) -> Results:
    """The findings as a run that explored: each witness in a region that holds it, where a baseline can replay it."""
    [cell] = results.cells
    cells: dict[str, Cell] = {}
    tasks = [task for task in values.plan(scope) if task.limit.ulp is not None or task.limit.exact]
    for cause, fault in cell.faults.items():
        homes = [task for task in tasks if task.block_at(args_of([fault.witness.args]))]
        if home := max(homes, key=lambda task: (bool(task.limit.conditioned), task.limit.ulp or 0), default=None):
            blank = cell.model_copy(
                update={"name": home.name, "points": home.points.count, "not_run": 0, "faults": {}, "search": None}
            )
            cells.setdefault(home.name, blank).faults[cause] = fault.model_copy(update={"replayed": True})
    return results.model_copy(update={"cells": list(cells.values()), "samples": 1, "seed": 0})
