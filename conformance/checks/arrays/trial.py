"""Put one case of a claim through a backend, and say what came of it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.backends.protocol import DocumentedLimit, Kernel
from conformance.checks.subject import Subject
from conformance.dtypes.dtype import DTYPES, Array
from conformance.dtypes.numbers import exact_text
from conformance.judge.arrays.claims import ArrayClaim, Question
from conformance.judge.arrays.failure_places import places_text
from conformance.judge.arrays.inputs import values_text, zone_of
from conformance.judge.arrays.scoring import ArrayScores, Output, score_arrays
from conformance.lazy import lazy
from conformance.ops.signature import Signature
from conformance.results.details import ArrayDetails
from conformance.results.faults import HARMS, LETHAL, Cause, Site, Witness
from conformance.results.sites import harms_of
from conformance.runtime.messages import RunArrays, TakesKeyword
from conformance.runtime.runners import CallFailed
from conformance.runtime.worker.validation import Form, Returned
from conformance.spec.arrays.cases import CONTIGUOUS, Case

SHORT = 256
"""A call with a summed axis up to this is never just slow."""
SECONDS_PER_ELEMENT = 1e-5
"""Beside a first call's time, before a call counts as a hang."""


@dataclass(frozen=True)
class CallOutcome:
    case: Case
    cause: Cause | None = None
    witness: Witness | None = None
    site: Site | None = None
    scores: ArrayScores | None = None
    excuse: DocumentedLimit | None = None
    result: Array | None = None
    """Only a wrong one."""
    is_slow: bool = False
    is_refused: bool = False
    """The kernel raised for a layout that the user did not say it takes."""

    @property
    def excess(self) -> float:
        """In multiples of the limit, and 0 for a sound call."""
        if not self.cause:
            return 0.0
        return self.scores.worst_wrong.excess if self.scores and self.scores.worst_wrong else math.inf

    @property
    def harm(self) -> int:
        return HARMS.index(self.site.harm) if self.site else -1


