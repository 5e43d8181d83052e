"""Where a framework misses the spec just as it documents. That is shown, and fails nothing."""

from collections import defaultdict
from collections.abc import Iterable

from conformance.report.wording import witness_text
from conformance.results.faults import Excused
from conformance.results.records import Cell

DOCUMENTED = "Documented limits"


def documented_lines(cells: Iterable[Cell]) -> list[str]:
    """One for each limit of an op, with an everyday witness if it has one."""
    groups: dict[tuple[str, str, str], list[tuple[Cell, Excused]]] = defaultdict(list)
    for cell in cells:
        for excused in cell.documented or ():
            groups[cell.op, excused.says, excused.source].append((cell, excused))
    lines = []
    for (op, says, source), group in sorted(groups.items()):
        cell, shown = max(group, key=lambda pair: (pair[0].core, pair[0].check == "values", pair[1].count))
        backends = ", ".join(dict.fromkeys(each.backend for each, _ in group))
        points = sum(each.count for _, each in group)
        witness = f"{cell.dtype} {witness_text(cell, shown.witness)}"
        unit = "calls" if cell.array else "points"
        lines.append(f"{op} on {backends}: {says} ({source}). {points:,} {unit}, such as {witness}")
    return lines
