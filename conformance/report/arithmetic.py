"""What each backend's sums and products were seen to keep."""

from collections import defaultdict
from collections.abc import Iterable

from conformance.results.records import Cell

ARITHMETIC = "Arithmetic"
MOST_USUAL = 8
"""Of more lines, only those are given that fall short or truncate. The report has them all."""


def arithmetic_lines(cells: Iterable[Cell]) -> list[str]:
    groups: dict[tuple[bool, str, str, str], list[str]] = defaultdict(list)
    for cell in cells:
        if cell.array and (seen := cell.array.arithmetic):
            is_usual = not seen.shortfall and seen.rounding != "truncates"
            groups[is_usual, cell.backend, cell.dtype, seen.summary].append(cell.op)
    return [
        f"{', '.join(ops)} on {backend} in {dtype}: {summary}"
        for (is_usual, backend, dtype, summary), ops in sorted(groups.items())
        if not is_usual or len(groups) <= MOST_USUAL
    ]
