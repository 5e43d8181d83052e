"""For any fault, the script that shows it."""

from collections.abc import Callable

from conformance.report.reproducers.arrays import array_script
from conformance.report.reproducers.contracts import contract_script
from conformance.report.reproducers.points import agreement_script, point_script
from conformance.report.reproducers.samplers import sampler_script
from conformance.report.reproducers.shapes import shape_script
from conformance.results.details import AgreementDetails, ArrayDetails, CallDetails, SamplerDetails, ShapeDetails
from conformance.results.faults import Cause, Witness
from conformance.results.records import Cell, Results

_WRITERS: dict[type, Callable[[Results, Cell, Cause, Witness], str]] = {
    AgreementDetails: agreement_script,
    ShapeDetails: shape_script,
    ArrayDetails: array_script,
    CallDetails: contract_script,
    SamplerDetails: sampler_script,
}


def reproducer_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    """Raises ValueError or LookupError if the witness lacks what the script needs."""
    if not witness.args and not witness.details:
        raise ValueError("the witness lacks the details of its call")
    return _WRITERS.get(type(witness.details), point_script)(results, cell, cause, witness)
