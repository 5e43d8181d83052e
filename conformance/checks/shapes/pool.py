"""The elements that fill the arrays of `shapes`: a small grid of points, so that any broadcast of them has a truth."""

import math
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from conformance.checks import values
from conformance.checks.shapes.arrangements import Arrangement
from conformance.checks.single import block_for
from conformance.checks.task import Scope
from conformance.dtypes.dtype import DTYPES, Floats
from conformance.judge.judgement import Block
from conformance.spec.inputs.points import Points
from conformance.spec.tolerance import Limit

SPECIALS = (math.inf, math.nan, -math.inf, -0.0, 0.0)
MIXED_LIMIT = Limit(ulp=16 * 2**29, conditioned=True)
"""A float64 result that is as good as float32: a framework may work on an argument before it widens it."""
GRID_POINTS = 256
ROUNDS = len(SPECIALS)
"""Each case is filled this many ways, so that each special value comes last once."""


def source_region(scope: Scope) -> values.ValuesTask | None:
    tasks = [task for task in values.plan(scope) if task.points.is_sampled and not task.skip_reason()]
    chosen = scope.spec.shapes.region
    return min(tasks, key=lambda task: (task.name != chosen, not task.core, task.limit.is_relative), default=None)


@dataclass(frozen=True)
class Pool:
    axes: list[Floats]
    """Each argument's values, the special ones first."""
    specials: list[int]
    block: Block

    @classmethod
    def of(cls, scope: Scope, narrow: bool, with_specials: bool = True) -> "Pool":
        """With `narrow`, the values are float32's, so that either dtype can hold them."""
        spec, region = scope.spec, source_region(scope)
        assert region
        count = max(4, int(GRID_POINTS ** (1 / max(1, len(spec.args) - len(spec.integers))))) // (
            4 if spec.vectors else 1
        )
        points = Points.of(spec, region.region, scope.dtype, count)
        assert points
        axes, specials = [], []
        for name, drawn in zip(spec.args, next(points.blocks(scope.seed, "shapes")), strict=True):
            has_specials = with_specials and spec.shapes.specials and name not in (*spec.integers, *spec.vectors)
            drawn = np.sort(drawn)[len(drawn) // 2 :][:1] if name in spec.integers else drawn[:count]
            axes.append(np.concatenate([SPECIALS, drawn]) if has_specials else drawn)
            specials.append(len(SPECIALS) * has_specials)
        axes = [DTYPES["float32"].round(axis) for axis in axes] if narrow else axes
        grid = np.array(list(product(*(range(len(axis)) for axis in axes)))).T
        args = tuple(axis[index] for axis, index in zip(axes, grid, strict=True))
        block = block_for(scope, args, attributes=region.region.attributes)
        return cls(axes, specials, replace(block, limit=MIXED_LIMIT, other_limits=()) if narrow else block)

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
