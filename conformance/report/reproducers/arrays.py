"""Scripts for a fault of an op on whole arrays."""

from conformance.backends.quoting import plain_source
from conformance.report.reproducers.membership import Membership
from conformance.report.reproducers.rendering import details_of, render
from conformance.report.reproducers.target import Target
from conformance.results.details import ArrayDetails
from conformance.results.faults import Cause, Witness
from conformance.results.records import Cell, Results
from conformance.runtime.worker.layouts import laid_out


def array_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    details, target = details_of(witness, ArrayDetails), Target.of(results, cell)
    # A recipe that converts its arrays gives the kernel aligned copies of one dtype, and converts the result back.
    floats = {each for each in (details.dtype, *details.arrays.values()) if "float" in each}
    is_exposed = details.layout != "offset" and cause not in ("changed-input", "wrong-dtype")
    is_hidden = target.array_dtype != cell.dtype and not (is_exposed and floats == {cell.dtype})
    target = target.through_adapter() if is_hidden else target.quoting_kernel(cell.derivative)
    point = ["0"] * (len(details.arrays) - bool(cell.derivative))
    callee = target.callee(point, details.keywords, cell.derivative, details.place)
    return render(
        "array.py",
        cell=cell,
        cause=cause,
        witness=witness,
        targets=[target],
        target=target,
        details=details,
        dtypes={name: target.array_dtype if dtype == cell.dtype else dtype for name, dtype in details.arrays.items()},
        laid_out=plain_source(laid_out, "laid_out") if details.layout != "contiguous" else None,
        callee=callee,
        accepted=Membership.of(witness),
    )
