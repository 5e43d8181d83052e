"""The cell of a check whose faults are not errors in ULP."""

from typing import Any

from conformance.results.fields import Point
from conformance.results.records import CAUSES, Cause, Fault, Witness


def finding(count: int, args: Point, got: str, want: str, message: str, **details: Any) -> Fault:
    witness = Witness(args=args, got=got, want=want, message=message, details=details or None)
    return Fault(count=count, max_ulp=0.0, witness=witness)


def cell_fields(found: dict[Cause, Fault], points: int) -> dict[str, Any]:
    faults = {cause: found[cause] for cause in CAUSES if cause in found}
    return {
        "verdict": "fail" if faults else "pass",
        "points": points,
        "failing": min(points, sum(fault.count for fault in faults.values())),
        "causes": {cause: fault.count for cause, fault in faults.items()},
        "worst": next((fault.witness for fault in faults.values()), None),
        "faults": faults,
    }
