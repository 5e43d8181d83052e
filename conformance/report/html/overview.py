"""What the overview shows: a summary of each backend, and the parts from which filters rebuild the matrix."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from conformance.dtypes.numbers import ulp_text
from conformance.report.wording import call_text
from conformance.results.records import VERDICTS, Cell, Results
from conformance.results.summary import ULP_CHECKS, Finding, Grade, Standing, standing

FINDINGS_SHOWN = 3
GRADES_BY_PRECEDENCE: tuple[Grade, ...] = ("absent", "conforms", "core", "error", "fails")
"""The grade of several groups of cells together is the last of theirs in this order."""


@dataclass(frozen=True)
class BackendSummary:
    name: str
    version: str
    grades: Counter[Grade]
    gravest: list[Finding]
    faults: int

    @property
    def judged(self) -> int:
        return self.grades.total() - self.grades["absent"]


def backend_summaries(
    results: Results, standings: dict[str, dict[str, Standing]], found: list[Finding]
) -> list[BackendSummary]:
    summaries = []
    for name in results.backends:
        own = [finding for finding in found if finding.cell.backend == name]
        by_op: dict[str, Finding] = {}
        for finding in own:
            by_op.setdefault(finding.cell.op, finding)
        info = results.environment.backends.get(name)
        version = info.version if info and info.versions else ""
        grades = Counter(row[name].grade for row in standings.values())
        summaries.append(BackendSummary(name, version, grades, list(by_op.values())[:FINDINGS_SHOWN], len(own)))
    return summaries


def brief(finding: Finding) -> str:
    """The witness in one short line. Digits are cut, and exponents kept."""
    witness = finding.witness
    is_close = finding.cause in ("inaccurate", "disagrees")
    outcome = f"is off by {ulp_text(witness.ulp)} ULP" if is_close else f"= {witness.got}, true {witness.want}"
    return re.sub(r"(\.0*\d{3})\d{3,}", r"\1…", f"{call_text(finding.cell, witness)} {outcome}")


def filter_data(results: Results) -> dict[str, Any]:
    """For each op and backend, a standing for each slice: a device, a dtype and a check."""
    groups: dict[tuple[str, str, tuple[str, str, str]], list[Cell]] = defaultdict(list)
    for cell in results.cells:
        groups[cell.op, cell.backend, (cell.device, cell.dtype, cell.check)].append(cell)
    slices = {key: number for number, key in enumerate(sorted({key for _, _, key in groups}))}
    parts: dict[str, list[list[int | str]]] = defaultdict(list)
    for (op, backend, key), cells in groups.items():
        own = standing(cells)
        verdicts = sum(1 << VERDICTS.index(verdict) for verdict in {cell.verdict for cell in cells})
        error = "" if own.max_ulp is None else ulp_text(own.max_ulp)
        parts[f"{op}/{backend}"].append([slices[key], GRADES_BY_PRECEDENCE.index(own.grade), verdicts, error])
    return {
        "slices": [dict(zip(("device", "dtype", "check"), key, strict=True)) for key in slices],
        "parts": parts,
        "grades": GRADES_BY_PRECEDENCE,
        "verdicts": VERDICTS,
        "ulpChecks": ULP_CHECKS,
    }
