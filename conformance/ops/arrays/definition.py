"""How an array op's mathematics is written down: one formula on bounded arrays, and the axes of its arguments.

The formula is the loosest faithful way to compute the op. Whatever it allows, a kernel may do.
"""

import importlib
import inspect
import math
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from conformance.dtypes.dtype import Array, DType
from conformance.errors import UsageError, suggest
from conformance.ops.arrays.bounded import Bounded
from conformance.ops.arrays.gradients import pulled_back
from conformance.ops.arrays.latitude import Latitude
from conformance.ops.signature import Shape

BATCH = "..."
Formula = Callable[..., Bounded]


class FormulaResult(NamedTuple):
    """Which of a formula's results a definition is of."""

    place: int | None
    """None unless they come as a tuple."""
    among: int
    dtype: str
    """The one that the formula itself gives. A kernel may return that too."""


@dataclass(frozen=True)
class ArrayDefinition:
    op: str
    formula: Formula
    axes: Sequence[str]
    """For each argument, the names of its axes, after `...` if it may have more before them."""
    summed: str = "n"
    """The axis whose length the error grows with."""
    largest: str = ""
    """The axes of the large arrays that the formula makes, with commas between the arrays."""
    labels: Mapping[int, str] = field(default_factory=dict)
    """By position, the arguments that are indices, and into which axis."""
    has_axis: bool = False
    tied: str = ""
    """Axes that many kernels take only at one size, so that they shrink together."""
    adds: str = ""
    """If its last output is a plain sum of elements or of products: along these axes, `summed` first."""
    has_result: Callable[..., bool] | None = None
    """A test of the axes' sizes and the attributes, where not all have a result."""
    is_complex: bool = False
    """Whether the result is. The formula then gives its two parts on a last axis."""

    # The fields below are for a user's formula.
    result: FormulaResult | None = None
    dtypes: Sequence[str] = ()
    """Of the arguments."""
    fixed: Mapping[int, Array] = field(default_factory=dict)
    """By position, the user's own arrays."""

    def in_dtype(self, dtype: str) -> "ArrayDefinition":
        return self

    def results(self) -> list["ArrayDefinition"]:
        """A definition for each."""
        return [self]

    def is_label(self, position: int) -> bool:
        """Whether the argument holds integers or truth values."""
        return "float" not in self.dtypes[position] if self.dtypes else position in self.labels

    def has_gradient(self, position: int) -> bool:
        return True

    @property
    def why_no_gradients(self) -> str | None:
        return "the gradient of a complex result is not judged" if self.is_complex else None

    def shrinking_with(self, axis: str, shapes: Sequence[Shape]) -> list[str]:
        return self.tied.split() if axis in self.tied.split() else [axis]

    def length(self, shapes: Sequence[Shape]) -> int:
        return self.sizes(shapes).get(self.summed, 1)

    def names(self, position: int, rank: int) -> list[str]:
        """Of an argument's axes. Those of a batch are numbered from the last."""
        own = self.axes[position].replace(BATCH, "").split()
        extra = rank - len(own)
        if extra < 0 or (extra and BATCH not in self.axes[position]):
            raise UsageError(
                f"argument {position + 1} of {self.op} has the axes ({self.axes[position]}), and not {rank}"
            )
        return [*(f"batch{number}" for number in reversed(range(extra))), *own]

    def sizes(self, shapes: Sequence[Shape]) -> dict[str, int]:
        """By the name of an axis. Raises UsageError if the shapes do not fit each other."""
        if len(shapes) != len(self.axes):
            raise UsageError(f"{self.op} takes {len(self.axes)} arrays, not {len(shapes)}")
        sizes: dict[str, int] = {}
        for position, shape in enumerate(shapes):
            for name, size in zip(self.names(position, len(shape)), shape, strict=True):
                known = sizes.setdefault(name, size)
                if known != size and not (name.startswith("batch") and 1 in (known, size) and not self.labels):
                    wanted = " with ".join(f"({axes})" for axes in self.axes)
                    raise UsageError(f"{' with '.join(map(str, shapes))} do not fit: {self.op} takes {wanted}")
                sizes[name] = size if known == 1 else known
        return sizes

    @property
    def attributes(self) -> list[str]:
        return list(inspect.signature(self.formula).parameters)[len(self.axes) :]

    def admits(self, shapes: Sequence[Shape], attributes: Mapping[str, Any]) -> bool:
        sizes = self.sizes(shapes)
        return not self.has_result or self.has_result(sizes, **attributes)

    def elements(self, shapes: Sequence[Shape]) -> int:
        """Of the arguments, and of the largest array that is made from them."""
        sizes = self.sizes(shapes)
        made = (
            [size for name, size in sizes.items() if name in axes.split() or name.startswith("batch")]
            for axes in self.largest.split(",")
        )
        return sum(map(math.prod, [*shapes, *made]))

    def evaluate(self, arrays: Sequence[Array], keywords: Mapping[str, Any], latitude: Latitude) -> Bounded:
        with np.errstate(all="ignore"):
            return self._apply(self._given(arrays, latitude), keywords)

    def differentiated(
        self, arrays: Sequence[Array], keywords: Mapping[str, Any], latitude: Latitude, position: int
    ) -> tuple[Shape, Callable[[Array], Bounded]]:
        """The shape of the result, and a function from its gradient to that of one argument."""
        with np.errstate(all="ignore"):
            args = self._given(arrays, latitude)
            args[position] = replace(args[position], sources=[])
            result = self._apply(args, keywords)

        def gradient(incoming: Array) -> Bounded:
            with np.errstate(all="ignore"):
                return pulled_back(result, Bounded.given(incoming, latitude), args[position])

        return result.shape, gradient

    def rounded(self, result: Bounded, dtype: DType) -> Array:
        """The midpoints, in the dtype or its complex form."""
        with np.errstate(all="ignore"):
            values = dtype.narrow(dtype.round(result.mid.reshape(-1)).reshape(result.shape))
        return values.view(f"complex{2 * dtype.bits}")[..., 0] if self.is_complex else values

    def _given(self, arrays: Sequence[Array], latitude: Latitude) -> list[Any]:
        return [each if place in self.labels else Bounded.given(each, latitude) for place, each in enumerate(arrays)]

    def _apply(self, args: list[Any], keywords: Mapping[str, Any]) -> Bounded:
        attributes = {name: value for name, value in keywords.items() if name != "axis"}
        if (axis := keywords.get("axis", -1)) == -1:
            return self.formula(*args, **attributes)
        result = self.formula(args[0].moved(axis, -1), **attributes)
        return result.moved(-1, axis) if len(result.shape) == len(args[0].shape) else result


_definitions: dict[str, ArrayDefinition] = {}


def define_array(*axes: str, op: str | None = None, **traits: Any) -> Callable[[Formula], Formula]:
    def declare(formula: Formula) -> Formula:
        add_definition(ArrayDefinition(op or formula.__name__, formula, axes, **traits))
        return formula

    return declare


def add_definition(definition: ArrayDefinition) -> None:
    _definitions[definition.op] = definition


@cache
def _load() -> None:
    package = importlib.import_module("conformance.ops.definitions.array")
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)


def array_definition_of(op: str) -> ArrayDefinition:
    _load()
    if op not in _definitions:
        raise UsageError(f"no definition says what '{op}' is on whole arrays. {suggest(op, _definitions)}")
    return _definitions[op]
