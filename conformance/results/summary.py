"""Sum cells up for the matrix: the gravest severity of each op on each backend, and the figure that belongs to it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from conformance.dtypes.numbers import ulp_text
from conformance.results.faults import Cause
from conformance.results.findings.sightings import Sighting, sightings_of
from conformance.results.records import VERDICTS, Cell, Results

Grade = Literal["absent", "conforms", "minor", "error", "major", "critical"]
GRADES: tuple[Grade, ...] = get_args(Grade)
"""The grade of several groups of cells together is the last of theirs in this order."""
GRADE_MARKS: dict[Grade, str] = {
    "conforms": "✓",
    "minor": "~",
    "major": "▲",
    "critical": "✗",
    "error": "?",
    "absent": "·",
}
GRADE_WORDS: dict[Grade, str] = {
    "conforms": "conforms",
    "minor": "minor fault",
    "major": "major fault",
    "critical": "critical fault",
    "error": "could not be judged",
    "absent": "unsupported or skipped",
}
ULP_CHECKS = ("values", "edges")
LARGEST_SPELLED_OUT = 1e4
"""In ULP. A larger error or limit is given as a ratio."""
_WORDS: dict[Cause, str] = {
    "wrong-value": "wrong",
    "spurious-nan": "NaN",
    "missing-nan": "no NaN",
    "spurious-inf": "inf",
    "spurious-zero": "zero",
    "sign-of-zero": "±0",
    "raised": "raises",
    "disagrees": "differs",
    "wrong-shape": "shape",
    "wrong-dtype": "dtype",
    "changed-input": "input",
    "did-not-raise": "no error",
    "warned": "warns",
    "out-of-range": "bad draw",
    "bad-fit": "misfit",
}
_SHOWN_FIRST = ("float64", "float32")


@dataclass(frozen=True)
class Standing:
    grade: Grade
    has_news: bool
    figure: str = ""
    dtype: str = ""
    weight: float = 0
    """Of standings with one grade, the heaviest gives the figure."""
    sighting: Sighting | None = None


def standing(cells: list[Cell]) -> Standing:
    """A known fault counts like a new one: a baseline changes the exit status, and never the grade."""
    has_news, has_error = any(cell.is_news for cell in cells), any(cell.verdict == "error" for cell in cells)
    lead = max((each for cell in cells for each in sightings_of(cell)), key=lambda each: each.gravity, default=None)
    if lead and not (has_error and lead.severity == "minor"):
        return Standing(lead.severity, has_news, _figure(lead), lead.cell.dtype, lead.gravity[1], lead)
    if has_error or not any(cell.was_judged for cell in cells):
        return Standing("error" if has_error else "absent", has_news)
    shown = max((cell for cell in cells if cell.closest), key=_weight, default=None)
    if not shown or not shown.closest:
        return Standing("conforms", has_news, weight=-1)
    return Standing("conforms", has_news, _ratio(shown, *shown.closest), shown.dtype, _weight(shown))


def _weight(cell: Cell) -> float:
    """One dtype for all backends where it can be, and in that the result with the least room."""
    assert cell.closest
    width = 1 + _SHOWN_FIRST.index(cell.dtype) if cell.dtype in _SHOWN_FIRST else 0
    return (
        16 * (cell.check in ULP_CHECKS)
        + 4 * width
        + 2 * (cell.max_relative is None)
        + cell.closest[0] / cell.closest[1]
    )


def _figure(lead: Sighting) -> str:
    error, allowed = lead.witness.ulp, lead.site.allowed
    if lead.cause == "inaccurate" and error is not None and math.isfinite(error):
        return _ratio(lead.cell, error, allowed)
    return "∂ " * bool(lead.cell.derivative) + _WORDS.get(lead.cause, lead.cause)


def _ratio(cell: Cell, error: float, allowed: float | None) -> str:
    if allowed is None:
        text = f"{ulp_text(error)} ULP"
    elif max(error, allowed := max(allowed, 0.5)) < LARGEST_SPELLED_OUT:
        text = f"{ulp_text(error)}/{ulp_text(allowed)}"
    else:
        text = f"{ulp_text(float(f'{error / allowed:.2g}'))}×"
    return "∂ " * bool(cell.derivative) + text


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
