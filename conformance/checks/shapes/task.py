"""Plan and run the cells of `shapes`."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from conformance.backends.protocol import Backend, Differentiation, Kernel
from conformance.checks.shapes import arrangements
from conformance.checks.shapes.arrangements import Arrangement
from conformance.checks.shapes.pool import Pool
from conformance.checks.shapes.trial import Flaw, Trial
from conformance.checks.simplest import simplest
from conformance.checks.subject import Subject
from conformance.checks.task import KernelTask, LeftOut, Task
from conformance.checks.values import everyday_region
from conformance.dtypes.dtype import FLOAT32, FLOAT64
from conformance.judge.places import located
from conformance.judge.scope import Scope
from conformance.judge.scoring import CODE, PASSED
from conformance.judge.tally import Tally
from conformance.judge.witness import limits_text
from conformance.ops.signature import take
from conformance.oracle.settle import Kind
from conformance.results.faults import HARMS, LETHAL, Fault, Site
from conformance.results.point_sets import digest_of
from conformance.results.records import Cell
from conformance.runtime.messages import TakesKeyword
from conformance.runtime.runners import CallFailed
from conformance.runtime.worker.validation import Malformed

MAX_SHRINK_CALLS = 6
"""Where each new shape is compiled, or where each try ends in a kill."""


@dataclass(frozen=True, eq=False)
class ShapesTask(KernelTask):
    cases: Callable[[Subject, Kernel], Iterator[Arrangement]]

    def applies_to(self, backend: Backend) -> bool:
        return self.name == "promotion" or not _why_not_in_this_dtype(self.scope, backend)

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
        pools = (Pool.of(self.scope, self.name == "promotion", with_specials) for with_specials in (True, False))
        if not (pool := next((pool for pool in pools if not _is_deadly(pool, subject)), None)):
            return self.cell(subject.backend, verdict="skipped", reason="an ordinary call already hangs or crashes")
        try:
            trial, malformed = Trial(pool, subject, subject.observe(pool.block)), None
        except Malformed as error:  # the cases will show it, each with a reproducer
            trial, malformed = Trial(pool, subject, subject.observe(pool.block, rows=np.arange(0))), error
        described = {"limit": limits_text(trial.plain.acceptance), "attributes": dict(pool.block.attributes) or None}
        tally, cases = Tally(), self._cases(subject, trial.kernel)
        tally.add_cases(len(cases))
        described["digest"] = digest_of(*pool.block.args, described["limit"], cases)
        flaws = sorted(trial.flaws(cases), key=lambda flaw: flaw.case.size)
        for flaw in flaws:
            if fault := tally.faults.get(flaw.cause):  # the smallest case stays the witness
                fault.count, fault.max_ulp = fault.count + 1, max(fault.max_ulp, flaw.witness.ulp or 0)
                if all(_gravity(flaw.site) > _gravity(site) for site in fault.sites):
                    fault.sites.append(flaw.site)
            else:
                small = _shrunk(flaw, trial)
                tally.faults[flaw.cause] = Fault(
                    count=1, max_ulp=flaw.witness.ulp or 0, witness=small.witness, sites=[small.site]
                )
        for cause, fault in tally.faults.items():
            excess = {flaw.case: flaw.excess for flaw in flaws if flaw.cause == cause}
            tally.faults[cause] = located(fault, cause, np.array([excess.get(trial.fitted(case), 0) for case in cases]))
        if tally.faults:
            return self.cell(subject.backend, **tally.fields(), **described)
        if malformed:
            raise malformed
        if _is_mostly_wrong(trial):  # what is left of the pool shows nothing, so the ordinary call is the verdict
            (ordinary := Tally()).add(trial.plain)
            return self.cell(subject.backend, **ordinary.fields(), **described)
        tally.unjudged = int((trial.plain.judged & ~trial.sound).sum())
        return self.cell(subject.backend, **tally.fields() | {"reason": trial.variation}, **described)

    def _cases(self, subject: Subject, kernel: Kernel) -> list[Arrangement]:
        cases = sorted(self.cases(subject, kernel), key=lambda case: case.size)
        few = arrangements.fewest(cases, self.scope.seed)
        if subject.backend.compiles_slowly:
            return few
        if subject.backend.compiles and kernel.binding.loops:
            return [case for case in cases if case in few or case.size <= 1]  # a compiler has another path for these
        return cases


def _gravity(site: Site) -> tuple[int, bool]:
    return HARMS.index(site.harm), site.zone == "moderate" and not site.special


def _is_mostly_wrong(trial: Trial) -> bool:
    """Of the points whose truth is a number, whether over half have no correct digit."""
    plain = trial.plain
    numbers = plain.measured & (plain.block.truth.kind == Kind.VALUE)
    is_wrong = ~np.isin(plain.scores.cause, [PASSED, CODE["inaccurate"]])
    return bool(2 * (numbers & is_wrong).sum() > numbers.sum())


def _is_deadly(pool: Pool, subject: Subject) -> bool:
    """Hangs and crashes of ordinary calls are for `values` and `edges` to narrow down."""
    judgeable = subject.acceptance(pool.block).judgeable
    try:
        with suppress(Malformed):
            if judgeable.any():
                subject.caller(pool.block)(take(pool.block.args, judgeable))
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


def _why_not_in_this_dtype(scope: Scope, backend: Backend) -> str | None:
    """Where every shape is compiled, one dtype stands for all. A caller's own function was given for this one."""
    first = FLOAT32.name if FLOAT32.name in scope.spec.dtypes else scope.spec.dtypes[0]
    if backend.compiles and backend.host != "caller" and scope.dtype.name != first:
        return f"{backend.name} compiles each shape, so its shapes are judged in {first} only"
    return None


def plan(scope: Scope) -> Iterator[Task]:
    spec = scope.spec
    if not everyday_region(scope) or not (floats := scope.signature.floats):
        return
    arity, is_vector = len(spec.args), bool(scope.signature.core_rank)

    def ranks(subject: Subject, kernel: Kernel) -> Iterator[Arrangement]:
        has_backward = (
            spec.args[floats[0]] in spec.differentiable
            and scope.dtype.name in spec.gradients.dtypes
            and not is_vector
            and not subject.backend.lacks(spec.op, Differentiation(floats[:1], "reverse", 1.0))
        )
        has_axis = is_vector and subject.runner.send(TakesKeyword(kernel, "axis"), subject.backend.first_call_seconds)
        return arrangements.rank_cases(arity, has_axis, has_backward)

    groups: dict[str, Callable[[Subject, Kernel], Iterator[Arrangement]]] = {
        "ranks": ranks,
        "lengths": lambda *_: arrangements.length_cases(arity, is_vector),
        "layouts": lambda *_: arrangements.layout_cases(arity, scope.seed),
    }
    if len(floats) > 1:
        groups["broadcasting"] = lambda subject, _: arrangements.broadcast_cases(
            arity, scope.seed, every_pair=not subject.backend.compiles
        )
        if scope.dtype == FLOAT64 and FLOAT32.name in spec.dtypes:
            groups["promotion"] = lambda *_: arrangements.promotion_cases(list(floats), arity)
    yield LeftOut(scope, "shapes", "all", False, lambda backend: _why_not_in_this_dtype(scope, backend))
    for name, cases in groups.items():
        yield ShapesTask(scope, "shapes", name, False, cases)
