"""The points of one region or edge in one dtype."""

import hashlib
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from conformance.dtypes.dtype import DType, Floats, Mask, identical
from conformance.lazy import lazy
from conformance.ops.signature import Args
from conformance.spec.fields import MAX_SAMPLES
from conformance.spec.inputs import membership, sampling
from conformance.spec.inputs.draw import Draw
from conformance.spec.inputs.regions import Edge, Inputs
from conformance.spec.models import Spec

BLOCK = 1 << 16
MAX_EDGE_POINTS = 10_000_000
"""Lists are crossed, so an edge grows unnoticed, and each of its points goes through Arb."""


class PointsError(ValueError):
    pass


@dataclass(frozen=True)
class Points:
    spec: Spec
    dtype: DType
    draws: dict[str, Draw]
    samples: int

    @classmethod
    def of(cls, spec: Spec, inputs: Inputs, dtype: DType, samples: int | None = None) -> "Points | None":
        """None where the inputs leave out the dtype, or lie wholly beyond its range."""
        draws = inputs.draws(spec.args, dtype.name)
        if draws is None or any(sampling.is_empty(draw, dtype) for draw in draws.values()):
            return None
        for name, draw in draws.items():
            if (name in spec.vectors and not draw.values) != (draw.length is not None):
                raise PointsError(f"'{name}' needs a 'length' if, and only if, it is a sampled vector argument")
        points = cls(spec, dtype, draws, samples or getattr(inputs, "samples", 1))
        most = MAX_EDGE_POINTS if isinstance(inputs, Edge) else MAX_SAMPLES
        if points.count > most:
            raise PointsError(f"it has {points.count:,} {dtype.name} points, over the limit of {most:,}")
        return points

    def _is_literal_vector(self, name: str) -> bool:
        return name in self.spec.vectors and bool(self.draws[name].values)

    def _finite_counts(self) -> dict[str, int | None]:
        return {
            name: 1
            if self._is_literal_vector(name)
            else None
            if draw.length
            else sampling.finite_count(draw, self.dtype)
            for name, draw in self.draws.items()
        }

    @property
    def is_sampled(self) -> bool:
        return None in self._finite_counts().values()

    @property
    def count(self) -> int:
        crossed = math.prod(filter(None, self._finite_counts().values()))
        return max(self.samples, crossed) if self.is_sampled else crossed

    def blocks(self, seed: int, name: str) -> Iterator[Args]:
        """The points, a bounded number at a time. They depend on the seed, op, name and dtype alone."""
        size = max(1, BLOCK // max(draw.length or 1 for draw in self.draws.values()))
        for start in range(0, self.count, size):
            identity = repr((seed, self.spec.op, name, self.dtype.name, start)).encode()
            rng = np.random.Generator(np.random.PCG64(int.from_bytes(hashlib.sha256(identity).digest())))
            yield self._block(rng, np.arange(start, min(start + size, self.count)))

    def _block(self, rng: np.random.Generator, index: np.ndarray) -> Args:
        drawn: dict[str, Floats] = {}
        rows = len(index)
        for name, choices in self._finite_counts().items():
            draw = self.draws[name]
            if self._is_literal_vector(name):
                drawn[name] = np.tile(self._literal(name), (rows, 1))
            elif choices:
                index, own = np.divmod(index, choices)
                drawn[name] = sampling.visit(draw, self.dtype, own, drawn)
            elif draw.length:
                spread = {key: np.resize(value.T, (draw.length, rows)).T.ravel() for key, value in drawn.items()}
                drawn[name] = sampling.sample(draw, self.dtype, rng, rows * draw.length, spread).reshape(rows, -1)
            else:
                drawn[name] = sampling.sample(draw, self.dtype, rng, rows, drawn)
        return tuple(drawn[name] for name in self.spec.args)

    def _literal(self, name: str) -> Floats:
        draw = self.draws[name]
        return sampling.visit(draw, self.dtype, np.arange(len(draw.values or ())), {})

    def covers(self, args: Sequence[Floats]) -> Mask:
        """Whether each point lies in these inputs."""
        named = dict(zip(self.spec.args, args, strict=True))
        inside = np.ones(len(args[0]), bool)
        for name, draw in self.draws.items():
            values = named[name]
            if self._is_literal_vector(name):
                literal = self._literal(name)
                inside &= values.shape[1] == len(literal) and identical(values, literal).all(axis=1)
                continue
            if (spans := self._fixed_spans.get(name)) is None:
                others = {key: other[:, None] if other.ndim < values.ndim else other for key, other in named.items()}
                spans = membership.spans_of(draw, self.dtype, others, values)
            held = membership.in_spans(spans, values)
            inside &= held if held.ndim == 1 else held.all(axis=1)
        return inside

    @lazy
    def _fixed_spans(self) -> dict[str, list[membership.Span]]:
        fixed = {name: draw for name, draw in self.draws.items() if membership.is_fixed(draw)}
        return {name: membership.spans_of(draw, self.dtype, {}) for name, draw in fixed.items()}

    @lazy
    def sole_spans(self) -> list[membership.Span]:
        """For an op of one argument."""
        [draw] = self.draws.values()
        return membership.spans_of(draw, self.dtype, {})

    @property
    def core_shapes(self) -> list[tuple[int, ...]]:
        """Of one point, for each argument."""
        draws = ((self.draws[name], name in self.spec.vectors) for name in self.spec.args)
        return [(draw.length or len(draw.values or ()),) * is_vector for draw, is_vector in draws]
