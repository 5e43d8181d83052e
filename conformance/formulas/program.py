"""A traced formula, as steps that no longer belong to a framework."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from conformance.dtypes.dtype import DTYPES, FLOAT32, FLOAT64, Array, DType
from conformance.errors import UsageError
from conformance.formulas.trees import leaves
from conformance.ops.arrays.bounded import Bounded
from conformance.ops.signature import Shape


class Uncovered(UsageError):
    """The formula does something for which no error bound is defined."""

    def __init__(self, what: str) -> None:
        super().__init__(
            f"the formula uses {what}, which cannot be judged. Write it with other ops, or pass its result in"
        )


class Converted(Uncovered):
    """It leaves NumPy's dispatch, as a formula in another framework does too."""


@dataclass(frozen=True)
class Complex:
    """The result of a Fourier transform. Only its parts and its modulus can be taken."""

    parts: Bounded
    """They lie along a last axis."""

    def part(self, which: int) -> Bounded:
        return self.parts.rearranged(lambda values: values[..., which], lambda g: g)


@dataclass(frozen=True, eq=False)
class Ref:
    """One array of a program."""

    shape: Shape
    dtype: str


@dataclass(frozen=True)
class Rule:
    apply: Callable[..., Any]
    numbers: int | Sequence[int] = 1
    """The positions of the arguments that it takes as bounded arrays, or how many of the first."""
    takes_complex: bool = False
    only_moves: bool = False
    """Whether it only moves elements. The framework then does that to an array of their places."""

    def takes(self, position: int) -> bool:
        return position < self.numbers if isinstance(self.numbers, int) else position in self.numbers


def moving(numbers: int | Sequence[int] = 1) -> Rule:
    return Rule(lambda: None, numbers, only_moves=True)


@dataclass(frozen=True)
class Step:
    name: str
    rule: Rule | None
    """None for one that only works on integers and truth values."""
    args: Sequence[Any]
    keywords: Mapping[str, Any]
    results: Sequence[Ref]
    native: Callable[..., Any]
    """The framework's own op, on NumPy arrays."""

    @property
    def operands(self) -> list[Ref]:
        return [each for each in leaves([self.args, self.keywords]) if isinstance(each, Ref)]


def is_float(dtype: str) -> bool:
    return "float" in dtype or "complex" in dtype


def format_of(dtype: str) -> DType | None:
    """Of a complex type, that of its parts. None for integers and truth values."""
    formats = DTYPES | {"complex64": FLOAT32, "complex128": FLOAT64}
    if is_float(dtype) and dtype not in formats:
        raise Uncovered(f"the dtype {dtype}")
    return formats.get(dtype)


@dataclass
class Program:
    arguments: list[Ref]
    constants: dict[Ref, Array] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    results: list[Ref] = field(default_factory=list)
    has_several: bool = False
    """Whether the formula returns a tuple or a list."""
    no_gradients: str | None = None
    """Why its gradients are not those of its steps."""

    def constant(self, values: Array) -> Ref:
        self.constants[ref := Ref(values.shape, values.dtype.name)] = values
        return ref

    def steps_to(self, result: Ref) -> list[Step]:
        needed, steps = {result}, []
        for step in reversed(self.steps):
            if needed.intersection(step.results):
                steps.append(step)
                needed.update(step.operands)
        return steps[::-1]

    def reaches(self, position: int, result: Ref) -> bool:
        """Whether a gradient may flow from the result to that argument."""
        reached = {self.arguments[position]}
        for step in self.steps_to(result):
            if reached.intersection(step.operands) and step.name not in ("detach", "stop_gradient"):
                reached.update(each for each in step.results if is_float(each.dtype))
        return result in reached

    def require_cover(self) -> None:
        for step in (step for result in self.results for step in self.steps_to(result)):
            if not step.rule and any(is_float(each.dtype) for each in (*step.operands, *step.results)):
                raise Uncovered(f"`{step.name}`")

    @property
    def largest(self) -> int:
        return max((math.prod(each.shape) for step in self.steps for each in step.results), default=0)
