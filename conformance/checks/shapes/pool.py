"""The elements that fill the arrays of `shapes`: a small grid of points, so that any broadcast of them has a truth."""

import math
from dataclasses import dataclass
from itertools import product

import numpy as np

from conformance.checks.shapes.arrangements import Arrangement
from conformance.checks.values import everyday_region
from conformance.dtypes.dtype import FLOAT32, Floats
from conformance.judge.block import Block
from conformance.judge.claims import MIXED_LIMIT
from conformance.judge.scope import Scope
from conformance.judge.scoring import Clause
from conformance.spec.inputs.points import Points

SPECIALS = (math.inf, math.nan, -math.inf, -0.0, 0.0)
GRID_POINTS = 256
ROUNDS = len(SPECIALS)
"""Each case is filled this many ways, so that each special value comes last once."""


@dataclass(frozen=True)
class Pool:
    axes: list[Floats]
    """Each argument's values, the special ones first."""
    specials: list[int]
    block: Block

    @classmethod
    def of(cls, scope: Scope, narrow: bool, with_specials: bool = True) -> "Pool":
        """With `narrow`, the values are float32's, so that either dtype can hold them."""
        region, signature = everyday_region(scope), scope.signature
        assert region
        count = max(4, int(GRID_POINTS ** (1 / max(1, len(signature.floats))))) // (4 if signature.core_rank else 1)
        points = Points.of(scope.spec, region.inputs, scope.dtype, count)
        assert points
        axes, specials = [], []
        for parameter, drawn in zip(signature.arguments, next(points.blocks(scope.seed, "shapes")), strict=True):
            has_specials = with_specials and scope.spec.shapes.specials and parameter.is_plain
            drawn = np.sort(drawn)[len(drawn) // 2 :][:1] if parameter.is_order else drawn[:count]
            axes.append(np.concatenate([SPECIALS, drawn]) if has_specials else drawn)
            specials.append(len(SPECIALS) * has_specials)
        axes = [FLOAT32.round(axis) for axis in axes] if narrow else axes
        grid = np.array(list(product(*(range(len(axis)) for axis in axes)))).T
        args = tuple(axis[index] for axis, index in zip(axes, grid, strict=True))
        return cls(axes, specials, Block(scope, args, region.attributes, [Clause(MIXED_LIMIT)] if narrow else None))

    def pattern(self, position: int, turn: int) -> np.ndarray:
        """Indices into an argument's values, to be repeated from the last element backward."""
        specials, size = self.specials[position], len(self.axes[position])
        length = (61, 59, 53, 47)[position % 4]
        indices = specials + (np.arange(length) * (1 + 2 * position) + turn * length) % (size - specials)
        if specials and turn % len(self.axes) == position and turn < ROUNDS * len(self.axes):
            indices[::4] = (np.arange(len(indices[::4])) + turn // len(self.axes)) % specials
        return indices

    def turns(self) -> range:
        """The last has no special value."""
        return range(ROUNDS * len(self.axes) + 1 if any(self.specials) else 2)

    def fill(self, case: Arrangement, turn: int) -> tuple[list[Floats], np.ndarray]:
        """The arrays, and for each element of the result its row in `block`."""
        indices = [
            np.resize(self.pattern(position, turn), math.prod(shape))[::-1].reshape(shape)
            for position, shape in enumerate(case.shapes)
        ]
        rows = np.ravel_multi_index(np.broadcast_arrays(*indices), [len(axis) for axis in self.axes])
        arrays = [np.asarray(axis[index]) for axis, index in zip(self.axes, indices, strict=True)]
        return [
            np.moveaxis(a, -1, case.axis) if a.ndim > i.ndim else a for a, i in zip(arrays, indices, strict=True)
        ], np.asarray(rows)
