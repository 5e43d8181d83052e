"""`calls`: keyword names, calls that must raise and calls that must not warn, as the backend declares them."""

from collections.abc import Iterator
from dataclasses import dataclass

from conformance.backends.contracts import DTYPE, breach
from conformance.backends.protocol import Backend
from conformance.checks.findings import cell_fields, finding
from conformance.checks.task import Scope, Subject, Task
from conformance.results.records import Cause, Cell, Fault
from conformance.runtime.runners import CallFailed


@dataclass(frozen=True, eq=False)
class CallsTask(Task):
    check = "calls"

    def applies_to(self, backend: Backend) -> bool:
        return bool(backend.calls.get(self.scope.spec.op))

    def unsupported_reason(self, backend: Backend) -> None:
        return None

    def run(self, subject: Subject) -> Cell:
        assert subject.runner
        contracts = subject.backend.calls[self.scope.spec.op]
        faults: dict[Cause, Fault] = {}
        for contract in contracts:
            try:
                found = subject.runner.request("apply", breach, contract, seconds=subject.backend.first_call_seconds)
            except CallFailed as failure:
                found = failure.cause, failure.message
            if found:
                cause, event = found
                want = contract.raises or "a result without a warning"
                message = f"{contract.call} should give {want}, but: {event}"
                fault = finding(0, [], cause, want, message, call=contract.call, raises=contract.raises)
                faults.setdefault(cause, fault).count += 1
        return self.cell(subject.backend, **cell_fields(faults, len(contracts)), limit="as declared")


def plan(scope: Scope) -> Iterator[CallsTask]:
    if scope.dtype.name == DTYPE:
        yield CallsTask(scope, "contract", core=True)
