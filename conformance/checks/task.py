"""What every check has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from conformance.backends.protocol import Backend
from conformance.checks.subject import Subject
from conformance.dtypes.dtype import DTYPES
from conformance.judge.scope import Scope
from conformance.results.records import Cell, CellId


def lack_of_binding(scope: Scope, backend: Backend) -> str | None:
    op = scope.spec.op
    if backend.binding(op, scope.dtype.name, scope.device):
        return None
    has_op = any(backend.binding(op, dtype, scope.device) for dtype in DTYPES)
    return f"{backend.name} has no {op}" + (f" in {scope.dtype.name}" if has_op else "")


@dataclass(frozen=True, eq=False)
class Task(ABC):
    """A cell without its backend."""

    scope: Scope
    check: str
    name: str
    core: bool

    def id(self, backend: str) -> CellId:
        return CellId(self.scope.spec.op, backend, self.scope.device, self.scope.dtype.name, self.check, self.name)

    def cell(self, backend: Backend, **fields: Any) -> Cell:
        return Cell(**self.id(backend.name)._asdict(), core=self.core, **fields)

    def applies_to(self, backend: Backend) -> bool:
        """False where the backend has no such cell at all."""
        return True

    def skip_reason(self) -> str | None:
        return None

    def unsupported_reason(self, backend: Backend) -> str | None:
        return lack_of_binding(self.scope, backend)

    def idle_cell(self, backend: Backend) -> Cell | None:
        """The cell, if nothing is to be run for it."""
        if reason := self.skip_reason():
            return self.cell(backend, verdict="skipped", reason=reason)
        if reason := self.unsupported_reason(backend):
            return self.cell(backend, verdict="unsupported", reason=reason)
        return None

    def prepare(self) -> None:  # noqa: B027
        """Do the work that all backends share, such as filling the oracle's cache."""


@dataclass(frozen=True, eq=False)
class KernelTask(Task):
    """It calls the backend."""

    @abstractmethod
    def run(self, subject: Subject) -> Cell: ...


@dataclass(frozen=True, eq=False)
class LeftOut(Task):
    """It names what a check would be expected to judge, and does not."""

    reason: Callable[[Backend], str | None]
    """None for a backend on which it is judged after all."""

    def applies_to(self, backend: Backend) -> bool:
        return bool(self.reason(backend))

    def idle_cell(self, backend: Backend) -> Cell:
        return super().idle_cell(backend) or self.cell(backend, verdict="skipped", reason=self.reason(backend))
