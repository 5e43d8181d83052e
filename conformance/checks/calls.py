"""`calls`: keyword names, calls that must raise and calls that must not warn, as the backend declares them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from conformance.backends.contracts import DTYPE
from conformance.backends.protocol import Backend
from conformance.checks.subject import Subject
from conformance.checks.task import KernelTask
from conformance.judge.places import located
from conformance.judge.scope import Scope
from conformance.judge.tally import Tally
from conformance.results.details import CallDetails
from conformance.results.faults import Witness
from conformance.results.point_sets import digest_of
from conformance.results.records import Cell
from conformance.results.sites import site_of
from conformance.runtime.messages import TryContract
from conformance.runtime.runners import CallFailed
from conformance.runtime.worker.breaches import Breach


@dataclass(frozen=True, eq=False)
class CallsTask(KernelTask):
    def applies_to(self, backend: Backend) -> bool:
        return bool(backend.calls.get(self.scope.spec.op))

    def unsupported_reason(self, backend: Backend) -> None:
        return None

    def run(self, subject: Subject) -> Cell:
        tally, causes = Tally(), []
        for contract in subject.backend.calls[self.scope.spec.op]:
            try:
                breach = subject.runner.send(TryContract(contract), subject.backend.first_call_seconds)
            except CallFailed as failure:
                breach = Breach(failure.cause, failure.message)
            tally.add_cases(1)
            causes.append(breach and breach.cause)
            if breach:
                want = contract.raises or "a result without a warning"
                message = f"{contract.call} should give {want}, but: {breach.event}"
                details = CallDetails(call=contract.call, raises=contract.raises)
                witness = Witness(args=[], got=breach.cause, want=want, message=message, details=details)
                tally.add_fault(breach.cause, 1, witness, [site_of(breach.cause, witness, DTYPE)])
        for cause, fault in tally.faults.items():
            tally.faults[cause] = located(fault, cause, np.where([each == cause for each in causes], np.inf, 0))
        return self.cell(subject.backend, **tally.fields(), limit="as declared", digest=digest_of(tally.points))


def plan(scope: Scope) -> Iterator[CallsTask]:
    if scope.dtype.name == DTYPE:
        yield CallsTask(scope, "calls", "contract", core=True)
