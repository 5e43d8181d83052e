"""The best point of each niche (a cause, and a stretch of each argument), and new points drawn around the best."""

import math
from collections.abc import Sequence

import numpy as np

from conformance.dtypes.dtype import Floats
from conformance.judge.judgement import Judgement
from conformance.judge.scope import Scope
from conformance.judge.scoring import PASSED
from conformance.ops.signature import Args, Shape

RAW_ERROR = PASSED - 1
"""In place of a cause: where the limit varies, the largest raw errors are followed too."""
GREATEST_MERIT = 1e300
"""Stands for an infinite error, which no neighbour can beat."""
MAX_NICHES = 4096
"""For each cause."""
NICHE_ARGUMENTS = 3
NICHE_FIELD_BITS = 19
"""A niche's number packs the stretches of the first arguments in fields this wide, above the cause."""
CAUSE_SLOTS = 32
SOLE_NICHE_BITS, SHARED_NICHE_BITS = 5, 2
"""The leading bits that a stretch's floats share: with one argument, and with several."""

BEATEN_CAUSE_WEIGHT = 0.05
"""Beside 1, the share of the offspring for a cause whose error cannot grow."""
FIRST_PARENTS = 256
PARENTS_DECAY = 0.7
"""By the end, the parents are the best FIRST_PARENTS ** (1 - PARENTS_DECAY)."""
COARSE_STEP_BITS = 10
COARSE_STEP_SKEW = 0.7
"""Most steps change the leading COARSE_STEP_BITS of the significand, the later ones more often."""
FINE_STEP_SHARE = 0.25
RIDGE_SHARE = 0.3
"""Of the offspring, those whose arguments all move alike."""
MOVED_SHARE = 0.7
"""Of the other offspring's arguments."""
ORDER_STEPS = (-1, 0, 0, 0, 0, 1)


class Population:
    def __init__(self, scope: Scope, core_shapes: Sequence[Shape], rng: np.random.Generator) -> None:
        self._scope, self._core_shapes, self._rng = scope, core_shapes, rng
        self._sizes = [math.prod(shape) for shape in core_shapes]
        self._points: Floats = np.empty((0, sum(self._sizes)))
        """A row of all its numbers for each, sorted by cause and then by merit."""
        self._causes = np.empty(0, np.int8)
        self._merits: Floats = np.empty(0)

    def __len__(self) -> int:
        return len(self._points)

    def add(self, judgement: Judgement) -> None:
        scores, rows = judgement.scores, judgement.measured.all(axis=1)
        errors = np.minimum(np.abs(scores.error), GREATEST_MERIT)
        # A passing point is as near a fault as its share of the limit says, however large its error.
        usual = self._scope.default_limit.ulp
        looseness = np.maximum(scores.allowed, 0.5) / max(usual, 0.5) if usual else 1.0
        merits = np.where(scores.passed, errors / looseness, errors).max(axis=1)[rows]
        errors = errors.max(axis=1)[rows]
        points = np.column_stack([column.reshape(len(column), -1) for column in judgement.block.args])[rows]
        differs = merits != errors
        self._points = np.concatenate([self._points, points, points[differs]])
        self._causes = np.concatenate([self._causes, scores.cause.max(axis=1)[rows], np.full(differs.sum(), RAW_ERROR)])
        self._merits = np.concatenate([self._merits, merits, errors[differs]])
        self._keep_the_best()

    def _keep_the_best(self) -> None:
        dtype, causes = self._scope.dtype, self._causes
        shared_bits = SOLE_NICHE_BITS if self._points.shape[1] == 1 else SHARED_NICHE_BITS
        stretches = dtype.ordinal(self._points[:, :NICHE_ARGUMENTS]) >> max(0, dtype.precision - shared_bits)
        niches = (stretches << NICHE_FIELD_BITS * np.arange(stretches.shape[1])).sum(axis=1) * CAUSE_SLOTS + causes
        order = np.argsort(-self._merits, kind="stable")
        best = order[np.sort(np.unique(niches[order], return_index=True)[1])]
        keep = np.concatenate([best[causes[best] == cause][:MAX_NICHES] for cause in np.unique(causes)] or [best])
        self._points, self._causes, self._merits = self._points[keep], causes[keep], self._merits[keep]

    def offspring(self, count: int, progress: float) -> Args:
        """`progress` goes from 0 to 1 over the search."""
        parents, dtype = self._parents(count, progress), self._scope.dtype
        last, steps = int(dtype.ordinal(dtype.max)), self._steps(parents.shape)
        start = np.clip(dtype.ordinal(parents), -last, last)
        moved = dtype.from_ordinal(start + np.clip(steps, -last - np.minimum(start, 0), last - np.maximum(start, 0)))
        orders = np.abs(parents + self._rng.choice(ORDER_STEPS, parents.shape))
        is_order = np.repeat([each.is_order for each in self._scope.signature.arguments], self._sizes)
        points = np.where(is_order, orders, np.where(np.isfinite(parents), moved, parents))
        columns = np.split(points, np.cumsum(self._sizes)[:-1], axis=1)
        return tuple(column.reshape(-1, *shape) for column, shape in zip(columns, self._core_shapes, strict=True))

    def _parents(self, count: int, progress: float) -> Floats:
        """Each cause gets its share. They are drawn from ever fewer of the best as time goes on."""
        _, firsts, sizes = np.unique(self._causes, return_index=True, return_counts=True)
        weights = np.where(self._merits[firsts] < GREATEST_MERIT, 1.0, BEATEN_CAUSE_WEIGHT)
        chosen = self._rng.choice(len(firsts), count, p=weights / weights.sum())
        ranks = np.minimum(sizes[chosen], FIRST_PARENTS ** (1 - PARENTS_DECAY * progress)) ** self._rng.random(count)
        return self._points[firsts[chosen] + ranks.astype(int) - 1]

    def _steps(self, shape: tuple[int, ...]) -> np.ndarray:
        """In floats, at every scale of distance."""
        rng, bits = self._rng, self._scope.dtype.precision + 1
        reach = bits - COARSE_STEP_BITS * rng.random(shape) ** COARSE_STEP_SKEW
        reach -= (bits - COARSE_STEP_BITS) * (rng.random(shape) < FINE_STEP_SHARE) * rng.random(shape)
        steps = np.rint(rng.uniform(-1, 1, shape) * 2.0**reach).astype(np.int64)
        if shape[1] == 1:
            return steps
        follows_a_ridge = rng.random((shape[0], 1)) < RIDGE_SHARE
        return np.where(follows_a_ridge, steps[:, -1:], steps * (rng.random(shape) < MOVED_SHARE))
