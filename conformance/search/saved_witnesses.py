"""Keep what a search found, so that every later run tries it."""

from pathlib import Path

import yaml

from conformance.backends.protocol import Backend
from conformance.checks import values
from conformance.files import write_atomically
from conformance.judge.contract import Contract
from conformance.judge.judgement import judge
from conformance.judge.scope import Scope
from conformance.judge.witness import args_of
from conformance.results.faults import Cause, Witness
from conformance.results.records import Cell, Results
from conformance.results.revisions import revision_of
from conformance.runtime.evaluation import Evaluation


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


def as_regional_run(results: Results, scope: Scope, backend: Backend) -> Results:
    """The faults as a run that explored: each witness in a region that rejects it, where a baseline can replay it."""
    [cell] = results.cells
    cells: dict[str, Cell] = {}
    for cause, fault in cell.faults.items():
        if home := _region_that_rejects(scope, backend, fault.witness):
            blank = cell.model_copy(
                update={
                    "name": home.name,
                    "points": home.claim.points.count,
                    "not_run": 0,
                    "faults": {},
                    "search": None,
                    "revision": revision_of(home.id(backend.name), backend.adapter),
                }
            )
            cells.setdefault(home.name, blank).faults[cause] = fault.model_copy(update={"replayed": True})
    return results.model_copy(update={"cells": list(cells.values()), "samples": 1, "seed": 0})


def _region_that_rejects(scope: Scope, backend: Backend, witness: Witness) -> values.ValuesTask | None:
    for task in values.plan(scope):
        if not task.skip_reason() and (block := task.block_at(args_of([witness.args]))):
            if witness.message:  # the call gave no result, which no limit excuses
                return task
            got = block.truth.rounded.copy()
            got[0, witness.output or 0] = float(witness.got)
            if not judge(Contract(scope, backend).acceptance(block), Evaluation.of(got)).scores.passed.all():
                return task
    return None
