"""A script that shows a broken call contract."""

from conformance.backends.contracts import DTYPE, X
from conformance.report.reproducers.rendering import details_of, render
from conformance.report.reproducers.target import Target
from conformance.results.details import CallDetails
from conformance.results.faults import Cause, Witness
from conformance.results.records import Cell, Results


def contract_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    details = details_of(witness, CallDetails)
    target = Target.of(results, cell).quoting(f"lambda x: {details.call}")
    return render(
        "contract.py",
        cell=cell,
        cause=cause,
        witness=witness,
        targets=[target],
        target=target,
        details=details,
        x=list(X),
        dtype=DTYPE,
    )
