"""What every check has in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar

from conformance.backends.protocol import Backend, Differentiation, Kernel
from conformance.checks.outputs import OutputStore
from conformance.dtypes.dtype import DTYPES, DType
from conformance.ops.definition import Definition, definition_of
from conformance.oracle.derivative import derivative_of
from conformance.results.baseline import Known
from conformance.results.records import Cell, CellId
from conformance.runtime.caller import HANG_SECONDS, Caller
from conformance.runtime.runners import Runner
from conformance.spec.inputs.points import Points
from conformance.spec.inputs.regions import Edge
from conformance.spec.models import Spec


@dataclass(frozen=True)
class Scope:
    """One op in one dtype on one device, with the run's choice of points. It is the same for all backends."""

    spec: Spec
    dtype: DType
    device: str = "cpu"
    seed: int = 0
    samples: int | None = None
    pairs: Sequence[tuple[Backend, Backend]] = ()
    """The backends to compare."""
    differentiation: Differentiation | None = None
    """If set, the op under test is this derivative."""

    @property
    def definition(self) -> Definition:
        definition, how = definition_of(self.spec.op), self.differentiation
        return derivative_of(definition, how.positions, how.incoming) if how else definition

    @property
    def integers(self) -> tuple[int, ...]:
        return tuple(self.spec.args.index(name) for name in self.spec.integers)

    @cached_property
    def edges(self) -> list[tuple[Edge, Points]]:
        pairs = ((edge, Points.of(self.spec, edge, self.dtype)) for edge in self.spec.edges)
        return [(edge, points) for edge, points in pairs if points]


@dataclass(frozen=True)
class Subject:
    """The backend under test. The oracle's own backend has no runner."""

    backend: Backend
    runner: Runner | None = None
    seconds: float = HANG_SECONDS
    known: Known = field(default_factory=dict)
    outputs: OutputStore | None = None
    """Set for tasks that others need, and for those others."""

    def kernel(self, scope: Scope, attributes: Mapping[str, Any]) -> Kernel:
        binding = self.backend.binding(scope.spec.op, scope.dtype.name, scope.device)
        assert binding, "unsupported tasks are never run"
        vectors = tuple(scope.spec.args.index(name) for name in scope.spec.vectors)
        return Kernel(
            scope.spec.op, scope.dtype.name, binding, scope.integers, attributes, scope.differentiation, vectors
        )

    def caller(self, scope: Scope, attributes: Mapping[str, Any], outputs: int) -> Caller:
        assert self.runner
        kernel = self.kernel(scope, attributes)
        if scope.differentiation and scope.definition.outputs:
            kernel = replace(kernel, outputs=outputs)
        return Caller(self.runner, kernel, outputs, self.seconds)


@dataclass(frozen=True, eq=False)
class Task(ABC):
    """A cell without its backend."""

    check: ClassVar[str]
    scope: Scope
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
        op, device = self.scope.spec.op, self.scope.device
        if backend.binding(op, self.scope.dtype.name, device):
            return None
        has_op = any(backend.binding(op, dtype, device) for dtype in DTYPES)
        return f"{backend.name} has no {op}" + (f" in {self.scope.dtype.name}" if has_op else "")

    def needs(self) -> "list[tuple[Backend, Task]]":
        """The tasks whose outputs this one compares. It then runs after them, and without a worker."""
        return []

    def prepare(self) -> None:  # noqa: B027
        """Do the work that all backends share, such as filling the oracle's cache."""

    @abstractmethod
    def run(self, subject: Subject) -> Cell: ...
