"""The inputs of one case, as a few lines of NumPy."""

import keyword
import zlib
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.dtypes.dtype import Array, DType
from conformance.ops.arrays.definition import ArrayDefinition
from conformance.ops.signature import Shape
from conformance.spec.arrays.cases import Case
from conformance.spec.arrays.fills import Fill
from conformance.spec.arrays.options import ArrayRegion
from conformance.spec.models import Spec

INCOMING = "incoming"
_TAKEN = ("np", "rng", "f", "args", "got", "kernel", "differentiate", "device", "tensors", "fraction", "exponent")


@dataclass(frozen=True)
class Recipe:
    names: tuple[str, ...]
    lines: tuple[str, ...]
    """They leave an array under each name: labels, or float64 that any cast rounds to the dtype alike."""

    def arrays(self, dtype: DType, result_dtype: DType) -> list[Array]:
        made: dict[str, Any] = {"np": np}
        with np.errstate(all="ignore"):
            exec("\n".join(self.lines), made)
            arrays = (np.asarray(made.pop(name)) for name in self.names)
            return [
                each.astype((result_dtype if name == INCOMING else dtype).numpy, order="C")
                if each.dtype.kind == "f"
                else each
                for name, each in zip(self.names, arrays, strict=True)
            ]


def fills_of(spec: Spec, region: ArrayRegion, dtype: str) -> list[Fill | None] | None:
    """For each argument, with None for labels. None if the region leaves the dtype out."""
    if region.dtypes is not None and dtype not in region.dtypes:
        return None
    given = [None if name in spec.integers else region.named.get(name, region.all) for name in spec.args]
    fills = [fill and fill.for_dtype(dtype) for fill in given]
    return fills if fills.count(None) == len(spec.integers) else None


class RecipeWriter:
    def __init__(self, case: Case, seed: object) -> None:
        self._case = case
        self._names: list[str] = []
        self._lines = [f"rng = np.random.RandomState({zlib.crc32(repr((seed, case.shapes, case.draw)).encode())})"]

    def add_argument(
        self, name: str, position: int, definition: ArrayDefinition, fill: Fill | None, dtype: DType
    ) -> None:
        case, shape = self._case, self._case.shapes[position]
        name += "_" * (name in (*_TAKEN, INCOMING) or keyword.iskeyword(name))
        if not fill:
            count = definition.sizes(case.shapes)[definition.labels[position]]
            self._names.append(name)
            self._lines += [f"{name} = rng.randint({count}, size={shape})", f"{name}.flat[:1] = {count - 1}"]
            return
        axes = definition.names(position, len(shape))
        along = axes.index(definition.summed) if definition.summed in axes else len(shape) - 1
        rows = (*shape[:along], *shape[along + 1 :], *shape[along : along + 1]) if shape else ()
        self._add(name, fill, rows, dtype)
        if (place := along if case.axis == -1 else case.axis) < len(shape) - 1:
            self._lines.append(f"{name} = np.moveaxis({name}, -1, {place})")

    def add_incoming(self, fill: Fill, shape: Shape, dtype: DType) -> None:
        self._add(INCOMING, fill, shape, dtype)

    def transpose_last(self) -> None:
        self._lines.append(f"{self._names[-1]} = {self._names[-1]}.T")

    def _add(self, name: str, fill: Fill, shape: Shape, dtype: DType) -> None:
        self._names.append(name)
        self._lines += fill.lines(name, shape, dtype, self._case.draw)
        if dtype.leads:  # a script holds it in a wider type
            steps = 2**dtype.precision
            self._lines.append(f"fraction, exponent = np.frexp({name})")
            self._lines.append(f"{name} = np.ldexp(np.round(fraction * {steps}) / {steps}, exponent)  # {dtype.name}")
        elif dtype.is_narrow:
            self._lines.append(f"{name} = np.where(abs({name}) < 2**{dtype.emin}, 0, {name})  # no subnormals")

    @property
    def recipe(self) -> Recipe:
        return Recipe(tuple(self._names), tuple(self._lines))
