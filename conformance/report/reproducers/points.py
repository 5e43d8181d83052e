"""Scripts for a fault at one point: of values, edges, gradients and agreement."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from conformance.dtypes.dtype import DTYPES
from conformance.report.reproducers.membership import Membership
from conformance.report.reproducers.rendering import details_of, render
from conformance.report.reproducers.target import Callee, Target
from conformance.report.wording import call_text
from conformance.results.details import AgreementDetails
from conformance.results.faults import Cause, Witness
from conformance.results.records import Cell, Results

_NO_RESULT = ("hang", "crash", "raised")


@dataclass(frozen=True)
class PointCall:
    """The call that failed. Its points are repeated to fill its length."""

    target: Target
    callee: Callee
    columns: list[tuple[str, Sequence[Any], str]]
    """Of each array: its name, its value at each point, and its dtype."""
    points: int
    length: int
    row: int
    """Of the witness."""
    incoming: float | list[float] | None
    """At each point, the gradient or tangent that comes in."""


def _point_call(results: Results, cell: Cell, witness: Witness, backend: str | None = None) -> PointCall:
    derivative, points = cell.derivative, witness.batch or [witness.args]
    target = Target.of(results, cell, backend).quoting_kernel(derivative)
    attributes = witness.details.attributes if isinstance(witness.details, AgreementDetails) else {}
    callee = target.callee(witness.args, cell.attributes or attributes, derivative, witness.output)
    incoming: float | list[float] | None = None
    if derivative and target.recipe:
        incoming = derivative.incoming
        if derivative.mode == "forward" and callee.is_vector:
            incoming = [derivative.incoming, *[0.0] * (len(witness.args[callee.positions[-1]]) - 1)]
    columns = zip(target.names(len(witness.args)), zip(*points, strict=True), strict=True)
    usual_length = 1 if witness.got in _NO_RESULT else target.info.padding
    return PointCall(
        target,
        callee,
        columns=[(name, each, target.dtype_of(name, each)) for name, each in columns if not target.is_scalar(name)],
        points=len(points),
        length=max(witness.length or usual_length, len(points)),
        row=points.index(witness.args) if len(points) > 1 and witness.got not in _NO_RESULT else 0,
        incoming=incoming,
    )


def point_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    call = _point_call(results, cell, witness)
    return render(
        "point.py",
        cell=cell,
        cause=cause,
        witness=witness,
        targets=[call.target],
        own=call,
        title=call_text(cell, witness),
        accepted=Membership.of(witness),
        seconds=float(results.timeout),
    )


def agreement_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    details, peer_name = details_of(witness, AgreementDetails), cell.agreement.peer if cell.agreement else cell.backend
    own, peer = (_point_call(results, cell, witness, name) for name in (cell.backend, peer_name))
    # One adapter under two labels is in two environments, and a script has only one.
    calls = [own] if own.target.info.adapter == peer.target.info.adapter else [peer, own]
    return render(
        "agreement.py",
        cell=cell,
        cause=cause,
        witness=witness,
        targets=[call.target for call in calls],
        own=own,
        peer=peer if len(calls) > 1 else None,
        peer_name=peer_name,
        details=details,
        dtype=DTYPES[cell.dtype],
        title=call_text(cell, witness),
    )
