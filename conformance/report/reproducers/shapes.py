"""Scripts for a fault that depends on shape, length, layout or a mix of dtypes."""

from conformance.backends.quoting import plain_source
from conformance.report.reproducers.membership import Membership
from conformance.report.reproducers.rendering import details_of, render
from conformance.report.reproducers.target import Target
from conformance.results.details import ShapeDetails
from conformance.results.faults import Cause, Witness
from conformance.results.records import Cell, Derivative, Results
from conformance.runtime.worker.layouts import laid_out


def shape_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    needed = ["index"] if witness.args else ["shape"] if cause == "wrong-shape" else []
    details, target = details_of(witness, ShapeDetails, *needed), Target.of(results, cell)
    arrays = dict(zip(target.names(len(details.arrays)), details.arrays, strict=True))
    first = next(name for name in arrays if name not in target.op.integers)
    derivative = Derivative(args=[first], mode="reverse", incoming=1.0) if details.backward else None
    layouts = {array.layout for array in details.arrays} - {"contiguous"}
    # A recipe that converts its arrays gives the kernel aligned copies, and converts the result back.
    is_hidden = target.array_dtype != cell.dtype and ("offset" in layouts or cause in ("changed-input", "wrong-dtype"))
    target = target.through_adapter() if is_hidden else target.quoting_kernel(derivative)
    keywords = {**(cell.attributes or {}), **({"axis": details.axis} if details.axis != -1 else {})}
    return render(
        "shape.py",
        cell=cell,
        cause=cause,
        witness=witness,
        targets=[target],
        target=target,
        details=details,
        arrays={name: array for name, array in arrays.items() if not target.is_scalar(name)},
        incoming_shape=arrays[first].shape if derivative and target.recipe else None,
        laid_out=plain_source(laid_out, "laid_out") if layouts else None,
        callee=target.callee([array.values[0] for array in details.arrays], keywords, derivative, details.output),
        accepted=Membership.of(witness),
        seconds=float(results.timeout),
    )