@dataclass(frozen=True, eq=False)
class ArrayTrial:
    claim: ArrayClaim
    subject: Subject

    @lazy
    def _kernel(self) -> Kernel:
        scope = self.claim.scope
        binding = self.subject.backend.binding(scope.spec.op, scope.dtype.name, scope.device)
        assert binding, "unsupported tasks are never run"
        signature, result = Signature(scope.spec.parameters), self.claim.definition.result
        place = result.place if result else None
        return Kernel(scope.spec.op, scope.dtype.name, binding, signature, {}, 1, scope.differentiation, True, place)

    @lazy
    def defaults(self) -> dict[str, Any]:
        """The keywords that the kernel has. They are always passed, since its own defaults may be others."""
        usual = {**self.claim.scope.spec.attributes, **({"axis": -1} if self.claim.definition.has_axis else {})}
        send, seconds = self.subject.runner.send, self.subject.backend.first_call_seconds
        try:
            return {name: value for name, value in usual.items() if send(TakesKeyword(self._kernel, name), seconds)}
        except CallFailed:  # its calls will fail likewise, and say why
            return usual

    def call(self, case: Case, arrays: Sequence[Array], form: Form) -> Returned:
        kernel = replace(self._kernel, attributes=self.defaults | case.keywords)
        request = RunArrays(kernel, self._native(arrays), case.layout, form, self.claim.region.fused)
        return self.subject.runner.send(request, self._seconds(case))

    def _seconds(self, case: Case) -> float:
        """Any call may be the first of its shape."""
        own = self.subject.seconds * (1 + SECONDS_PER_ELEMENT * self.claim.definition.elements(case.shapes))
        return round(self.subject.backend.first_call_seconds + own, 1)

    def _native(self, arrays: Sequence[Array]) -> list[Array]:
        labels = self.claim.definition.labels if self._kernel.binding.orders == "integers" else ()
        return [each.astype(np.int32) if position in labels else each for position, each in enumerate(arrays)]

    def outcome(self, case: Case) -> CallOutcome:
        question = self.claim.question(case)
        scope = self.claim.scope
        try:
            returned = self.call(case, question.arrays, question.form)
        except CallFailed as failure:
            if failure.cause == "hang" and self._grows_steeply(case):
                return CallOutcome(case, is_slow=True)
            is_refused = bool(scope.spec.arrays.shapes) and case.layout != CONTIGUOUS
            if not failure.is_lethal and (self.claim.region.may_raise or is_refused):
                return CallOutcome(case, is_refused=is_refused)
            return self._without_numbers(case, question, failure.cause, failure.cause, "a result", failure.message)
        for defect in returned.defects:
            return self._without_numbers(case, question, defect.cause, defect.got, defect.want, defect.message)
        acceptance = question.acceptance_of(result := returned.sound())
        may_flush = bool(self.subject.backend.flushes_subnormals(scope.device, acceptance.dtype.name))
        scores = score_arrays(result, acceptance, may_flush=may_flush)
        if not (output := scores.tightest):
            return CallOutcome(case, scores=scores)
        witness = self._witness(case, question, scores, output)
        if not output.is_wrong:
            return CallOutcome(case, witness=witness, scores=scores)
        if excuse := self._excuse(case, result, output.cause, may_flush):
            return CallOutcome(case, witness=witness, scores=scores, excuse=excuse)
        harm = HARMS[int(harms_of(acceptance.dtype, output.error, output.excess, _absolute_error(output)))]
        harm = "gross" if acceptance.whole_dtype else harm
        site = self._site(question, harm if output.matters or harm == "underflow" else "tail")
        site.allowed, site.special = output.allowed, site.special or bool(np.isinf(output.want))
        return CallOutcome(case, output.cause, witness, site, scores, result=result)

    def _grows_steeply(self, case: Case) -> bool:
        """Whether a quarter of the summed axis returns, but takes long enough to explain the wait for the whole."""
        definition = self.claim.definition
        length = definition.length(case.shapes)
        smaller = case.resized(definition, definition.summed, max(1, length // 4)) if length > 1 else case
        if smaller == case or not definition.admits(smaller.shapes, smaller.attributes):
            return False
        question = self.claim.question(smaller)
        try:
            for _ in range(2):  # the first may compile
                self.call(smaller, question.arrays, question.form)
        except CallFailed as failure:
            return failure.cause == "hang" and length > SHORT and self._grows_steeply(smaller)
        return self.subject.runner.last_seconds > self.subject.backend.first_call_seconds / 4**4

    def _excuse(self, case: Case, result: Array, cause: Cause, may_flush: bool) -> DocumentedLimit | None:
        scope = self.claim.scope
        for limit in self._kernel.binding.documented:
            if not limit.holds_for("gradients" if scope.differentiation else "values", scope.dtype.name, scope.device):
                continue
            if limit.bound is None:
                if not limit.where and limit.rtol is None and (limit.causes is None or cause in limit.causes):
                    return limit
            elif not limit.where or limit.where(**case.keywords, layout=case.layout):
                relaxed = self.claim.relaxed(limit.bound).question(case).acceptance
                if not score_arrays(result, relaxed, may_flush=may_flush).worst_wrong:
                    return limit
        return None

    def _site(self, question: Question, harm: Any) -> Site:
        floats = [each for each in question.arrays if each.dtype.name in DTYPES]
        zone = "moderate" if self.claim.region.core else zone_of(floats, self.claim.scope.dtype)
        return Site(harm=harm, zone=zone, special=not all(each.size for each in floats))

    def _without_numbers(
        self, case: Case, question: Question, cause: Cause, got: str, want: str, message: str
    ) -> CallOutcome:
        details, call = self._details(case, question), self._call_text(case)
        error = math.inf if cause in (*LETHAL, "raised") else None
        witness = Witness(args=[], call=call, got=got, want=want, ulp=error, message=message, details=details)
        return CallOutcome(case, cause, witness, self._site(question, "gross"))

    def _witness(self, case: Case, question: Question, scores: ArrayScores, output: Output) -> Witness:
        index = [int(each) for each in np.unravel_index(output.place, scores.wrong.shape)]
        whole, part = (index[:-1], (".real", ".imag")[index[-1]]) if question.acceptance.is_complex else (index, "")
        digits = math.ceil(question.acceptance.dtype.precision * math.log10(2)) + 2
        is_plain = not np.isfinite(output.want) or output.want == float(f"{output.want:.{digits}g}")
        witness = Witness(
            args=[],
            call=self._call_text(case) + str(whole) * bool(whole) + part,
            got=exact_text(output.got),
            want=exact_text(float(output.want)) if is_plain else _decimal(output.want, digits),
            ulp=output.error,
        )
        if not output.is_wrong:
            return witness
        is_number = bool(np.isfinite(output.want))
        answers: list[Any] = [output.want, *question.acceptance.for_nan] if np.isnan(output.want) else [output.want]
        return witness.model_copy(
            update={
                "message": places_text(scores.wrong) or None,
                "within": tuple(map(exact_text, output.ends)) if is_number else None,
                "accepts": [] if is_number else [exact_text(float(each)) for each in answers],
                "details": self._details(case, question, index),
            }
        )

    def _call_text(self, case: Case) -> str:
        spec = self.claim.scope.spec
        shapes = (f"{name}: {shape}" for name, shape in zip(spec.args, case.passed_shapes, strict=True))
        arguments = ", ".join(shapes) + f" {case.layout}" * (case.layout != CONTIGUOUS)
        call = f"{spec.op}({', '.join([arguments, *(f'{name}={value}' for name, value in case.keywords.items())])})"
        call += ".sum(0)" * self.claim.region.fused + ("" if self._kernel.place is None else f"[{self._kernel.place}]")
        how = self.claim.scope.differentiation
        return f"(d/d{spec.args[how.positions[0]]} {call})" if how else call

    def _details(self, case: Case, question: Question, index: list[int] | None = None) -> ArrayDetails:
        dtypes = (each.dtype.name for each in self._native(question.arrays))
        return ArrayDetails(
            case=str(case),
            elements=sum(each.size for each in question.arrays),
            values=values_text(list(question.recipe.dtypes), question.arrays),
            recipe=list(question.recipe.lines),
            arrays=dict(zip(question.recipe.dtypes, dtypes, strict=True)),
            layout=case.layout,
            keywords=self.defaults | case.keywords,
            fused=self.subject.backend.fused if self.claim.region.fused else None,
            place=self._kernel.place,
            seconds=self._seconds(case),
            shape=list(question.acceptance.shape),
            dtype=question.acceptance.dtype_name,
            index=index,
        )


def _absolute_error(output: Output) -> float:
    return float(abs(output.got - output.want)) if math.isfinite(output.error) else math.inf


def _decimal(value: np.floating, digits: int) -> str:
    if 1e-4 <= abs(value) < 1e16:
        return np.format_float_positional(value, digits, unique=False, fractional=False, trim="0")
    return np.format_float_scientific(value, digits - 1, unique=False, trim="-")
