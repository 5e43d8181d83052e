"""The cells of an op on whole arrays: one for each region, each edge, and the gradient in each argument."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from conformance.backends.protocol import Backend, Differentiation
from conformance.checks.arrays.arithmetic import LEAST_LENGTH, infer_arithmetic
from conformance.checks.arrays.cell import ArrayTally
from conformance.checks.arrays.thinning import cases_for
from conformance.checks.arrays.trial import ArrayTrial
from conformance.checks.subject import Subject
from conformance.checks.task import KernelTask
from conformance.dtypes.dtype import FLOAT32
from conformance.judge.arrays.claims import ArrayClaim, array_claims
from conformance.judge.scope import Scope
from conformance.results.arrays import Arithmetic
from conformance.results.point_sets import digest_of
from conformance.results.records import Cell, Derivative
from conformance.spec.arrays.cases import CONTIGUOUS, Case

WHOLE = "whole"
"""In the name of a gradient's cell."""


@dataclass(frozen=True, eq=False)
class ArrayTask(KernelTask):
    claims: Sequence[ArrayClaim]
    probes: bool = False
    """Whether it also infers the kernel's arithmetic."""

    def applies_to(self, backend: Backend) -> bool:
        return not self.claims[0].region.fused or bool(backend.fused and backend.host == "worker")

    def skip_reason(self) -> str | None:
        claim = self.claims[0]
        if self.scope.spec.arrays.shapes and claim.region.fixed_sizes:
            return "its sizes are not among the shapes that were given"
        if self.scope.differentiation and claim.definition.why_no_gradients:
            return claim.definition.why_no_gradients
        return claim.limit.skip if claim.limit else None

    def unsupported_reason(self, backend: Backend) -> str | None:
        how = self.scope.differentiation
        return super().unsupported_reason(backend) or (backend.lacks(self.scope.spec.op, how) if how else None)

    def idle_cell(self, backend: Backend) -> Cell | None:
        cell = super().idle_cell(backend)
        if not cell and self.scope.differentiation and backend.compiles_slowly and self.scope.dtype is not FLOAT32:
            reason = f"{backend.name} compiles slowly, so its gradients are judged in {FLOAT32.name} only"
            return self.cell(backend, verdict="skipped", reason=reason)
        return cell

    def run(self, subject: Subject) -> Cell:
        counted, asked, result = ArrayTally(), [], self.claims[0].definition.result
        counted.summary.result = result.place if result else None
        for claim in self.claims:
            trial, (cases, thinned) = ArrayTrial(claim, subject), cases_for(claim, subject.backend)
            lacking = sorted({name for case in cases for name in case.keywords} - trial.defaults.keys())
            reasons = [thinned, *(f"the kernel has no parameter '{name}', so no other is tried" for name in lacking)]
            counted.left_out |= dict.fromkeys(filter(None, reasons))
            cases = [case for case in cases if case.keywords.keys() <= trial.defaults.keys()]
            for case in (replace(case, draw=draw) for case in cases for draw in range(claim.region.draws)):
                if counted.has_culprit:
                    counted.add_not_run()
                else:
                    counted.add(trial, trial.outcome(case))
            if self.probes and not counted.has_culprit:
                counted.summary.arithmetic = _arithmetic(trial, cases)
            fills = [fill and fill.model_dump(exclude_defaults=True, exclude={"by_dtype"}) for fill in claim.fills]
            asked.append((fills, list(map(str, cases)), claim.region.draws, claim.bound.model_dump(), claim.limit_text))
        how, limit = self.scope.differentiation, self.claims[0].limit_text
        derivative = how and Derivative(args=[self.scope.spec.args[how.positions[0]]], mode=how.mode, incoming=1.0)
        digest = digest_of(self.scope.seed, asked)
        return self.cell(subject.backend, **counted.fields(), limit=limit, derivative=derivative, digest=digest)


def _arithmetic(trial: ArrayTrial, cases: Sequence[Case]) -> Arithmetic | None:
    """At the longest sum and at the largest call, since a fast path may begin with either. The worse one counts."""
    definition = trial.claim.definition
    plain = [
        (case, sizes)
        for case in cases
        if not case.keywords and case.layout == CONTIGUOUS
        if (sizes := definition.sizes(case.shapes))[definition.summed] >= LEAST_LENGTH and min(sizes.values())
    ]
    if not plain:
        return None
    longest = max(plain, key=lambda pair: pair[1][definition.summed])[0]
    largest = max(plain, key=lambda pair: (min(pair[1].values()), pair[1][definition.summed]))[0]
    found = (infer_arithmetic(trial, case) for case in {str(each): each for each in (longest, largest)}.values())
    return min(filter(None, found), key=lambda each: (not each.shortfall, each.accumulator_bits or 0), default=None)


def plan_values(scope: Scope) -> Iterator[ArrayTask]:
    for place, claim in enumerate(array_claims(scope, scope.spec.arrays.regions)):
        probes = not place and bool(claim.definition.adds)
        yield _fitting(ArrayTask(scope, "values", claim.name + claim.suffix, claim.region.core, [claim], probes))


def plan_edges(scope: Scope) -> Iterator[ArrayTask]:
    for claim in array_claims(scope, scope.spec.arrays.edges):
        yield _fitting(ArrayTask(scope, "edges", claim.name + claim.suffix, claim.region.core, [claim]))


def plan_gradients(scope: Scope) -> Iterator[ArrayTask]:
    for name in scope.spec.differentiable:
        position, by_result = scope.spec.args.index(name), defaultdict(list)
        derived = replace(scope, differentiation=Differentiation((position,), "reverse", 1.0))
        for claim in array_claims(derived, scope.spec.arrays.gradients):
            if claim.definition.has_gradient(position):
                by_result[claim.suffix].append(claim)
        for suffix, claims in by_result.items():
            claims = [claim for claim in claims if not claim.region.skip] or claims
            yield _fitting(ArrayTask(derived, "gradients", f"{WHOLE}-{name}{suffix}", True, claims))


def _fitting(task: ArrayTask) -> ArrayTask:
    for claim in () if task.skip_reason() else task.claims:
        claim.require_memory()
    return task
