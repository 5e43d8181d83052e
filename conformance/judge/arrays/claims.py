"""A region of whole arrays in a scope: its calls, their inputs, and what is accepted of each output."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import psutil

from conformance.dtypes.dtype import DTYPES, FLOAT32, Array, DType
from conformance.dtypes.numbers import resolve
from conformance.errors import UsageError
from conformance.judge.arrays.acceptance import ArrayAcceptance
from conformance.judge.scope import Scope
from conformance.lazy import lazy
from conformance.ops.arrays.bounded import Bounded
from conformance.ops.arrays.definition import ArrayDefinition, array_definition_of
from conformance.ops.arrays.latitude import Latitude, working_type
from conformance.runtime.worker.validation import Form
from conformance.spec.arrays.cases import Case, cases_of
from conformance.spec.arrays.fills import Fill
from conformance.spec.arrays.options import ArrayRegion, Bound
from conformance.spec.arrays.recipes import Recipe, RecipeWriter, fills_of
from conformance.spec.tolerance import Limit, pick_limit

GRADIENT_SLACK = 2
"""Backward kernels use other formulas than the chain rule's, whose errors are of the same kind and lie elsewhere."""
COPIES, GRADIENT_COPIES = 16, 64
"""Of each element, the most that a formula holds at once in the oracle's type."""


@dataclass(frozen=True)
class Question:
    """One call, with what is accepted of it."""

    recipe: Recipe
    arrays: list[Array]
    acceptance: ArrayAcceptance

    @property
    def form(self) -> Form:
        return Form(self.acceptance.shape, [self.acceptance.dtype_name])


@dataclass(frozen=True, eq=False)
class ArrayClaim:
    scope: Scope
    name: str
    region: ArrayRegion
    fills: list[Fill | None]
    bound: Bound

    @property
    def definition(self) -> ArrayDefinition:
        return array_definition_of(self.scope.spec.op)

    @lazy
    def cases(self) -> dict[str, list[Case]]:
        """By the name of their sizes."""
        return cases_of(self.scope.spec, self.region)

    @property
    def value_dtype(self) -> DType:
        return DTYPES[self.scope.spec.arrays.out_dtype or self.scope.dtype.name]

    @property
    def result_dtype(self) -> DType:
        """Of a complex result, that of its parts."""
        return self.scope.dtype if self.scope.differentiation else self.value_dtype

    @property
    def accumulator(self) -> DType:
        usual = FLOAT32 if self.scope.dtype.is_narrow else self.scope.dtype
        return DTYPES[self.bound.accumulator or usual.name]

    @lazy
    def limit(self) -> Limit | None:
        """A plain one that the spec puts in the place of the bound."""
        scope = self.scope
        options = scope.spec.gradients if scope.differentiation else scope.spec
        layers = [options.devices.get(scope.device), options.tolerance]
        if self.region.skip:
            return Limit(skip=self.region.skip)
        is_given = any(each.is_complete or scope.dtype.name in each.by_dtype for each in layers if each)
        return pick_limit(layers, scope.dtype.name) if is_given else None

    @property
    def limit_text(self) -> str:
        if self.limit:
            return str(self.limit)
        bound = self.bound
        order = f"sums at most {bound.depth} deep" if bound.depth else "any order of summation"
        return f"{order} in {self.accumulator.name}" + f", factors of {bound.product_bits} bits" * bool(
            bound.product_bits
        )

    def relaxed(self, bound: Mapping[str, Any]) -> "ArrayClaim":
        return replace(self, bound=self.bound.model_copy(update=bound))

    def require_memory(self) -> None:
        """Before anything is allocated."""
        copies = GRADIENT_COPIES if self.scope.differentiation else COPIES
        cases = [case for own in self.cases.values() for case in own]
        largest = max(cases, key=lambda case: self.definition.elements(case.shapes), default=None)
        if not largest:
            return
        needed = self.definition.elements(largest.shapes) * copies * np.dtype(working_type(self.scope.dtype)).itemsize
        if needed > 1 << 30 and needed > (free := psutil.virtual_memory().available):
            what = "the gradient of " * bool(self.scope.differentiation) + self.scope.spec.op
            raise UsageError(
                f"judging {what} on {largest} may take {needed / 2**30:,.1f} GiB of memory, and {free / 2**30:.1f} are "
                "free. Give smaller shapes: the summed axis matters most"
            )

    def question(self, case: Case) -> Question:
        scope, definition = self.scope, self.definition
        writer = RecipeWriter(case, (scope.seed, self.name))
        for position, (name, fill) in enumerate(zip(scope.spec.args, self.fills, strict=True)):
            writer.add_argument(name, position, definition, fill, scope.dtype)
        arrays, keywords = writer.recipe.arrays(scope.dtype, self.value_dtype), scope.spec.attributes | case.keywords
        if not (how := scope.differentiation):
            truth = definition.evaluate(arrays, keywords, self.latitude)
            if self.region.fused:
                truth = truth.moved(0, -1).sum().reshape(-1)
                writer.transpose_last()
                arrays = writer.recipe.arrays(scope.dtype, self.value_dtype)
            return Question(writer.recipe, arrays, self.acceptance(truth))
        shape, gradient = definition.differentiated(arrays, keywords, self.latitude, how.positions[0])
        incoming = self.region.incoming and self.region.incoming.for_dtype(scope.dtype.name)
        writer.add_incoming(incoming or Fill.model_validate({"normal": 1}), shape, self.value_dtype)
        arrays = writer.recipe.arrays(scope.dtype, self.value_dtype)
        return Question(writer.recipe, arrays, self.acceptance(gradient(arrays[-1])))

    @lazy
    def latitude(self) -> Latitude:
        dtype, bound = self.scope.dtype, self.bound
        if self.limit:
            return Latitude(working_type(dtype))
        return Latitude.of(
            dtype,
            self.accumulator,
            factor_bits=bound.product_bits,
            depth=bound.depth or math.inf,
            function_ulp=bound.function_ulp,
            normwise=bound.normwise,
        )

    def acceptance(self, truth: Bounded) -> ArrayAcceptance:
        radius = truth.error
        if self.scope.differentiation and not truth.is_exact and truth.mid.size:
            radius = GRADIENT_SLACK * (radius + np.mean(np.where(np.isfinite(radius), radius, 0)))
        for_nan = [resolve(answer, self.result_dtype) for answer in self.region.for_nan]
        return ArrayAcceptance(truth.mid, radius, self.result_dtype, self.limit, for_nan, self.definition.is_complex)


def array_claims(scope: Scope, regions: Mapping[str, ArrayRegion]) -> Iterator[ArrayClaim]:
    options = scope.spec.arrays
    for name, region in regions.items():
        if fills := fills_of(scope.spec, region, scope.dtype.name):
            bound = options.bound.overridden(region.bound, options.devices.get(scope.device))
            yield ArrayClaim(scope, name, region, fills, bound)
