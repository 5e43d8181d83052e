"""Which faults of a compiler are those of the formula that its front end gave it."""

from conformance.results.baseline import Baseline, Known
from conformance.results.point_sets import as_mask, union_of
from conformance.results.records import Cause, Cell

SHARED = 0.5
"""Of a fault's points. The two round differently, so they never fail at quite the same ones."""


def mark_inherited(cell: Cell, front_end: Baseline) -> None:
    records = front_end.by_platform(cell.id).values()
    for cause, fault in cell.faults.items():
        if any(_is_shared(cell, cause, known) for known in records):
            fault.inherited_from = front_end.backend


def _is_shared(cell: Cell, cause: Cause, theirs: Known) -> bool:
    if not (where := cell.faults[cause].where) or cell.digest != theirs.digest:
        return cause in theirs.faults
    own = as_mask(where, cell.points)
    return bool(union_of([fault.where for fault in theirs.faults.values()], cell.points)[own].mean() >= SHARED)
