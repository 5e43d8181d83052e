"""How a script calls one op on one backend."""

import keyword
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from conformance.backends.isa import capped
from conformance.backends.quoting import NUMPY_IMPORT, bound_to, undefined_names
from conformance.dtypes.numbers import literal
from conformance.report.reproducers.rendering import numbers
from conformance.results.machines import held_isa
from conformance.results.records import BackendInfo, Cell, Derivative, OpInfo, Recipe, Results


def is_dotted_path(source: str) -> bool:
    return bool(re.fullmatch(r"[\w.]+", source))


def _is_whole(texts: Sequence[Any]) -> bool:
    return all(float(text).is_integer() and abs(float(text)) < 2**31 for text in texts)


@dataclass(frozen=True)
class Callee:
    """What a script's `f` is made of. It takes the arrays, and then the seeds of a derivative."""

    source: str | None
    """The binding. Without it, `f` comes from the adapter."""
    definition: str | None
    """Of `kernel`, where `f` is more than the binding and the binding is more than a path."""
    parameters: list[str]
    arguments: list[str]
    keywords: Mapping[str, Any]
    derivative: Derivative | None
    positions: tuple[int, ...]
    """Of the arguments that the derivative is in."""
    output: int | None
    """Which of several outputs the derivative is of."""
    is_vector: bool
    is_binding: bool


@dataclass(frozen=True)
class Target:
    """Without a recipe, the script goes through the adapter."""

    cell: Cell
    info: BackendInfo
    op: OpInfo
    recipe: Recipe | None
    flags: Mapping[str, str]

    @classmethod
    def of(cls, results: Results, cell: Cell, backend: str | None = None) -> "Target":
        name = backend or cell.backend
        info = results.environment.backends.get(name) or BackendInfo(adapter=name)
        op, flags = (
            results.ops.get(cell.op) or OpInfo(args=[]),
            info.flags | capped(held_isa(results, cell), info.flags),
        )
        return cls(cell, info, op, info.recipes.get(cell.dtype), flags)

    def through_adapter(self) -> "Target":
        return replace(self, recipe=None)

    def quoting(self, *sources: str | None) -> "Target":
        """For a script that holds these functions. A NameError in one would look like the fault."""
        if not self.recipe or None in sources:
            return self.through_adapter()
        try:
            definitions = [bound_to("f", source) for source in sources if source]
            parts = [NUMPY_IMPORT, self.recipe.setup, *definitions, self.recipe.call]
            return self.through_adapter() if undefined_names("\n".join(parts)) - {"args"} else self
        except SyntaxError:
            return self.through_adapter()

    def quoting_kernel(self, derivative: Derivative | None) -> "Target":
        primitives = [self.info.primitives.get(derivative.mode)] if derivative else []
        return self.quoting(self.info.functions.get(self.cell.op), *primitives)

    @property
    def array_dtype(self) -> str:
        return self.recipe.array_dtype if self.recipe else self.cell.dtype

    def names(self, count: int) -> list[str]:
        are_names = all(name.isidentifier() and not keyword.iskeyword(name) for name in self.op.args)
        return self.op.args if are_names and len(self.op.args) == count else [f"x{i}" for i in range(count)]

    def is_scalar(self, name: str) -> bool:
        """Whether the argument is a Python number inside `f`, and not one of `args`."""
        return self._order_style(name) == "scalar"

    def dtype_of(self, name: str, values: Sequence[Any], dtype: str | None = None) -> str:
        if self._order_style(name) and _is_whole(values):
            return "int32"
        return self.array_dtype if dtype in (None, self.cell.dtype) else str(dtype)

    def _order_style(self, name: str) -> str | None:
        return self.info.orders.get(self.cell.op) if self.recipe and name in self.op.integers else None

    def callee(
        self, point: Sequence[Any], keywords: Mapping[str, Any], derivative: Derivative | None, output: int | None
    ) -> Callee:
        """`point` has a value of each argument."""
        names = self.names(len(point))
        scalars = {
            name: literal(int(float(value))) if _is_whole([value]) else numbers(value)
            for name, value in zip(names, point, strict=True)
            if self.is_scalar(name)
        }
        positions = tuple(map(names.index, derivative.args)) if derivative else ()
        source = self.info.functions[self.cell.op] if self.recipe else None
        output = output if derivative or self.cell.array else None
        is_binding = not (scalars or keywords or derivative) and output is None
        return Callee(
            source=source,
            definition=bound_to("kernel", source) if source and not (is_binding or is_dotted_path(source)) else None,
            parameters=[name for name in names if name not in scalars],
            arguments=[scalars.get(name, name) for name in names],
            keywords=dict(keywords),
            derivative=derivative,
            positions=positions,
            output=output,
            is_vector=bool(positions) and isinstance(point[positions[-1]], list),
            is_binding=is_binding,
        )
