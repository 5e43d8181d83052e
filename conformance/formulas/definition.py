"""One result of a user's formula, as the definition of an op of whole arrays."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from conformance.dtypes.dtype import Array
from conformance.errors import UsageError, describe
from conformance.formulas.evaluation import Evaluator
from conformance.formulas.program import Program, Ref
from conformance.formulas.tensors import module_in
from conformance.formulas.tracing import traced_by
from conformance.ops.arrays.bounded import Bounded
from conformance.ops.arrays.definition import ArrayDefinition, FormulaResult
from conformance.ops.arrays.gradients import pulled_back
from conformance.ops.arrays.latitude import Latitude
from conformance.ops.signature import Shape


@dataclass(frozen=True)
class Formula:
    """It is traced again for each set of shapes."""

    function: Callable[..., Any]
    framework: str
    dtypes: Sequence[str]
    device: str
    programs: dict[tuple[Shape, ...], Program | UsageError] = field(default_factory=dict)

    generic: Collection[int] = ()
    """The positions of the arguments that take whichever dtype is under test."""
    variants: dict[str, "Formula"] = field(default_factory=dict)

    def in_dtype(self, dtype: str) -> "Formula":
        dtypes = [dtype if position in self.generic else own for position, own in enumerate(self.dtypes)]
        if dtypes == list(self.dtypes):
            return self
        if dtype not in self.variants:
            function = module_in(self.function, dtype)
            self.variants[dtype] = replace(self, function=function, dtypes=dtypes, programs={}, variants={})
        return self.variants[dtype]

    def program(self, shapes: Sequence[Shape]) -> Program:
        if (key := tuple(shapes)) not in self.programs:
            try:
                program = traced_by(self.framework, self.function, list(map(Ref, shapes, self.dtypes)), self.device)
                program.require_cover()
                self.programs[key] = program
            except UsageError as error:
                self.programs[key] = error
        if isinstance(found := self.programs[key], UsageError):
            raise found
        return found


@dataclass(frozen=True, kw_only=True)
class FormulaDefinition(ArrayDefinition):
    """Each axis has a name of its own, and those of equal size are taken to be one."""

    traced: Formula
    shapes: tuple[Shape, ...]
    """Those of the first case."""
    index: int = 0

    @classmethod
    def of(cls, op: str, traced: Formula, shapes: Sequence[Shape], fixed: Mapping[int, Array]) -> "FormulaDefinition":
        axes = [" ".join(f"{position}.{axis}" for axis in range(len(shape))) for position, shape in enumerate(shapes)]
        summed = next((names.split()[-1] for names in axes if names), "")
        own = {"traced": traced, "shapes": tuple(shapes), "fixed": fixed, "dtypes": traced.dtypes}
        return cls(op, traced.function, axes, summed, **own).results()[0]  # type: ignore[arg-type]

    @property
    def first(self) -> Program:
        return self.traced.program(self.shapes)

    def in_dtype(self, dtype: str) -> "FormulaDefinition":
        traced = self.traced.in_dtype(dtype)
        return replace(self, traced=traced, dtypes=traced.dtypes)

    @property
    def attributes(self) -> list[str]:
        return []

    def results(self) -> list["FormulaDefinition"]:  # type: ignore[override]
        count = len(self.first.results)
        return [
            replace(
                self,
                index=index,
                result=FormulaResult(index if self.first.has_several else None, count, ref.dtype),
                is_complex="complex" in ref.dtype,
            )
            for index, ref in enumerate(self.first.results)
        ]

    def has_gradient(self, position: int) -> bool:
        return self.first.reaches(position, self.first.results[self.index])

    @property
    def why_no_gradients(self) -> str | None:
        return self.first.no_gradients or super().why_no_gradients

    def shrinking_with(self, axis: str, shapes: Sequence[Shape]) -> list[str]:
        sizes = self.sizes(shapes)
        return [name for name, size in sizes.items() if size == sizes[axis]]

    def admits(self, shapes: Sequence[Shape], attributes: Mapping[str, Any]) -> bool:
        try:
            return len(self.traced.program(shapes).results) == len(self.first.results)
        except UsageError:
            return False

    def elements(self, shapes: Sequence[Shape]) -> int:
        program = self.traced.program(shapes)
        return sum(math.prod(each.shape) for each in (*program.arguments, *program.constants)) + program.largest

    def evaluate(self, arrays: Sequence[Array], keywords: Mapping[str, Any], latitude: Latitude) -> Bounded:
        return _decided(self._run(arrays, latitude, None)[0], arrays)

    def differentiated(
        self, arrays: Sequence[Array], keywords: Mapping[str, Any], latitude: Latitude, position: int
    ) -> tuple[Shape, Callable[[Array], Bounded]]:
        result, argument = self._run(arrays, latitude, position)

        def gradient(incoming: Array) -> Bounded:
            assert argument
            with np.errstate(all="ignore"):
                found = pulled_back(result, Bounded.given(incoming, result.latitude), argument).stored
                overflows = found.reach > (
                    found.latitude.stored.max if found.latitude.stored else found.latitude.largest
                )
            return _decided(
                replace(found, error=np.where(overflows | ~np.isfinite(found.mid), np.inf, found.error)), ()
            )

        return result.shape, gradient

    def _run(self, arrays: Sequence[Array], latitude: Latitude, position: int | None) -> tuple[Bounded, Bounded | None]:
        program = self.traced.program([each.shape for each in arrays])
        try:
            with np.errstate(all="ignore"):
                return Evaluator(program, latitude).result(program.results[self.index], arrays, position)
        except UsageError:
            raise
        except (TypeError, AttributeError) as error:  # an op with a setting that its rule does not have
            raise UsageError(f"the formula cannot be judged: {describe(error)}") from error


def _decided(truth: Bounded, arrays: Sequence[Array]) -> Bounded:
    """A NaN that no argument brought may be the formula's own overflow, which a better kernel avoids."""
    has_nan = any(np.isnan(each).any() for each in arrays)
    if np.isfinite(truth.mid).all():
        return truth
    is_open = np.isnan(truth.mid) & (not has_nan) | np.isinf(truth.mid) & ~np.isfinite(truth.error)
    return replace(truth, error=np.where(is_open, np.inf, truth.error))
