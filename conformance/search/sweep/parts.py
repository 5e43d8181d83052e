"""Which points a sweep visits, cut into parts that are judged one by one."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from conformance.checks.task import Scope, Subject
from conformance.checks.window import Window
from conformance.dtypes.dtype import DType
from conformance.dtypes.numbers import parse_number
from conformance.errors import UsageError
from conformance.oracle.fits.pieces import STRETCH_POINTS, Stretch
from conformance.search.survey import Findings
from conformance.search.sweep.confirmation import judge_block, judge_run
from conformance.spec.inputs.points import BLOCK

STRETCH_BINADES = 64
DEFAULT_FLOAT64_SAMPLES = 10_000_000
MAX_PARTS = 1 << 17


@dataclass(frozen=True)
class Part:
    """Points `start` to `stop` of the product of the arguments' stretches."""

    axes: tuple[tuple[Stretch, ...], ...]
    start: int
    stop: int
    is_fast: bool

    @property
    def size(self) -> int:
        return self.stop - self.start

    def judge(self, scope: Scope, subject: Subject) -> Findings:
        if self.is_fast:
            return judge_run(scope, subject, self.axes[0][0])
        index, args = np.arange(self.start, self.stop), []
        for stretches in reversed(self.axes):
            values = np.concatenate([stretch.values(np.arange(stretch.count)) for stretch in stretches])
            index, own = np.divmod(index, len(values))
            args.append(values[own])
        return judge_block(scope, subject, tuple(reversed(args)))


def parse_samples(value: object) -> int | None:
    if value is None:
        return None
    number = parse_number(value if isinstance(value, str) else float(value))  # type: ignore[arg-type]
    if isinstance(number, str) or not (number >= 1 and number.is_integer()):
        raise UsageError(f"samples: expected a whole number from 1 up, not '{value}'")
    return int(number)


def signed_stretches(dtype: DType, bounds: tuple[float, float] | None, samples: int | None) -> list[Stretch]:
    """Without bounds every bit pattern, NaNs included, or with `samples` evenly spaced finite ones."""
    if bounds is None and samples is None:
        return [Stretch(dtype, negative, 0, 1, 1 << (dtype.bits - 1)) for negative in (False, True)]
    low, high = bounds or (-dtype.max, dtype.max)
    first, last = dtype.ordinal(dtype.inside(low, high) or ()).tolist()
    first, last = first - (low == -math.inf), last + (high == math.inf)
    # Here -0 is position -1, so that each bit pattern has a position of its own.
    first, last = first - (first <= 0 and (first < 0 or math.copysign(1, low) < 0)), last - (last < 0)
    count = min(samples or last - first + 1, last - first + 1)
    step = min(max(1, (last - first) // max(1, count - 1)), (1 << (dtype.bits - 1)) - 1)
    negatives = min(count, max(0, -(first // step)))
    stretches = [
        Stretch(dtype, False, first + negatives * step, step, count - negatives),
        Stretch(dtype, True, -1 - (first + (negatives - 1) * step), step, negatives),
    ]
    return [stretch for stretch in stretches if stretch.count]


def _cut(stretch: Stretch) -> Iterator[Stretch]:
    """At multiples of a whole number of binades, so that different ranges share the fits of their inner parts."""
    binade = 1 << (stretch.dtype.precision - 1)
    width = max(1, min(STRETCH_BINADES, STRETCH_POINTS * stretch.step // binade)) * binade
    start = 0
    while start < stretch.count:
        first = stretch.first + start * stretch.step
        count = min(stretch.count - start, -(-(width - first % width) // stretch.step), STRETCH_POINTS)
        yield Stretch(stretch.dtype, stretch.negative, first, stretch.step, count)
        start += count


def parts_of(scope: Scope, window: Window, samples: int | None, has_kernel: bool) -> Sequence[Part]:
    spec, dtype = scope.spec, scope.dtype
    if spec.vectors or spec.integers or len(spec.args) > 2 or (len(spec.args) == 2 and dtype.bits > 16):
        raise UsageError(
            f"a sweep takes one float argument, or two of 16 bits. For {spec.op} in {dtype.name}, use hunt"
        )
    if dtype.bits == 64 and samples is None:
        samples = DEFAULT_FLOAT64_SAMPLES
    each = samples and max(1, round(samples ** (1 / len(spec.args))))
    axes = tuple(tuple(signed_stretches(dtype, window.get(name), each)) for name in spec.args)
    total = math.prod(sum(stretch.count for stretch in stretches) for stretches in axes)
    if total > MAX_PARTS * (BLOCK if dtype.bits == 16 else STRETCH_POINTS // 2):
        raise UsageError(f"{total:,} points are more than one sweep takes. Give fewer samples")
    if dtype.bits == 16:
        return [Part(axes, start, min(total, start + BLOCK), False) for start in range(0, total, BLOCK)]
    stretches = [short for stretch in axes[0] for short in _cut(stretch)]
    if has_kernel:
        return [Part(((stretch,),), 0, stretch.count, True) for stretch in stretches]
    if total > MAX_PARTS * 256:
        raise UsageError("the reference backend is Arb at every point, which is too slow for this many. Give a range")
    blocks = (
        Stretch(dtype, r.negative, r.first + i * r.step, r.step, min(BLOCK, r.count - i))
        for r in stretches
        for i in range(0, r.count, BLOCK)
    )
    return [Part(((stretch,),), 0, stretch.count, False) for stretch in blocks]
