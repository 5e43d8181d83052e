"""Which faults of a compiler are those of the formula that its front end gave it."""

from conformance.results.baseline import Baseline, Known
from conformance.results.faults import LETHAL, Site, Witness
from conformance.results.records import Cell, CellId
from conformance.results.sites import site_of

STRAY = 4
_NUMBERS = {"inaccurate", "wrong-value"}


def front_end_record(front_end: Baseline, cell: CellId) -> Known:
    return max(front_end.by_platform(cell).values(), key=lambda known: len(known.faults), default=Known())


def mark_inherited(cell: Cell, front_end: Baseline, loops: bool = False) -> None:
    """The judge has compared the points where the record locates them. Elsewhere, the same cause must do.

    If the op `loops`, a point's result may depend on the others in its call, and a few wrong numbers have no place.
    """
    theirs = front_end_record(front_end, cell.id)
    is_located = cell.digest == theirs.digest and cell.has_single_points
    for cause, fault in cell.faults.items():
        for site in fault.sites:
            is_compared = is_located and site.harm in ("far", "gross") and cause not in LETHAL
            is_stray = loops and site.count <= STRAY and {cause} < _NUMBERS and bool(_NUMBERS & theirs.faults.keys())
            if (
                is_stray
                or (cause in theirs.faults and not is_compared)
                or (cause == "hang" and _hangs_too(front_end, cell.op, site))
            ):
                site.inherited_from = front_end.backend


def _hangs_too(front_end: Baseline, op: str, site: Site) -> bool:
    """In any cell: where a loop fails to converge depends on its rounding, and that it may is the formula's doing."""
    for (own_op, key), platforms in front_end.cells.items():
        for hang in filter(None, (known.faults.get("hang") for known in platforms.values() if own_op == op)):
            theirs = site_of("hang", Witness(args=hang.at, got="", want="", ulp=hang.ulp), key.partition("/")[0])
            if (theirs.zone, theirs.negative) == (site.zone, site.negative):
                return True
    return False
