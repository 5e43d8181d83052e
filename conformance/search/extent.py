"""Which points a sweep visits, cut into parts that are judged one by one."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from conformance.checks.task import Scope, Subject
from conformance.checks.window import Window
from conformance.errors import UsageError
from conformance.floats.formats import Format
from conformance.floats.text import parse_number
from conformance.oracle.fast.pieces import RUN_POINTS, Run
from conformance.search.findings import Findings
from conformance.search.segment import judge_block, judge_run
from conformance.spec.points import BLOCK

RUN_BINADES = 64
DEFAULT_FLOAT64_SAMPLES = 10_000_000
MAX_PARTS = 1 << 17


@dataclass(frozen=True)
class Part:
    """Points `start` to `stop` of the product of the arguments' runs. A part of one run uses the fast reference."""

    axes: tuple[tuple[Run, ...], ...]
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
        for runs in reversed(self.axes):
            values = np.concatenate([run.values(np.arange(run.count)) for run in runs])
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


def signed_runs(fmt: Format, bounds: tuple[float, float] | None, samples: int | None) -> list[Run]:
    """Without bounds every bit pattern, NaNs included, or with `samples` evenly spaced finite ones."""
    if bounds is None and samples is None:
        return [Run(fmt, negative, 0, 1, 1 << (fmt.bits - 1)) for negative in (False, True)]
    low, high = bounds or (-fmt.max, fmt.max)
    first, last = fmt.ordinal(fmt.inside(low, high) or ()).tolist()
    first, last = first - (low == -math.inf), last + (high == math.inf)
    # Here -0 is position -1, so that each bit pattern has a position of its own.
    first, last = first - (first <= 0 and (first < 0 or math.copysign(1, low) < 0)), last - (last < 0)
    count = min(samples or last - first + 1, last - first + 1)
    step = min(max(1, (last - first) // max(1, count - 1)), (1 << (fmt.bits - 1)) - 1)
    negatives = min(count, max(0, -(first // step)))
    runs = [
        Run(fmt, False, first + negatives * step, step, count - negatives),
        Run(fmt, True, -1 - (first + (negatives - 1) * step), step, negatives),
    ]
    return [run for run in runs if run.count]


def _cut(run: Run) -> Iterator[Run]:
    """At multiples of a whole number of binades, so that different ranges share the fits of their inner parts."""
    binade = 1 << (run.fmt.precision - 1)
    width = max(1, min(RUN_BINADES, RUN_POINTS * run.step // binade)) * binade
    start = 0
    while start < run.count:
        first = run.first + start * run.step
        count = min(run.count - start, -(-(width - first % width) // run.step), RUN_POINTS)
        yield Run(run.fmt, run.negative, first, run.step, count)
        start += count


def parts_of(scope: Scope, window: Window, samples: int | None, has_kernel: bool) -> Sequence[Part]:
    spec, fmt = scope.spec, scope.fmt
    if spec.vectors or spec.integers or len(spec.args) > 2 or (len(spec.args) == 2 and fmt.bits > 16):
        raise UsageError(f"a sweep takes one float argument, or two of 16 bits. For {spec.op} in {fmt.name}, use hunt")
    if fmt.bits == 64 and samples is None:
        samples = DEFAULT_FLOAT64_SAMPLES
    each = samples and max(1, round(samples ** (1 / len(spec.args))))
    axes = tuple(tuple(signed_runs(fmt, window.get(name), each)) for name in spec.args)
    total = math.prod(sum(run.count for run in runs) for runs in axes)
    if total > MAX_PARTS * (BLOCK if fmt.bits == 16 else RUN_POINTS // 2):
        raise UsageError(f"{total:,} points are more than one sweep takes. Give fewer samples")
    if fmt.bits == 16:
        return [Part(axes, start, min(total, start + BLOCK), False) for start in range(0, total, BLOCK)]
    runs = [short for run in axes[0] for short in _cut(run)]
    if has_kernel:
        return [Part(((run,),), 0, run.count, True) for run in runs]
    if total > MAX_PARTS * 256:
        raise UsageError("the reference backend is Arb at every point, which is too slow for this many. Give a range")
    blocks = (
        Run(fmt, r.negative, r.first + i * r.step, r.step, min(BLOCK, r.count - i))
        for r in runs
        for i in range(0, r.count, BLOCK)
    )
    return [Part(((run,),), 0, run.count, False) for run in blocks]
