"""What the overview and the list of findings show, and the parts from which their filters rebuild it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from conformance.report.wording import short_dtype
from conformance.results.faults import SEVERITIES
from conformance.results.findings.ranking import Finding
from conformance.results.records import VERDICTS, Cell, Results
from conformance.results.summary import GRADES, Grade, Standing, standing

Slice = tuple[str, str, str]
"""A device, a dtype and a check."""
SLICE_KEYS = ("device", "dtype", "check")


def _slice_of(cell: Cell) -> Slice:
    return cell.device, cell.dtype, cell.check


def numbered_slices(results: Results) -> dict[Slice, int]:
    return {key: number for number, key in enumerate(sorted(set(map(_slice_of, results.cells))))}


@dataclass(frozen=True)
class Listed:
    finding: Finding
    number: int
    """Among the findings of its op, from 1."""
    seen: list[tuple[str, int, int]]
    """Each backend and slice that shows it, with its severity there."""


def listed_findings(findings: Sequence[Finding], slices: dict[Slice, int]) -> list[Listed]:
    listed, numbers = [], Counter[str]()
    for finding in findings:
        numbers[finding.op] += 1
        seen: dict[tuple[str, int], int] = {}
        for each in (each for each in finding.sightings if each.cell.backend in finding.backends):
            key = each.cell.backend, slices[_slice_of(each.cell)]
            seen[key] = max(seen.get(key, 0), SEVERITIES.index(each.severity))
        listed.append(Listed(finding, numbers[finding.op], [(*key, rank) for key, rank in seen.items()]))
    return listed


def grade_counts(standings: dict[str, dict[str, Standing]], backend: str) -> Counter[Grade]:
    """Of the ops that it has."""
    return Counter(grade for row in standings.values() if (grade := row[backend].grade) != "absent")


def matrix_parts(results: Results, slices: dict[Slice, int]) -> dict[str, list[list[Any]]]:
    """For each op and backend, a standing for each slice, with the number of its cells by verdict."""
    groups: dict[tuple[str, str, Slice], list[Cell]] = defaultdict(list)
    for cell in results.cells:
        groups[cell.op, cell.backend, _slice_of(cell)].append(cell)
    parts: dict[str, list[list[Any]]] = defaultdict(list)
    for (op, backend, key), cells in groups.items():
        own, verdicts = standing(cells), Counter(VERDICTS.index(cell.verdict) for cell in cells)
        figure = f"{own.figure} {short_dtype(own.dtype)}".strip()
        parts[f"{op}/{backend}"].append([slices[key], GRADES.index(own.grade), round(own.weight, 4), figure, verdicts])
    return parts
