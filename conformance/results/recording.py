"""Bring a baseline up to date with runs."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from conformance.results.baseline import Baseline, Known, KnownFault, Remarks, key_of
from conformance.results.faults import Cause
from conformance.results.news import as_known
from conformance.results.platforms import are_alike
from conformance.results.point_sets import as_text, union_of
from conformance.results.records import Cell, CellId, Results

Sightings = list[tuple[Cell, Results]]
_UNPLACED: dict[str, Any] = {"where": "", "bits": None, "left_out": ""}


@dataclass
class Update:
    baseline: Baseline
    added: int = 0
    changed: int = 0
    removed: int = 0
    given_up: list[str] = field(default_factory=list)
    """The cells that are no longer judged."""
    behind: set[str] = field(default_factory=set)
    """The platforms that the runs left out, and that have records of cells which changed."""

    def count(self, before: Known, after: Known) -> None:
        self.added += len(after.faults.keys() - before.faults.keys())
        self.removed += len(before.faults.keys() - after.faults.keys())
        self.changed += sum(before.faults.get(cause, fault) != fault for cause, fault in after.faults.items())


def updated(old: Baseline, shipped: Baseline | None, runs: Sequence[Results]) -> Update:
    """Only cells that the runs judged are touched, each on the platform that it ran on."""
    update = Update(replace(old, cells=dict(old.cells), remarks=dict(old.remarks)))
    seen: dict[CellId, dict[str, Sightings]] = defaultdict(lambda: defaultdict(list))
    gone = {text for run in runs for text in run.stale}
    for run in runs:
        for cell in run.cells:
            if (run.baseline_name(cell.backend), cell.device) != (old.backend, old.device) or cell.search:
                continue
            cell_id, lost = cell.id._replace(backend=old.backend), cell.gating and cell.gating.lost
            if cell.was_judged or cell.slow or lost == "pass":
                seen[cell_id][run.platform_of(cell)].append((cell, run))
            elif lost or cell.verdict in ("skipped", "unsupported"):
                gone.add(str(cell_id))
    for cell_id in old.cell_ids():
        if str(cell_id) in gone and cell_id not in seen:
            update.given_up.append(str(cell_id))
            for known in update.baseline.cells.pop(key_of(cell_id)).values():
                update.count(known, Known())
    for cell_id, platforms in seen.items():
        _record(update, shipped, cell_id, platforms)
    return update


def _record(update: Update, shipped: Baseline | None, cell_id: CellId, platforms: dict[str, Sightings]) -> None:
    baseline = update.baseline
    records = dict(baseline.by_platform(cell_id))
    for platform, sightings in platforms.items():
        cell, run = sightings[0]
        explores = not any(_is_the_gates(each) for _, each in sightings)
        if explores and not records and shipped:
            records = dict(shipped.by_platform(cell_id))
        alike = sorted((name for name in records if are_alike(name, platform)), key=lambda name: name != platform)
        # What other points have shown is no record of a platform, so it joins the one that the gate uses.
        others = [name for name, known in records.items() if explores and known.digest != cell.digest]
        home = next(iter(alike or others), None)
        before = records[home] if home else Known()
        after = _known_now(before, sightings)
        update.count(before, after)
        if home and before.digest and before.faults != after.faults and not explores:
            update.behind |= records.keys() - {home, *platforms}
        records = {name: known for name, known in records.items() if name != home}
        records[home if home and explores else platform] = after
        info = run.environment.backends.get(cell.backend)
        for cause in after.faults:
            remarks = (shipped and shipped.remarks.get((cell_id.op, cause))) or Remarks()
            seen = {"seen": info.version if info else "unknown"}
            baseline.remarks.setdefault((cell_id.op, cause), remarks.model_copy(update=seen))
    baseline.cells[key_of(cell_id)] = records


def _is_the_gates(run: Results) -> bool:
    return run.seed == 0 and run.samples is None


def _known_now(before: Known, sightings: Sightings) -> Known:
    """Runs of the gate's own points replace what was known. Runs that explore add to it."""
    gate = [(cell, run) for cell, run in sightings if _is_the_gates(run)]
    sighted = [as_known(cell, run.seed) for cell, run in gate or sightings]
    is_blank = before.digest is None and not before.faults
    has_its_points = before.digest is not None and before.digest == sighted[0].digest
    now = sighted[0] if gate or is_blank or has_its_points else before
    found: dict[Cause, KnownFault] = {}
    for known in sighted:
        for cause, fault in known.faults.items():
            fault = fault if known.digest == now.digest else fault.model_copy(update=_UNPLACED)
            found[cause] = _worse(found[cause], fault) if cause in found else fault
    # A run that left points out, or never tried the witness, has not shown that a fault is gone.
    whole = [
        (cell, run) for cell, run in sightings if not cell.not_run and not any(f.replayed for f in cell.faults.values())
    ]
    draws = {(run.seed, cell.points) for cell, run in whole}
    replayed = bool(gate) and all(_saw_baseline(cell, run) and not cell.not_run for cell, run in gate)
    kept = {
        cause: fault if before.digest == now.digest else fault.model_copy(update=_UNPLACED)
        for cause, fault in before.faults.items()
        if not replayed and ((fault.seed, fault.failing.points) not in draws or not fault.failing.failing)
    }
    return replace(now, faults=kept | found if now is sighted[0] else found | kept)


def _saw_baseline(cell: Cell, run: Results) -> bool:
    return not run.strict and (cell.verdict in ("known", "fixed") or cell.reason is not None)


def _worse(first: KnownFault, second: KnownFault) -> KnownFault:
    """A cell that is in several runs on one platform gets the worst of each figure."""
    if (first.seed, points := first.failing.points) != (second.seed, second.failing.points):
        return first
    worst: dict[str, Any] = {
        "failing": max(first.failing, second.failing),
        "not_run": max(first.not_run, second.not_run),
        "bits": max(first.bits or 0, second.bits or 0) or None,
    }
    for name in ("where", "left_out"):
        if any(sets := [getattr(first, name), getattr(second, name)]):
            worst[name] = as_text(union_of(sets, points))
    return (second if second.ulp > first.ulp else first).model_copy(update=worst)
