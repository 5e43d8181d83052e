"""For any fault, the script that shows it."""

from collections.abc import Callable

from conformance.report.reproducers.contracts import contract_script
from conformance.report.reproducers.points import agreement_script, point_script
from conformance.report.reproducers.samplers import sampler_script
from conformance.report.reproducers.shapes import shape_script
from conformance.results.records import Cause, Cell, Results, Witness

_WRITERS: dict[str, Callable[[Results, Cell, Cause, Witness], str]] = {
    "agreement": agreement_script,
    "shapes": shape_script,
    "calls": contract_script,
    "distribution": sampler_script,
}


def reproducer_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    """Raises ValueError or LookupError if the witness lacks what the script needs."""
    return _WRITERS.get(cell.check, point_script)(results, cell, cause, witness)
