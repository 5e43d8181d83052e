"""Call an op on shaped arrays, and find what is wrong with the results."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from conformance.backends.protocol import Differentiation, Kernel
from conformance.checks.shapes.arrangements import Arrangement
from conformance.checks.shapes.pool import Pool
from conformance.checks.subject import Subject
from conformance.dtypes.dtype import FLOAT32, DType, Floats, Mask, identical, widen
from conformance.dtypes.numbers import exact_text, ulp_text
from conformance.judge.judgement import Judgement, judge
from conformance.judge.places import excess_of
from conformance.judge.siting import Siting
from conformance.judge.witness import point_at, worst_of
from conformance.lazy import lazy
from conformance.results.details import ArrayPattern, ShapeDetails
from conformance.results.faults import CAUSES, Cause, Site, Witness
from conformance.runtime.caller import BATCH
from conformance.runtime.evaluation import Evaluation
from conformance.runtime.messages import RunShaped
from conformance.runtime.runners import CallFailed
from conformance.runtime.worker.executor import ShapedCall
from conformance.runtime.worker.validation import Returned

MAX_PATIENCE = 20
MAX_RANK = 4
LARGE = 4096
"""Cases beyond this size are judged on just one filling, unless a compiler has made code for this very size."""


@dataclass(frozen=True)
class Flaw:
    case: Arrangement
    cause: Cause
    witness: Witness
    site: Site
    excess: float = math.inf
    """In multiples of the limit."""


@dataclass
class Trial:
    """`plain` is the pool in one ordinary call. Points that fail there are the business of `values` and `edges`."""

    pool: Pool
    subject: Subject
    plain: Judgement
    varying: set[int] = field(default_factory=set)
    widest: tuple[float, str] = (0.0, "")

    @property
    def kernel(self) -> Kernel:
        return self.subject.caller(self.pool.block).kernel

    @lazy
    def sound(self) -> Mask:
        """The points that pass in the ordinary call."""
        return self.plain.judged & self.plain.scores.passed.all(axis=1)

    @property
    def variation(self) -> str | None:
        gap, where = self.widest
        count = f"{len(self.varying)} of {len(self.pool.block)} points"
        return (
            f"within the limit, {count} vary with layout or position, by up to {ulp_text(gap)} ULP: {where}"
            if self.varying
            else None
        )

    def flaws(self, cases: Sequence[Arrangement]) -> Iterator[Flaw]:
        """At most one for each case. Cases of a kind are compiled as one function, unless that fails."""
        groups: dict[tuple[bool, bool], list[Arrangement]] = defaultdict(list)
        for case in map(self.fitted, cases):
            groups[case.backward, case.size > LARGE].append(case)
        for group in groups.values():
            try:
                yield from list(self._run(group))
            except CallFailed as failure:
                if len(group) == 1:
                    yield self._flaw(group[0], 0, failure.cause, failure.message)
                    continue
                for case in group:
                    found = list(self.flaws([case]))
                    yield from found
                    if any(flaw.cause in ("hang", "crash") for flaw in found):
                        break

    def fitted(self, case: Arrangement) -> Arrangement:
        """A vector's own axis counts toward the rank, and an order that is a Python number has no shape."""
        signature = self.kernel.signature
        scalars = signature.orders if self.kernel.binding.orders == "scalar" else ()
        rank = MAX_RANK - signature.core_rank
        return replace(case, shapes=tuple(() if i in scalars else shape[-rank:] for i, shape in enumerate(case.shapes)))

    def _dtype(self, case: Arrangement, position: int) -> DType:
        return FLOAT32 if position in case.narrow else self.pool.block.scope.dtype

    def _call(self, case: Arrangement, arrays: list[Floats]) -> ShapedCall:
        narrowed = [self._dtype(case, position).narrow(array) for position, array in enumerate(arrays)]
        return ShapedCall(narrowed, case.layouts, case.axis)

    def _run(self, cases: list[Arrangement]) -> Iterator[Flaw]:
        kernel, runner = self.kernel, self.subject.runner
        if cases[0].backward:
            kernel = replace(kernel, differentiation=Differentiation(kernel.signature.floats[:1], "reverse", 1.0))
        flawed: set[Arrangement] = set()
        for turn in self.pool.turns():
            fills = [self.pool.fill(case, turn) for case in cases]
            calls = [self._call(case, arrays) for case, (arrays, _) in zip(cases, fills, strict=True)]
            if turn == 0:
                harmless = [call.harmless(kernel.signature.orders) for call in calls]
                runner.send(RunShaped(kernel, harmless), runner.backend.first_call_seconds)
            patience = min(MAX_PATIENCE, 1 + sum(case.size for case in cases) / BATCH)
            try:
                replies = runner.send(RunShaped(kernel, calls), self.subject.seconds * patience)
            except CallFailed as failure:
                if failure.cause == "raised" and self.plain.evaluation.raised:
                    continue  # it refuses some of the special values, as it may
                if len(cases) > 1:
                    raise
                yield self._flaw(cases[0], turn, failure.cause, failure.message)
                return
            for case, (_, rows), reply in zip(cases, fills, replies, strict=True):
                if case not in flawed and (flaw := self._inspect(case, turn, rows, reply)):
                    flawed.add(case)
                    yield flaw
            if cases[0].size > LARGE and (kernel.binding.loops or not runner.backend.compiles):
                break

    def _inspect(self, case: Arrangement, turn: int, rows: np.ndarray, returned: Returned) -> Flaw | None:
        signature, width = self.pool.block.scope.signature, self.plain.evaluation.got.shape[1]
        for defect in returned.defects:
            shape = list(signature.result_shape(case.shape, width, case.axis))
            return self._flaw(
                case, turn, defect.cause, defect.message, shape if defect.cause == "wrong-shape" else None
            )
        result = returned.sound()
        got = widen(np.moveaxis(result, case.axis, -1) if signature.result.core else result).reshape(-1, width)
        rows, usual = rows.ravel(), self.plain.evaluation.got
        pending = np.flatnonzero(self.sound[rows] & ~identical(got, usual[rows]).all(axis=1))
        while len(pending):  # a point may have several different results, and each is judged
            distinct, first = np.unique(rows[pending], return_index=True)
            evaluation = Evaluation.empty(*usual.shape)
            evaluation.got[distinct], evaluation.returned[distinct] = got[pending[first]], True
            judgement = judge(self.plain.acceptance, evaluation)
            if not judgement.scores.passed.all():
                return self._element_flaw(case, turn, judgement, dict(zip(distinct, pending[first], strict=True)))
            self._note_variation(case, judgement, distinct)
            pending = pending[~identical(got[pending], evaluation.got[rows[pending]]).all(axis=1)]
        return None

    def _note_variation(self, case: Arrangement, judgement: Judgement, rows: np.ndarray) -> None:
        self.varying |= set(rows.tolist())
        with np.errstate(invalid="ignore"):
            gaps = np.nan_to_num(np.abs(judgement.scores.error - self.plain.scores.error)[rows], posinf=0).max(axis=1)
        if gaps.max() >= self.widest[0]:
            point = point_at(self.pool.block.args, int(rows[gaps.argmax()]))
            self.widest = (
                float(gaps.max()),
                f"{'a vector' if isinstance(point[0], list) else ', '.join(map(str, point))} in {case}",
            )

    def _element_flaw(self, case: Arrangement, turn: int, judgement: Judgement, places: dict[Any, Any]) -> Flaw:
        witness = worst_of(judgement, ~judgement.scores.passed)
        row = next(
            row
            for row in places
            if point_at(self.pool.block.args, row) == witness.args and not judgement.scores.passed[row].all()
        )
        cause = CAUSES[judgement.scores.cause[row, witness.output or 0]]
        index = [int(i) for i in np.unravel_index(places[row], case.shape)]
        usual = exact_text(self.plain.evaluation.got[row, witness.output or 0])
        message = f"at index {index} of {case}; an ordinary call gives {usual}"
        if witness.output is not None:
            index.insert(len(index) if case.axis == -1 else case.axis, witness.output)
        details = self._details(case, turn, index=index)
        witness = witness.model_copy(update={"message": message, "details": details})
        failing = ~judgement.scores.passed & (np.arange(len(judgement.block)) == row)[:, None]
        [site] = Siting(judgement, failing).sites(failing, witness)
        return Flaw(
            case, cause, witness, site.model_copy(update={"witness": witness}), float(excess_of(judgement).max())
        )

    def _flaw(self, case: Arrangement, turn: int, cause: Cause, message: str, shape: list[int] | None = None) -> Flaw:
        details = self._details(case, turn, shape=shape)
        witness = Witness(args=[], got=cause, want="", ulp=math.inf, message=f"{case}: {message}", details=details)
        return Flaw(case, cause, witness, Site(harm="gross", witness=witness))

    def _details(self, case: Arrangement, turn: int, **wanted: Any) -> ShapeDetails:
        """All that a reproducer needs to build the arrays."""
        arrays = []
        for position, shape in enumerate(case.shapes):
            pattern = self.pool.axes[position][self.pool.pattern(position, turn)[: max(1, math.prod(shape))]]
            arrays.append(
                ArrayPattern(
                    values=[point_at((pattern,), row)[0] for row in range(len(pattern))],
                    shape=list(shape),
                    layout=case.layouts[position] if case.layouts else "contiguous",
                    dtype=self._dtype(case, position).name,
                )
            )
        output = 0 if case.backward and self.kernel.signature.result.core else None
        return ShapeDetails(arrays=arrays, axis=case.axis, backward=case.backward, output=output, **wanted)
