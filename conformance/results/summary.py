"""Sum cells up for people: a grade for each op on each backend, and one finding for each fault."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from conformance.results.records import VERDICTS, Cause, Cell, Fault, Results, Witness

Grade = Literal["conforms", "core", "fails", "error", "absent"]
GRADE_MARKS: dict[Grade, str] = {"conforms": "✓", "core": "~", "fails": "✗", "error": "?", "absent": "·"}
GRADE_WORDS: dict[Grade, str] = {
    "conforms": "conforms everywhere",
    "core": "conforms on core inputs",
    "fails": "fails on core inputs",
    "error": "could not be judged",
    "absent": "unsupported or skipped",
}
ULP_CHECKS = ("values", "edges")


@dataclass(frozen=True)
class Standing:
    grade: Grade
    max_ulp: float | None
    has_news: bool


def standing(cells: list[Cell]) -> Standing:
    """A known fault counts like a new one: a baseline changes the exit status, and never the grade."""
    grade: Grade = "conforms" if any(cell.was_judged for cell in cells) else "absent"
    if any(cell.is_faulty and cell.core for cell in cells):
        grade = "fails"
    elif any(cell.verdict == "error" for cell in cells):
        grade = "error"
    elif any(cell.is_faulty for cell in cells):
        grade = "core"
    judged = [cell for cell in cells if cell.was_judged and cell.worst]
    # A sampler's or a call's fault has no size, and must not read as an error of 0.
    sized = [cell.max_ulp for cell in judged if cell.max_ulp or not cell.is_faulty]
    errors = [cell.max_ulp for cell in judged if cell.check in ULP_CHECKS] or sized
    return Standing(grade, max(errors, default=None), any(cell.is_news for cell in cells))


def matrix(results: Results) -> dict[str, dict[str, Standing]]:
    """By op, then backend."""
    grouped: dict[str, dict[str, list[Cell]]] = defaultdict(lambda: defaultdict(list))
    for cell in results.cells:
        grouped[cell.op][cell.backend].append(cell)
    backends = results.backends
    return {op: {backend: standing(grouped[op][backend]) for backend in backends} for op in sorted(grouped)}


def verdict_counts(cells: Iterable[Cell]) -> str:
    counts = Counter(cell.verdict for cell in cells)
    return ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in VERDICTS if counts[verdict]) or "no cells"


def gravity(cell: Cell, fault: Fault) -> float:
    """Higher for more everyday input and for a more wrong result."""
    numbers = [float(x) for arg in fault.witness.args for x in ([arg] if isinstance(arg, str) else arg)]
    binades = max((abs(math.frexp(x)[1]) if math.isfinite(x) and x else 16 for x in numbers), default=8)
    is_subtle = fault is cell.faults.get("sign-of-zero")
    bits_lost = 1 if is_subtle else math.log2(2 + min(fault.max_ulp, 2.0**30))
    bits_lost = 12 if fault.witness.ulp is None else bits_lost  # a sampler or a call contract
    bits_lost *= 0.8 if fault is cell.faults.get("inaccurate") else 1
    width = 0.5 if cell.dtype.endswith("16") else 1
    return width * bits_lost / (1 + binades / 8) * (3 if cell.core else 1)


@dataclass(frozen=True)
class Finding:
    """One cause in one op on one backend, shown by its gravest cell."""

    cause: Cause
    cell: Cell
    cells: list[Cell]

    @property
    def witness(self) -> Witness:
        return self.cell.faults[self.cause].witness

    @property
    def gravity(self) -> float:
        return gravity(self.cell, self.cell.faults[self.cause])


def findings(cells: Iterable[Cell]) -> list[Finding]:
    """Gravest first."""
    groups: dict[tuple[str, str, str, bool, Cause], list[Cell]] = defaultdict(list)
    for cell in cells:
        for cause in cell.faults:
            groups[cell.op, cell.backend, cell.device, cell.check == "gradients", cause].append(cell)
    found = [
        Finding(key[-1], max(group, key=lambda cell: gravity(cell, cell.faults[key[-1]])), group)
        for key, group in groups.items()
    ]
    return sorted(found, key=lambda finding: -finding.gravity)
