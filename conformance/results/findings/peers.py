"""Which other backends of a run get a finding's witness right."""

from collections.abc import Mapping

from conformance.dtypes.dtype import DTYPES
from conformance.results.findings.sightings import Sighting, sightings_of
from conformance.results.records import Cell, CellId
from conformance.results.sites import holds, number_in

_ORACLE = "reference"


def right_peers(lead: Sighting, cells: Mapping[CellId, Cell], projects: Mapping[str, str]) -> list[str]:
    """`projects` is by backend. A project is named where all its backends in the run are right, else its backends."""
    named: list[str] = []
    for project in dict.fromkeys(projects.values()):
        ids = [lead.cell.id._replace(backend=backend) for backend, own in projects.items() if own == project]
        judged = [cells[each] for each in ids if each in cells and cells[each].was_judged]
        right = [cell.backend for cell in judged if _is_right(cell, lead)]
        named += [project] if right and len(right) == len(judged) else right
    return sorted(name for name in named if name != _ORACLE)


def _is_right(cell: Cell, lead: Sighting) -> bool:
    """Only if it is sure: the same point was run, was not excused, and lies in none of the cell's sites."""
    if cell.array:  # it may have been given other sizes
        has_all = cell.digest == lead.cell.digest or not cell.array.left_out
        return has_all and not (cell.faults or cell.documented or cell.unjudged)
    if cell.digest != lead.cell.digest or cell.search or lead.fault.replayed or cell.check == "agreement":
        return False
    if cell.not_run or cell.refused or cell.documented or (cell.flushed and _may_be_flushed(lead)):
        return False
    if cell.check not in ("values", "edges", "gradients"):
        return not cell.faults and not (cell.check == "shapes" and cell.unjudged)
    return all(each.fault.sites and not holds(each.site, lead.witness.args) for each in sightings_of(cell))


def _may_be_flushed(lead: Sighting) -> bool:
    numbers = [x for arg in lead.witness.args for x in ([arg] if isinstance(arg, str) else arg)]
    tiny = DTYPES[lead.cell.dtype].tiny
    return any(0 < abs(number_in(text)) < tiny for text in [*numbers, lead.witness.want])
