"""What a reader must know of how a run was held to its baselines, and what to do about it."""

import shlex
from collections import defaultdict
from collections.abc import Iterable

from conformance.backends.isa import NATIVE
from conformance.report.wording import run_options, witness_text
from conformance.results.findings.sightings import sightings_of
from conformance.results.machines import held_isa
from conformance.results.records import SHIPPED_BASELINE, Cell, Results

MAX_OPS_IN_A_COMMAND = 12
PARTICULAR = "Particular to this CPU"


def foreign_warning(results: Results) -> str | None:
    """The first line of every report, where it applies."""
    if not (cells := [cell for cell in results.cells if cell.gating and cell.gating.foreign]):
        return None
    theirs = _named(cell.gating.foreign for cell in cells if cell.gating)
    return (
        f"The baseline of {_named(cell.backend for cell in cells)} comes from another platform ({theirs}), which this "
        f"machine ({_named(cell.platform for cell in cells)}) cannot run. A failure may be no more than that "
        f"difference. To record this platform: {record_command(results, cells)}"
    )


def particular_cells(results: Results) -> list[Cell]:
    return [cell for cell in results.cells if cell.gating and cell.gating.particular]


def particular_lines(results: Results) -> list[str]:
    """One for each op on each backend."""
    groups: dict[tuple[str, str], list[Cell]] = defaultdict(list)
    for cell in particular_cells(results):
        groups[cell.op, cell.backend].append(cell)
    lines = []
    for cells in groups.values():
        sightings = [each for cell in cells for each in sightings_of(cell)]
        lead = max(sightings, key=lambda each: (not each.site.known, each.gravity), default=None)
        witness = f": {witness_text(lead.cell, lead.witness)}" if lead else ""
        lines.append(
            f"{(lead.cell if lead else cells[0]).id}{f' and {len(cells) - 1} more' * (len(cells) > 1)}{witness}"
        )
    return lines


def gating_remarks(results: Results) -> list[str]:
    remarks = []
    if cells := particular_cells(results):
        remarks.append(
            f"{len(cells):,} cells have faults that are particular to this CPU ({_named(c.platform for c in cells)}). "
            "Run again on the baseline's instruction set, they held, so they fail nothing. "
            f"To record them: {record_command(results, cells)}"
        )
    if cells := [cell for cell in results.cells if cell.gating and cell.gating.unrecorded]:
        remarks.append(
            f"{len(cells):,} cells are new or have changed since your baseline, which holds them less closely. "
            f"Faults that the shipped one knows pass there. To record them: {record_command(results, cells)}"
        )
    if cells := [cell for cell in results.cells if cell.gating and cell.gating.lost]:
        remarks.append(f"{len(cells):,} cells have lost coverage. To accept that: {record_command(results, cells)}")
    return remarks


def baselines_used(results: Results) -> list[str]:
    infos = results.environment.backends
    own = [info.baseline for info in infos.values() if info.baseline not in (None, SHIPPED_BASELINE)]
    shipped = _named(name for name, info in infos.items() if info.baseline == SHIPPED_BASELINE)
    sources = _named([*own, shipped and f"the shipped one for {shipped}"])
    return [f"Baselines: {sources}."] if sources else []


def record_command(results: Results, cells: list[Cell]) -> str:
    ops = dict.fromkeys(cell.op for cell in cells)
    backends = dict.fromkeys(results.baseline_name(cell.backend) for cell in cells)
    words = ["conformance", "baseline"]
    words += [word for name in backends for word in ("--backend", name)]
    words += [word for op in ops for word in ("--op", op) if len(ops) <= MAX_OPS_IN_A_COMMAND]
    if any(isas := dict.fromkeys(held_isa(results, cell) for cell in cells if cell.platform)):
        words += [word for isa in isas for word in ("--isa", isa or NATIVE)]
    words += ["--device", cells[0].device] * (cells[0].device != "cpu")
    return shlex.join(words + run_options(results, "--specs", "--baselines", "--env"))


def _named(names: Iterable[str | None]) -> str:
    return ", ".join(dict.fromkeys(filter(None, names)))
