"""The inputs of one case, as a few lines of NumPy."""

import keyword
import zlib
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from conformance.dtypes.dtype import DTYPES, FLOAT64, Array
from conformance.dtypes.numbers import literal
from conformance.ops.arrays.definition import ArrayDefinition
from conformance.ops.signature import Shape
from conformance.spec.arrays.cases import Case
from conformance.spec.arrays.fills import Fill
from conformance.spec.arrays.options import ArrayRegion
from conformance.spec.models import Spec

INCOMING = "incoming"
MOST_QUOTED = 64
"""Elements of a user's own array."""
_TAKEN = ("np", "rng", "f", "args", "got", "kernel", "differentiate", "device", "tensors", "fraction", "exponent")


@dataclass
class ArrayRecipe:
    """Its lines leave an array under each name, which any cast turns into its dtype alike."""

    case: Case
    lines: list[str]
    dtypes: dict[str, str] = field(default_factory=dict)
    """By name."""
    made: dict[str, Any] = field(default_factory=lambda: {"np": np})

    @classmethod
    def begun(cls, case: Case, seed: object) -> "ArrayRecipe":
        recipe = cls(case, [])
        recipe._run(f"rng = np.random.RandomState({zlib.crc32(repr((seed, case.shapes, case.draw)).encode())})")
        return recipe

    def _run(self, *lines: str) -> None:
        self.lines += lines
        with np.errstate(all="ignore"):
            exec("\n".join(lines), self.made)

    def _taken(self, name: str, dtype: str) -> Array:
        self.dtypes[name] = dtype
        with np.errstate(all="ignore"):
            return np.array(self.made.pop(name), DTYPES[dtype].numpy if dtype in DTYPES else dtype, order="C")

    def argument(self, name: str, position: int, definition: ArrayDefinition, fill: Fill | None, dtype: str) -> Array:
        case, shape = self.case, self.case.shapes[position]
        name += "_" * (name in (*_TAKEN, INCOMING) or keyword.iskeyword(name))
        if position in definition.fixed:
            corner: Any = (*map(slice, shape), ...)
            values = self.made[name] = definition.fixed[position][corner]
            text = (
                f"np.array({literal(values.astype(float).tolist())})"
                if values.size <= MOST_QUOTED
                else f"np.load('{name}.npy')"
            )
            self.lines.append(f"{name} = {text}  # your own")
        elif not fill:
            count = definition.sizes(case.shapes)[definition.labels[position]]
            self._run(f"{name} = rng.randint({count}, size={shape})", f"{name}.flat[:1] = {count - 1}")
        else:
            axes = definition.names(position, len(shape))
            along = axes.index(definition.summed) if definition.summed in axes else len(shape) - 1
            self._fill(
                name, fill, (*shape[:along], *shape[along + 1 :], *shape[along : along + 1]) if shape else (), dtype
            )
            if (place := along if case.axis == -1 else case.axis) < len(shape) - 1:
                self._run(f"{name} = np.moveaxis({name}, -1, {place})")
        return self._taken(name, dtype)

    def incoming(self, fill: Fill, shape: Shape, dtype: str) -> Array:
        self._fill(INCOMING, fill, shape, dtype)
        return self._taken(INCOMING, dtype)

    def transposed(self, last: Array) -> Array:
        name = list(self.dtypes)[-1]
        self.lines.append(f"{name} = {name}.T")
        return last.T.copy()

    def _fill(self, name: str, fill: Fill, shape: Shape, dtype_name: str) -> None:
        dtype = DTYPES.get(dtype_name, FLOAT64)
        self._run(*fill.lines(name, shape, dtype, self.case.draw))
        if dtype.leads:  # a script holds it in a wider type
            steps = 2**dtype.precision
            rounded = f"np.ldexp(np.round(fraction * {steps}) / {steps}, exponent)"
            self._run(f"fraction, exponent = np.frexp({name})", f"{name} = {rounded}  # {dtype.name}")
        elif dtype.is_narrow:
            self._run(f"{name} = np.where(abs({name}) < 2**{dtype.emin}, 0, {name})  # no subnormals")


def fills_of(spec: Spec, region: ArrayRegion, dtype: str) -> list[Fill | None] | None:
    """For each argument, with None for labels and the user's own arrays. None if the region leaves the dtype out."""
    if region.dtypes is not None and dtype not in region.dtypes:
        return None
    definition = spec.array_definition
    unfilled = {*definition.labels, *definition.fixed}
    given = [None if place in unfilled else region.named.get(name, region.all) for place, name in enumerate(spec.args)]
    fills = [fill and fill.for_dtype(dtype) for fill in given]
    return fills if fills.count(None) == len(unfilled) else None
