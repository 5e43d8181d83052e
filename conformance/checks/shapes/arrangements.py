"""The shapes, layouts and dtypes that `shapes` calls an op with."""

import math
import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from conformance.ops.signature import Shape
from conformance.runtime.worker.layouts import LAYOUTS

LENGTHS = (1, 2, 7, 8, 9, 63, 64, 65, 70_001)
UPSTREAM_SHAPES: tuple[Shape, ...] = ((), (4,), (3, 4), (3, 1), (1, 4), (2, 1, 4))
GENERATED = 6
_DRAWING = threading.Lock()


@dataclass(frozen=True)
class Arrangement:
    """A vector argument has a further axis, at `axis`."""

    shapes: tuple[Shape, ...]
    layouts: tuple[str, ...] = ()
    narrow: tuple[int, ...] = ()
    """The arguments that are float32, where the others are float64."""
    axis: int = -1
    backward: bool = False

    @property
    def shape(self) -> Shape:
        return np.broadcast_shapes(*self.shapes)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def resized(self, sizes: Shape) -> "Arrangement":
        """With the result's axes cut to `sizes`."""
        cut = (tuple(map(min, shape, sizes[len(sizes) - len(shape) :])) for shape in self.shapes)
        return replace(self, shapes=tuple(cut))

    def __str__(self) -> str:
        parts = [
            f"{'float32 ' * (index in self.narrow)}{f'{layout} ' * (layout != LAYOUTS[0])}{shape}"
            for index, (shape, layout) in enumerate(zip(self.shapes, self.layouts or LAYOUTS[:1] * 8, strict=False))
        ]
        return f"{'backward, ' * self.backward}shape {' with '.join(parts)}" + f", axis {self.axis}" * (self.axis != -1)


@cache
def generated(seed: int, arity: int) -> list[Arrangement]:
    """Shapes of rank 2 to 4 that broadcast, each with a layout."""
    import hypothesis
    from hypothesis import strategies as st

    # Built from booleans alone: Hypothesis mixes the literals of imported modules into its other draws.
    def choice(options: tuple[object, ...]) -> st.SearchStrategy:
        return st.tuples(*[st.booleans()] * 3).map(
            lambda bits: options[(bits[0] + 2 * bits[1] + 4 * bits[2]) % len(options)]
        )

    found: dict[Arrangement, None] = {}

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=GENERATED + 1,
        database=None,
        deadline=None,
        derandomize=False,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(st.data())
    def collect(data: st.DataObject) -> None:
        full = [data.draw(choice((2, 3, 5, 1, 4, 9))) for _ in range(data.draw(choice((2, 3, 4))))]
        shapes = [tuple(n if data.draw(choice((1, 1, 0))) else 1 for n in full) for _ in range(arity)]
        found[Arrangement(tuple(shapes), tuple(data.draw(choice(LAYOUTS[1:])) for _ in shapes))] = None

    with _DRAWING:
        collect()
    return list(found)


def fewest(cases: list[Arrangement], seed: int) -> list[Arrangement]:
    """Of cases in order of size: the smallest, the middle one and the second largest. Other seeds move them along."""
    count = len(cases)
    chosen = {(index + seed) % count for index in (0, count // 2, count - 2)}
    return [cases[index] for index in sorted(chosen)]


def rank_cases(arity: int, has_axis: bool, has_backward: bool) -> Iterator[Arrangement]:
    for shape in ((), (0,), (3, 0, 2), (3, 4), (2, 1, 4), (2, 3, 1, 5)):
        yield Arrangement((shape,) * arity)
    if has_axis:
        yield from (Arrangement(((3, 4),) * arity, axis=axis) for axis in (0, 1))
    if has_backward:
        yield Arrangement(((0, 3),) * arity, backward=True)


def length_cases(arity: int, is_vector: bool) -> Iterator[Arrangement]:
    return (Arrangement(((min(length, 7001) if is_vector else length,),) * arity) for length in LENGTHS)


def layout_cases(arity: int, seed: int) -> Iterator[Arrangement]:
    for layout, shape in (("strided", (131,)), ("offset", (131,)), ("fortran", (9, 17)), ("transposed", (3, 5, 9))):
        yield Arrangement((shape,) * arity, (layout,) * arity)
    for case in generated(seed, arity):
        yield replace(case, shapes=(case.shape,) * arity)


def broadcast_cases(arity: int, seed: int, every_pair: bool) -> Iterator[Arrangement]:
    """Upstream's shapes in every pair or, where each pair costs a compilation, each with two that the seed picks."""
    count = len(UPSTREAM_SHAPES)
    for step in range(1, count) if every_pair else [1 + seed % (count - 1)]:
        for first in range(count):
            yield Arrangement(tuple(UPSTREAM_SHAPES[(first + step * index) % count] for index in range(arity)))
    if every_pair:
        yield from (replace(case, layouts=()) for case in generated(seed, arity))


def promotion_cases(floats: list[int], arity: int) -> Iterator[Arrangement]:
    """No scalars: frameworks differ in whether a wider scalar widens an array."""
    return (Arrangement(((3, 4),) * arity, narrow=(index,)) for index in floats)
