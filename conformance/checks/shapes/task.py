"""`shapes`: an op gives the same answers whatever the shape, length, layout or mix of dtypes of its arguments."""

import inspect
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from conformance.backends.protocol import Backend, Differentiation
from conformance.checks.pointwise import observe
from conformance.checks.shapes import arrangements
from conformance.checks.shapes.arrangements import Arrangement
from conformance.checks.shapes.pool import Pool, source_region
from conformance.checks.shapes.trial import Flaw, Trial
from conformance.checks.simplest import simplest
from conformance.checks.task import Scope, Subject, Task
from conformance.judge.tally import Tally
from conformance.results.records import LETHAL, Cell, Fault
from conformance.runtime.runners import CallFailed
from conformance.spec.inputs.points import take

MAX_SHRINK_CALLS = 6
"""Where each new shape is compiled, or where each try ends in a kill."""


@dataclass(frozen=True, eq=False)
class ShapesTask(Task):
    check = "shapes"
    cases: Callable[[Backend], Iterator[Arrangement]]

    def applies_to(self, backend: Backend) -> bool:
        """Where every shape is compiled, one dtype stands for all. Only promotion needs another."""
        first = "float32" if "float32" in self.scope.spec.dtypes else self.scope.spec.dtypes[0]
        is_users = False
        return not backend.compiles or is_users or self.scope.dtype.name == first or self.name == "promotion"

    def unsupported_reason(self, backend: Backend) -> str | None:
        scope = self.scope
        if not (binding := backend.binding(scope.spec.op, scope.dtype.name, scope.device)):
            return super().unsupported_reason(backend)
        lacks = {
            "layouts": not backend.keeps_strides and "copies its input, so it has no layouts",
            "broadcasting": not binding.broadcasts and f"does not broadcast the arguments of {scope.spec.op}",
            "promotion": not (backend.promotes and binding.promotes and "float32" in binding.dtypes)
            and "does not mix dtypes here",
        }.get(self.name)
        return f"{backend.name} {lacks}" if lacks else None

    def prepare(self) -> None:
        _ = Pool.of(self.scope, self.name == "promotion").block.truth
        arrangements.generated(self.scope.seed, len(self.scope.spec.args))

    def run(self, subject: Subject) -> Cell:
        pool, cases = (
            Pool.of(self.scope, self.name == "promotion"),
            sorted(self.cases(subject.backend), key=lambda c: c.size),
        )
        if subject.backend.compiles_slowly:
            cases = arrangements.fewest(cases, self.scope.seed)
        elif subject.backend.compiles and subject.kernel(self.scope, {}).binding.loops:
            few = arrangements.fewest(cases, self.scope.seed)
            cases = [case for case in cases if case in few or case.size <= 1]  # a compiler has another path for these
        tally = Tally()
        if subject.backend.is_oracle:
            return self.cell(subject.backend, verdict="pass", points=len(cases), limit=str(pool.block.limit))
        if _is_deadly(pool, subject) and _is_deadly(
            pool := Pool.of(self.scope, self.name == "promotion", False), subject
        ):
            return self.cell(subject.backend, verdict="skipped", reason="an ordinary call already hangs or crashes")
        trial = Trial(pool, subject, observe(pool.block, subject))
        for flaw in sorted(trial.flaws(cases), key=lambda flaw: flaw.case.size):
            if fault := tally.faults.get(flaw.cause):  # the smallest case stays the witness
                fault.count, fault.max_ulp = fault.count + 1, max(fault.max_ulp, flaw.witness.ulp or 0)
            else:
                witness = _shrunk(flaw, trial).witness
                tally.faults[flaw.cause] = Fault(count=1, max_ulp=flaw.witness.ulp or 0, witness=witness)
        tally.points = tally.judged = len(cases)
        fields = tally.fields() | {"limit": str(pool.block.limit), "attributes": dict(pool.block.attributes) or None}
        return self.cell(subject.backend, **fields | {"reason": None if tally.faults else trial.variation})


def _is_deadly(pool: Pool, subject: Subject) -> bool:
    """Hangs and crashes of ordinary calls are for `values` and `edges` to narrow down."""
    block = pool.block
    try:
        subject.caller(block.scope, block.attributes, block.truth.kind.shape[1])(take(block.args, block.judgeable))
    except CallFailed as failure:
        return failure.is_lethal
    return False


def _shrunk(flaw: Flaw, trial: Trial) -> Flaw:
    from hypothesis import strategies as st

    found: dict[tuple[int, ...], Flaw | None] = {flaw.case.shape: flaw}
    most = MAX_SHRINK_CALLS if trial.subject.backend.compiles or flaw.cause in LETHAL else math.inf

    def fails(sizes: tuple[int, ...]) -> Flaw | None:
        if sizes not in found and len(found) <= most:
            found[sizes] = next((f for f in trial.flaws([flaw.case.resized(sizes)]) if f.cause == flaw.cause), None)
        return found.get(sizes)

    if flaw.case.size > 1:
        simplest(st.tuples(*(st.integers(1, size) for size in flaw.case.shape)), fails, 200)
    return min(filter(None, found.values()), key=lambda each: each.case.size)


def _takes_axis(function: Any) -> bool:
    try:
        return isinstance(function, str) or "axis" in inspect.signature(function).parameters
    except (TypeError, ValueError):
        return False


def plan(scope: Scope) -> Iterator[ShapesTask]:
    spec = scope.spec
    floats = [index for index, name in enumerate(spec.args) if name not in spec.integers]
    if not floats or not source_region(scope):
        return
    arity, is_vector = len(spec.args), bool(spec.vectors)

    def ranks(backend: Backend) -> Iterator[Arrangement]:
        binding = backend.binding(spec.op, scope.dtype.name, scope.device)
        has_backward = (
            spec.args[floats[0]] in spec.differentiable and scope.dtype.name in spec.gradients.dtypes and not is_vector
        )
        has_backward = has_backward and not backend.lacks(spec.op, Differentiation((floats[0],), "reverse", 1.0))
        return arrangements.rank_cases(
            arity, is_vector and bool(binding and _takes_axis(binding.function)), has_backward
        )

    groups: dict[str, Callable[[Backend], Iterator[Arrangement]]] = {
        "ranks": ranks,
        "lengths": lambda backend: arrangements.length_cases(arity, is_vector),
        "layouts": lambda backend: arrangements.layout_cases(arity, scope.seed),
    }
    if len(floats) > 1:
        groups["broadcasting"] = lambda backend: arrangements.broadcast_cases(arity, scope.seed, not backend.compiles)
        if scope.dtype.name == "float64" and "float32" in spec.dtypes:
            groups["promotion"] = lambda backend: arrangements.promotion_cases(floats, arity)
    for name, cases in groups.items():
        yield ShapesTask(scope, name, False, cases)
