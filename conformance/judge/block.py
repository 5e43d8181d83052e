"""Some points of one op, and their truth. It is the same for all backends."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import Mask
from conformance.judge.scope import Scope
from conformance.judge.scoring import Clauses, clauses_at
from conformance.lazy import lazy
from conformance.ops.signature import Args, joined, take
from conformance.oracle.arb import truth_of
from conformance.oracle.enclosure import Enclosure
from conformance.oracle.recent import remember
from conformance.oracle.terms import terms_of


@dataclass(frozen=True, eq=False)
class Block:
    scope: Scope
    args: Args
    attributes: Mapping[str, Any]
    clauses: Clauses | None = None
    """A cell tests its own claims alone. Without these, each point is held to every claim that speaks of it."""
    lines: NDArray[np.intp] | None = None
    """In an edge table, the index in `scope.edges` of each point's line."""
    enclose: Callable[..., Enclosure] = truth_of
    cached: bool = True

    @classmethod
    def searched(cls, scope: Scope, args: Args) -> "Block":
        """Searches meet each point once, so caching its truth would only fill the disk."""
        return cls(scope, args, scope.spec.attributes, cached=False)

    def __len__(self) -> int:
        return len(self.args[0])

    def part(self, rows: Any) -> "Block":
        lines = None if self.lines is None else self.lines[rows]
        clauses = self.clauses and clauses_at(self.clauses, rows)
        return replace(self, args=take(self.args, rows), clauses=clauses, lines=lines)

    @lazy
    def truth(self) -> Enclosure:
        definition = self.scope.definition
        truth = self.enclose(definition, self.args, self.scope.dtype, self.attributes, cached=self.cached)
        remember(definition, self.args, self.attributes, truth)
        return truth

    @property
    def width(self) -> int:
        """The number of outputs at each point."""
        return self.scope.definition.width(self.args)

    def sharp_truth(self, rows: NDArray[np.intp]) -> Enclosure:
        """With all the digits that a close call or a witness needs."""
        if (truth := self.truth[rows]).radius is None or not truth.radius.any():
            return truth
        return truth_of(self.scope.definition, take(self.args, rows), self.scope.dtype, self.attributes, cached=False)

    def terms(self, needed: Mask) -> NDArray[np.float64]:
        scope = self.scope
        return terms_of(scope.definition, self.args, self.attributes, scope.signature.orders, needed, self.cached)

    @lazy
    def has_subnormal(self) -> Mask:
        masks = (self.scope.dtype.is_subnormal(values).reshape(len(self), -1).any(axis=1) for values in self.args)
        return np.logical_or.reduce(list(masks))

    def flushed_arguments(self) -> tuple[NDArray[np.intp], Args]:
        """The points with some subnormal arguments flushed, to either zero, and the row that each comes from."""
        rows = np.flatnonzero(self.has_subnormal)
        options = []
        for values in take(self.args, rows):
            subnormal = self.scope.dtype.is_subnormal(values)
            flushes = (subnormal, np.copysign(0, values)), (subnormal & (values < 0), 0.0)
            options.append(
                [(np.ones(len(rows), bool), values)]
                + [(m.reshape(len(rows), -1).any(axis=1), np.where(subnormal, zero, values)) for m, zero in flushes]
            )
        origins, variants = [], []
        for choice in list(product(*options))[1:]:
            distinct = np.logical_and.reduce([applies for applies, _ in choice])
            origins.append(rows[distinct])
            variants.append(tuple(values[distinct] for _, values in choice))
        return np.concatenate(origins), joined(variants)
