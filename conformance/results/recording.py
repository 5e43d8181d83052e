"""Bring a baseline up to date with runs."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import ROUND_CEILING, Context

from conformance.results.baseline import Baseline, Known, KnownCause, KnownFault, Share, cell_key
from conformance.results.records import Cause, Cell, CellId, Results

MAX_VECTOR = 64
"""A longer witness would make the file unreadable. The gate's own points hold it."""


@dataclass
class Update:
    baseline: Baseline
    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)


def as_known(cell: Cell, cause: Cause, seed: int) -> KnownFault:
    fault = cell.faults[cause]
    ceiling = Context(prec=3, rounding=ROUND_CEILING).create_decimal(repr(fault.max_ulp))
    is_long = any(isinstance(arg, list) and len(arg) > MAX_VECTOR for arg in fault.witness.args)
    return KnownFault(
        failing=Share(0 if fault.replayed else fault.count, cell.points),
        ulp=float(ceiling) if math.isfinite(fault.max_ulp) else math.inf,
        at=[] if is_long else fault.witness.args,
        batch=fault.witness.batch,
        length=fault.witness.length,
        not_run=cell.not_run if fault.witness.message else 0,
        seed=seed,
    )


def updated(old: Baseline, runs: Sequence[Results]) -> Update:
    """Only cells that the runs judged are touched. A cell in several runs gets the worst of each figure."""
    seen: dict[CellId, list[tuple[Cell, Results]]] = defaultdict(list)
    for run in runs:
        for cell in run.cells:
            if (cell.backend, cell.device) == (old.backend, old.device) and cell.was_judged and not cell.search:
                seen[cell.id].append((cell, run))
    stale = {text for run in runs for text in run.stale}
    update = Update(old)
    entries: dict[str, dict[Cause, KnownCause]] = defaultdict(dict)
    for cell_id in dict.fromkeys([*old.cell_ids(), *seen]):
        before = old.known(cell_id)
        after = {} if str(cell_id) in stale else _known_now(before, seen[cell_id])
        update.removed += [f"{cell_id} {cause}" for cause in before if cause not in after]
        for cause, fault in after.items():
            if fault != before.get(cause):
                (update.changed if cause in before else update.added).append(f"{cell_id} {cause}")
            if cause not in entries[cell_id.op]:
                entry = old.ops.get(cell_id.op, {}).get(cause) or KnownCause(
                    seen=_version(seen[cell_id][0][1], old), cells={}
                )
                entries[cell_id.op][cause] = entry.model_copy(update={"cells": {}})
            entries[cell_id.op][cause].cells[cell_key(cell_id)] = fault
    machines = {run.environment.instruction_set for run in runs} - {""}
    is_whole = all(seen[cell_id] for cell_id in old.cell_ids())  # else most entries still come from the old ones
    sets = tuple(sorted(machines)) if is_whole else old.instruction_sets
    update.baseline = Baseline.model_construct(
        backend=old.backend, device=old.device, instruction_sets=sets, ops=dict(entries)
    )
    return update


def _version(run: Results, baseline: Baseline) -> str:
    info = run.environment.backends.get(baseline.backend)
    return info.version if info else "unknown"


def _known_now(before: Known, sightings: list[tuple[Cell, Results]]) -> Known:
    """Runs of the gate's own points replace what was known. Runs that explore add to it."""
    gate = [(cell, run) for cell, run in sightings if run.seed == 0 and run.samples is None]
    found: Known = {}
    for cell, run in gate or sightings:
        for cause in cell.faults:
            fault = as_known(cell, cause, run.seed)
            found[cause] = _worse(found[cause], fault) if cause in found else fault
    # A run that left points out, or never tried the witness, has not shown that a fault is gone.
    whole = [
        (cell, run) for cell, run in sightings if not cell.not_run and not any(f.replayed for f in cell.faults.values())
    ]
    draws = {(run.seed, cell.points) for cell, run in whole}
    replayed = bool(gate) and all(_saw_baseline(cell) and not cell.not_run for cell, _ in gate)
    kept = {
        c: fault
        for c, fault in before.items()
        if (not replayed and (fault.seed, fault.failing.points) not in draws) or not (replayed or fault.failing.failing)
    }
    return kept | found if gate else found | kept


def _saw_baseline(cell: Cell) -> bool:
    return cell.verdict in ("known", "fixed") or cell.reason is not None


def _worse(first: KnownFault, second: KnownFault) -> KnownFault:
    if (first.seed, first.failing.points) != (second.seed, second.failing.points):
        return first
    worst = {"failing": max(first.failing, second.failing), "not_run": max(first.not_run, second.not_run)}
    return (second if second.ulp > first.ulp else first).model_copy(update=worst)
