"""The form of an op's arguments and result, as in a NumPy gufunc: what one point is, and how points stack."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Shape = tuple[int, ...]
Args = tuple[NDArray[Any], ...]
"""One array for each argument: a row for each point, and then the argument's core axes."""


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Literal["float", "order"] = "float"
    """A float has the dtype under test. An order is a whole number, passed as the framework wants it."""
    core: tuple[str, ...] = ()
    """The names of the axes that belong to one point."""

    @property
    def is_order(self) -> bool:
        return self.kind == "order"

    @property
    def is_plain(self) -> bool:
        """One float for each point."""
        return self.kind == "float" and not self.core


@dataclass(frozen=True)
class Signature:
    arguments: tuple[Parameter, ...]
    result: Parameter = Parameter("result")
    """Several outputs lie along its core axis."""

    @property
    def orders(self) -> tuple[int, ...]:
        """Their positions."""
        return tuple(position for position, each in enumerate(self.arguments) if each.is_order)

    @property
    def floats(self) -> tuple[int, ...]:
        return tuple(position for position, each in enumerate(self.arguments) if not each.is_order)

    @property
    def core_rank(self) -> int:
        """The most core axes that an argument has."""
        return max(len(each.core) for each in self.arguments)

    @property
    def takes_plain_floats(self) -> bool:
        return all(each.is_plain for each in self.arguments)

    def fits(self, args: Args) -> bool:
        return [values.ndim for values in args] == [1 + len(each.core) for each in self.arguments]

    def batch_shape(self, arrays: Sequence[NDArray[Any]], axis: int = -1) -> Shape:
        """Of the points that the arrays broadcast to. `axis` is where a vector lies."""
        return np.broadcast_shapes(*(batch for batch, _ in self._split(self._cores_last(arrays, axis))))

    def result_shape(self, batch: Shape, width: int, axis: int = -1) -> Shape:
        """`width` is the number of outputs of one point."""
        place = axis % (len(batch) + 1)
        return (*batch[:place], width, *batch[place:]) if self.result.core else batch

    def as_rows(self, arrays: Sequence[NDArray[Any]], axis: int = -1) -> Args:
        """The arrays broadcast, with a row for each point."""
        batch, arrays = self.batch_shape(arrays, axis), self._cores_last(arrays, axis)
        cores = (core for _, core in self._split(arrays))
        return tuple(
            np.broadcast_to(array, batch + core).reshape(int(np.prod(batch)), *core)
            for array, core in zip(arrays, cores, strict=True)
        )

    def _cores_last(self, arrays: Sequence[NDArray[Any]], axis: int) -> Sequence[NDArray[Any]]:
        if axis == -1:
            return arrays
        return [np.moveaxis(a, axis, -1) if each.core else a for a, each in zip(arrays, self.arguments, strict=True)]

    def _split(self, arrays: Sequence[NDArray[Any]]) -> list[tuple[Shape, Shape]]:
        cuts = (array.ndim - len(each.core) for array, each in zip(arrays, self.arguments, strict=True))
        return [(array.shape[:cut], array.shape[cut:]) for array, cut in zip(arrays, cuts, strict=True)]


def take(args: Sequence[NDArray[Any]], rows: NDArray[Any] | slice | list[int]) -> Args:
    return tuple(values[rows] for values in args)


def joined(parts: Sequence[Args]) -> Args:
    return tuple(map(np.concatenate, zip(*parts, strict=True)))
