"""A region of whole arrays in a scope: its calls, their inputs, and what is accepted of each output."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.dtypes.dtype import DTYPES, FLOAT32, FLOAT64, Array, DType
from conformance.dtypes.numbers import resolve
from conformance.formulas.program import format_of, is_float
from conformance.judge.arrays import memory
from conformance.judge.arrays.acceptance import ArrayAcceptance
from conformance.judge.scope import Scope
from conformance.lazy import lazy
from conformance.ops.arrays.bounded import Bounded
from conformance.ops.arrays.definition import ArrayDefinition
from conformance.ops.arrays.latitude import Latitude, working_type
from conformance.runtime.worker.validation import Form
from conformance.spec.arrays.cases import Case, cases_of
from conformance.spec.arrays.fills import Fill
from conformance.spec.arrays.options import ArrayRegion, BoundOptions
from conformance.spec.arrays.recipes import ArrayRecipe, fills_of
from conformance.spec.tolerance import Limit, pick_limit

GRADIENT_SLACK = 2
"""Backward kernels use other formulas than the chain rule's, whose errors are of the same kind and lie elsewhere.

So each output also gets the mean of all bounds. In the 16-bit types, the roundings of the steps leave room enough.
"""


@dataclass(frozen=True)
class Question:
    """One call, with what is accepted of it."""

    recipe: ArrayRecipe
    arrays: list[Array]
    acceptance: ArrayAcceptance

    also_in: Collection[str] = ()
    """Other dtypes that the result may have."""

    @property
    def form(self) -> Form:
        return Form(self.acceptance.shape, list(dict.fromkeys([self.acceptance.dtype_name, *self.also_in])))

    def acceptance_of(self, result: Array) -> ArrayAcceptance:
        return replace(self.acceptance, dtype=DTYPES.get(result.dtype.name, self.acceptance.dtype))


@dataclass(frozen=True, eq=False)
class ArrayClaim:
    scope: Scope
    name: str
    region: ArrayRegion
    fills: list[Fill | None]
    bound: BoundOptions
    definition: ArrayDefinition

    @lazy
    def cases(self) -> dict[str, list[Case]]:
        """By the name of their sizes."""
        return cases_of(self.scope.spec, self.region)

    def dtype_at(self, position: int) -> str:
        """Of an argument. A formula's own may be mixed."""
        if self.definition.dtypes:
            return self.definition.dtypes[position]
        return "int64" if position in self.definition.labels else self.scope.dtype.name

    @property
    def value_dtype(self) -> DType:
        return DTYPES[self.scope.spec.arrays.out_dtype or self.scope.dtype.name]

    @property
    def result_dtype(self) -> DType:
        """Of a complex result, that of its parts."""
        if how := self.scope.differentiation:
            return DTYPES[self.dtype_at(how.positions[0])]
        own = self.definition.result
        return self.value_dtype if not own or own.dtype in DTYPES else format_of(own.dtype) or FLOAT64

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
        factors = f", factors of {bound.product_bits} bits" if bound.product_bits else ""
        return f"{order} in {self.accumulator.name}{factors}"

    @property
    def suffix(self) -> str:
        """In the name of a cell, for one of several results."""
        own = self.definition.result
        return f"-{own.place}" if own and own.among > 1 else ""

    def relaxed(self, bound: Mapping[str, Any]) -> "ArrayClaim":
        return replace(self, bound=self.bound.model_copy(update=bound))

    def require_memory(self) -> None:
        how, cases = self.scope.differentiation, (case for own in self.cases.values() for case in own)
        if largest := max(cases, key=lambda case: self.definition.elements(case.shapes), default=None):
            what = f"{'the gradient of ' * bool(how)}{self.scope.spec.op} on {largest}"
            elements = self.definition.elements(largest.shapes)
            memory.require_memory(what, elements, self.scope.dtype, memory.GRADIENT_COPIES if how else memory.COPIES)

    def question(self, case: Case) -> Question:
        scope, definition, recipe = self.scope, self.definition, ArrayRecipe.begun(case, (self.scope.seed, self.name))
        arrays = [
            recipe.argument(name, position, definition, fill, self.dtype_at(position))
            for position, (name, fill) in enumerate(zip(scope.spec.args, self.fills, strict=True))
        ]
        keywords = scope.spec.attributes | case.keywords
        if how := scope.differentiation:
            shape, gradient = definition.differentiated(arrays, keywords, self.latitude, how.positions[0])
            fill = self.region.incoming and self.region.incoming.for_dtype(scope.dtype.name)
            dtype = (scope.dtype if definition.result else self.value_dtype).name
            incoming = recipe.incoming(fill or Fill.model_validate({"normal": 1}), shape, dtype)
            return Question(recipe, [*arrays, incoming], self.acceptance(gradient(incoming)))
        truth = definition.evaluate(arrays, keywords, self.latitude)
        if self.region.fused:
            truth, arrays = truth.moved(0, -1).sum().reshape(-1), [arrays[0], recipe.transposed(arrays[1])]
        is_free = definition.result and not scope.spec.arrays.out_dtype
        return Question(
            recipe, arrays, self.acceptance(truth), [definition.result.dtype] if definition.result and is_free else ()
        )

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
            slack = 1 if self.scope.dtype.is_narrow else GRADIENT_SLACK
            radius = slack * (radius + np.mean(np.where(np.isfinite(radius), radius, 0)))
        for_nan = [resolve(answer, self.result_dtype) for answer in self.region.for_nan]
        own = None if self.scope.differentiation else self.definition.result
        whole = own.dtype if own and not is_float(own.dtype) else None
        return ArrayAcceptance(
            truth.mid, radius, self.result_dtype, self.limit, for_nan, self.definition.is_complex, whole
        )


def array_claims(scope: Scope, regions: Mapping[str, ArrayRegion]) -> Iterator[ArrayClaim]:
    """For each region, one for each result."""
    options = scope.spec.arrays
    for name, region in regions.items():
        if fills := fills_of(scope.spec, region, scope.dtype.name):
            bound = options.bound.overridden(region.bound, options.devices.get(scope.device))
            definitions = scope.spec.array_definition.in_dtype(scope.dtype.name).results()
            yield from (ArrayClaim(scope, name, region, fills, bound, each) for each in definitions)
