"""Cells as flat rows, for CSV and pandas."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

from conformance.report.wording import printable
from conformance.results.fields import point_text
from conformance.results.records import Cell, CellId

_FIGURES = (
    "verdict",
    "core",
    "limit",
    "points",
    "failing",
    "unsettled",
    "not_run",
    "flushed",
    "unjudged",
    "max_ulp",
)
COLUMNS = (*CellId._fields, *_FIGURES, "causes", "worst_args", "worst_got", "worst_want", "reason", "platform")


def cell_row(cell: Cell) -> dict[str, Any]:
    worst = cell.worst
    return {name: getattr(cell, name) for name in (*CellId._fields, *_FIGURES)} | {
        "max_ulp": cell.max_ulp if worst else None,
        "causes": "; ".join(f"{cause}: {count}" for cause, count in cell.causes.items()),
        "worst_args": worst and (worst.call or f"({point_text(worst.args)})"),
        "worst_got": worst and worst.got,
        "worst_want": worst and worst.want,
        "reason": cell.reason,
        "platform": cell.platform,
    }


def _inert(value: Any) -> Any:
    """A spreadsheet runs text that starts like a formula, unless a quote comes first."""
    if not isinstance(value, str):
        return value
    is_formula = value.lstrip()[:1] in tuple("=+-@") and not re.fullmatch(r"-\d+(\.\d*)?(e[-+]?\d+)?", value)
    return printable(f"'{value}" if is_formula or value[:1] in ("\t", "\r") else value)


def cells_csv(cells: Iterable[Cell]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS)
    writer.writeheader()
    writer.writerows({name: _inert(value) for name, value in cell_row(cell).items()} for cell in cells)
    return text.getvalue()
