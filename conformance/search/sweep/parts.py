"""Which points a sweep visits, cut into parts that are judged one by one."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from conformance.checks.subject import Subject
from conformance.checks.window import Window
from conformance.dtypes.dtype import DType
from conformance.dtypes.numbers import exact_text, parse_number
from conformance.errors import UsageError
from conformance.judge.block import Block
from conformance.judge.scope import Scope
from conformance.judge.tally import Tally
from conformance.ops.signature import Args, take
from conformance.oracle.fits.pieces import STRETCH_POINTS, Stretch
from conformance.runtime.evaluation import Culprit
from conformance.runtime.runners import CallFailed
from conformance.search.survey import Survey
from conformance.search.sweep.confirmation import StretchScan
from conformance.spec.inputs.points import BLOCK

STRETCH_BINADES = 64
DEFAULT_FLOAT64_SAMPLES = 10_000_000
MAX_PARTS = 1 << 17
PROBE_POINTS = 1024
PATIENCE = 30
"""A scan hangs after this many times what its probe would predict."""
MAX_SCAN_SECONDS = 3600


@dataclass(frozen=True)
class Part:
    """Points `start` to `stop` of the product of the arguments' stretches."""

    axes: tuple[tuple[Stretch, ...], ...]
    start: int
    stop: int
    is_scanned: bool
    """Then it is one stretch. Otherwise Arb judges each point."""

    @property
    def size(self) -> int:
        return self.stop - self.start

    def args_at(self, index: NDArray[np.int64]) -> Args:
        if self.is_scanned:
            return (self.axes[0][0].values(index),)
        args = []
        for stretches in reversed(self.axes):
            values = np.concatenate([stretch.values(np.arange(stretch.count)) for stretch in stretches])
            index, own = np.divmod(index, len(values))
            args.append(values[own])
        return tuple(reversed(args))

    def probe(self, scope: Scope) -> Block:
        """A few evenly spaced points."""
        index = np.linspace(self.start, self.stop - 1, min(self.size, PROBE_POINTS)).astype(np.int64)
        return Block.searched(scope, self.args_at(index))

    def survey(self, scope: Scope, subject: Subject) -> Survey:
        if not self.is_scanned:
            return _point_by_point(subject, Block.searched(scope, self.args_at(np.arange(self.start, self.stop))))
        probe, survey, runner = self.probe(scope), Survey(), subject.runner
        try:
            wanted = subject.acceptance(probe)
            if len(rows := np.flatnonzero(~wanted.skipped & ~wanted.refused)):
                subject.caller(probe)(take(probe.args, rows))
            seconds = runner.backend.first_call_seconds + PATIENCE * runner.last_seconds * self.size / len(probe)
            for output in range(probe.width):
                scan = StretchScan(scope, subject, self.axes[0][0], output, probe.width, min(seconds, MAX_SCAN_SECONDS))
                survey.merge(scan.run())
        except CallFailed as failure:
            return self._after(failure, subject, probe)
        return survey

    def _after(self, failure: CallFailed, subject: Subject, probe: Block) -> Survey:
        """The scan gave nothing, so the probe's points stand for the part, and the others are not run."""
        survey, [x] = _point_by_point(subject, probe), probe.args
        tally, excused = (
            survey.tally,
            failure.cause == "raised" and subject.acceptance(probe).may_raise(slice(None)).any(),
        )
        if failure.cause not in tally.faults and not excused:
            message = f"somewhere from here to {exact_text(x[-1])}: {failure.message}"
            culprit = Culprit(failure.cause, message, take(probe.args, [0]), 1)
            tally.add_culprit(culprit, probe)
        if failure.cause in tally.faults and not np.isnan(x).all():
            survey.intervals[failure.cause] = [(float(np.nanmin(x)), float(np.nanmax(x)))]
        left_out = self.size * probe.width - tally.points
        tally.merge(Tally(points=left_out, not_run=left_out))
        return survey


def _point_by_point(subject: Subject, block: Block) -> Survey:
    judgement, survey = subject.observe(block), Survey()
    for output in range(block.width):
        survey.add(judgement, output)
    survey.proved = survey.tally.points - survey.tally.not_run
    return survey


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


def parts_of(scope: Scope, window: Window, samples: int | None) -> Sequence[Part]:
    spec, dtype = scope.spec, scope.dtype
    if not scope.signature.takes_plain_floats or len(spec.args) > (2 if dtype.is_narrow else 1):
        raise UsageError(
            f"a sweep takes one float argument, or two of 16 bits. For {spec.op} in {dtype.name}, use hunt"
        )
    if dtype.fills_float64 and samples is None:
        samples = DEFAULT_FLOAT64_SAMPLES
    each = samples and max(1, round(samples ** (1 / len(spec.args))))
    axes = tuple(tuple(signed_stretches(dtype, window.get(name), each)) for name in spec.args)
    total = math.prod(sum(stretch.count for stretch in stretches) for stretches in axes)
    if total > MAX_PARTS * (BLOCK if dtype.is_narrow else STRETCH_POINTS // 2):
        raise UsageError(f"{total:,} points are more than one sweep takes. Give fewer samples")
    if dtype.is_narrow:
        return [Part(axes, start, min(total, start + BLOCK), False) for start in range(0, total, BLOCK)]
    return [Part(((short,),), 0, short.count, True) for stretch in axes[0] for short in _cut(stretch)]
