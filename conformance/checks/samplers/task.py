"""`distribution`: a sampler's draws against the law of its rounded parameters."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from conformance.backends.drawing import INTEGERS, Sampler, sampler_of
from conformance.backends.protocol import Backend
from conformance.backends.quoting import source_of
from conformance.checks.samplers import laws
from conformance.checks.samplers.examination import SIGNIFICANCE, Examination
from conformance.checks.subject import Subject
from conformance.checks.task import KernelTask
from conformance.dtypes.dtype import Floats, widen
from conformance.dtypes.numbers import exact_text, resolve
from conformance.errors import UsageError, suggest
from conformance.judge.scope import Scope
from conformance.results.details import SamplerDetails
from conformance.results.fields import Point
from conformance.results.point_sets import digest_of
from conformance.results.records import Cell
from conformance.runtime.messages import RunSampler
from conformance.runtime.runners import CallFailed
from conformance.runtime.worker.samplers import SamplerCall
from conformance.runtime.worker.validation import Form, Returned
from conformance.spec.distribution import SamplerCase

CATEGORICAL = "categorical"
MOST_LOGITS_SHOWN = 20


@dataclass(frozen=True, eq=False)
class DistributionTask(KernelTask):
    case: SamplerCase

    @property
    def op(self) -> str:
        return self.scope.spec.op

    @property
    def draws(self) -> int:
        return min(self.scope.samples or self.case.draws, self.case.most_draws)

    @cached_property
    def rows(self) -> Floats:
        dtype = self.scope.dtype
        return np.array([dtype.round([resolve(value, dtype) for value in row]) for row in self.case.rows])

    def applies_to(self, backend: Backend) -> bool:
        sampler = sampler_of(backend, self.op)
        has_output = not self.case.output or bool(sampler and self.case.output in sampler.outputs)
        return has_output and (self.case.seeded or bool(sampler and sampler.unseeded))

    def unsupported_reason(self, backend: Backend) -> str | None:
        if not (sampler := sampler_of(backend, self.op)):
            return f"{backend.name} has no {self.op}"
        if self.case.seeded and self.scope.dtype.name not in sampler.dtypes:
            return f"{backend.name} has no {self.op} in {self.scope.dtype.name}"
        if sampler.cases is not None and self.name not in sampler.cases:
            return f"{backend.name} compiles each case anew, so it runs only {', '.join(sampler.cases)}"
        return None

    def problem(self) -> str | None:
        """What is wrong with the case, once its numbers are rounded."""
        if self.op == CATEGORICAL:
            return None if np.isfinite(self.rows.max(axis=1)).all() else "logits are finite or -inf, and not all -inf"
        if not (family := laws.FAMILIES.get(self.op)):
            return f"no such distribution. {suggest(self.op, [CATEGORICAL, *laws.FAMILIES])}"
        if not all(len(row) == family.parameters and family.is_valid(*row) for row in self.rows):
            return f"each row needs {family.rule}"
        if not np.isfinite(self.rows).all():
            return "a parameter is not finite. Narrow the case's 'dtypes'"
        if self.case.spread > 1 or (self.case.output and family.law is not laws.poisson):
            return "'spread' is for logits, and 'output' for samplers of integers"
        return None

    def run(self, subject: Subject) -> Cell:
        sampler = sampler_of(subject.backend, self.op)
        assert sampler, "unsupported tasks are never run"
        if not self.case.seeded:
            sampler = sampler.without_seed()
        given = self.scope.dtype.round(laws.weights_of(self.rows)) if sampler.takes_weights else self.rows
        seeds = self._seeds(sampler)
        examination = Examination(
            self._laws(sampler, given),
            list(map(self._shown, given)),
            self.draws,
            self.case.draws,
            self._details(sampler, given, seeds),
            self.core,
        )
        call, form = self._call(sampler, given), self._form(examination)
        seconds = subject.backend.first_call_seconds + subject.seconds
        try:
            self._judge([subject.runner.send(RunSampler(call, seed, form), seconds) for seed in seeds], examination)
        except CallFailed as failure:
            examination.add(failure.cause, failure.cause, "draws", failure.message)
        examination.tally.add_cases(examination.points)
        fields = examination.tally.fields()
        fields["digest"] = digest_of(self.rows, self.draws, self.case.spread, self.case.one_per_row, seeds[0])
        return self.cell(subject.backend, **fields, limit=f"p {SIGNIFICANCE:.2g}", frequencies=examination.frequencies)

    def _seeds(self, sampler: Sampler) -> list[int | None]:
        """One for each call, or None to go on. The last repeats the first."""
        if not self.case.seeded:
            return [None] * (3 if self.case.repeats else 1)
        name = f"{self.op}/{self.scope.dtype.name}/{self.name}"
        seed = 1 + int(np.random.default_rng([self.scope.seed, zlib.crc32(name.encode())]).integers(1 << 30))
        if not self.case.repeats:
            return [seed]
        return [seed, None, seed + 1, seed] if sampler.set_seed else [seed, seed + 1, seed]

    def _laws(self, sampler: Sampler, given: Floats) -> list[laws.Law]:
        if self.op == CATEGORICAL:
            weights = given if sampler.takes_weights else laws.weights_of(given)
            return [laws.categorical(row.repeat(self.case.spread)) for row in weights]
        dtype = self.scope.dtype
        with np.errstate(over="ignore"):
            found = [laws.FAMILIES[self.op].law(dtype, *row) for row in given]
        below_one = 1 - dtype.eps / 2
        return [
            replace(law, high=below_one) if sampler.excludes_one and (law.low, law.high) == (0, 1) else law
            for law in found
        ]

    def _shown(self, row: Floats) -> Point:
        if self.op != CATEGORICAL:
            return list(map(exact_text, row))
        is_short = len(row) * self.case.spread <= MOST_LOGITS_SHOWN
        return [list(map(exact_text, row.repeat(self.case.spread)))] if is_short else []

    def _call(self, sampler: Sampler, given: Floats) -> SamplerCall:
        copies, n = (self.draws, 1) if self.case.one_per_row else (1, self.draws)
        batch = np.tile(self.scope.dtype.narrow(given).repeat(self.case.spread, axis=1), (copies, 1))
        return SamplerCall(sampler, [batch] if self.op == CATEGORICAL else list(batch.T), n, self.case.output)

    def _details(self, sampler: Sampler, given: Floats, seeds: list[int | None]) -> SamplerDetails:
        return SamplerDetails(
            function=source_of(sampler.function),
            set_seed=sampler.set_seed,
            tensor_seed=sampler.tensor_seed,
            rows=[list(map(exact_text, row)) for row in given],
            spread=self.case.spread if self.op == CATEGORICAL else None,
            draws=self.draws,
            one_per_row=self.case.one_per_row,
            output=self.case.output,
            seeds=seeds,
        )

    def _form(self, examination: Examination) -> Form:
        rows, dtype = len(self.rows), self.scope.dtype.name
        shape = (rows * self.draws, 1) if self.case.one_per_row else (rows, self.draws)
        if self.case.output or not examination.laws[0].is_discrete:
            return Form(shape, [self.case.output or dtype])
        return Form(shape, [*INTEGERS, *([] if self.op == CATEGORICAL else [dtype])])

    def _judge(self, replies: list[Returned], examination: Examination) -> None:
        rows, form = len(self.rows), self._form(examination)
        for defect in (defect for reply in replies for defect in reply.defects):
            examination.add(defect.cause, defect.got, defect.want, defect.message, shape=form.shape, dtypes=form.dtypes)
        results = [reply.array for reply in replies if reply.array is not None]
        if len(results) < len(replies):
            return
        first, *others = (
            widen(each).reshape(-1, rows).T.copy() if self.case.one_per_row else widen(each) for each in results
        )
        if self.case.seeded and others and not np.array_equal(first, others.pop(), equal_nan=True):
            examination.add("not-repeatable", "other draws", "the same draws", "the same seed gave other draws")
        examination.check_range(first)
        examination.check_fit(first)
        examination.check_independence([first, *examination.check_novelty(first, others)])


def plan(scope: Scope) -> Iterator[DistributionTask]:
    for name, case in scope.spec.distribution.items():
        if case.dtypes is None or scope.dtype.name in case.dtypes:
            task = DistributionTask(scope, "distribution", name, case.core, case)
            if problem := task.problem():
                raise UsageError(f"{scope.spec.op}, case '{name}' in {scope.dtype.name}: {problem}")
            yield task
