"""Put a stretch of floats through a kernel in chunks, so that its arrays never leave the worker."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from conformance.backends.protocol import Function, Kernel, resolved
from conformance.oracle.fits.records import Cycle, Method
from conformance.runtime.messages import Request
from conformance.runtime.worker.executor import VECTOR, Executor
from conformance.search.sweep.worker.records import GROUP, PASSING, PieceLimits

CHUNK = 1 << 18
"""Large enough to hide a framework's cost per call, and small enough for the processor's cache."""
MAX_UNSURE = 1 << 16


@dataclass(frozen=True)
class Sorted:
    groups: Any
    indices: Any
    got: Any
    """At `indices`: the wanted points, and those too close to call."""
    dropped: int
    """Points too close to call that were left out, because there were too many."""


def screen_function(source: str) -> Function:
    import scipy.special

    return resolved(source, {"np": np, "scipy": scipy})


@dataclass(frozen=True)
class Scan(Request[Sorted]):
    kernel: Kernel
    first_pattern: int
    """With its sign bit."""
    step: int
    output: int
    pieces: Any
    limits: PieceLimits
    wanted: Any
    """Indices whose results go back to Arb, in order."""
    screen: str | None
    """Source text of a float64 function of SciPy or NumPy."""
    cycle: Cycle | None
    slack: float

    def perform(self, executor: Executor) -> Sorted:
        from conformance.search.sweep.worker import loops  # numba is slow to import, and only the worker needs it

        pieces, dtype = self.pieces, np.dtype(self.kernel.dtype)
        word, precision = np.dtype(f"uint{8 * dtype.itemsize}"), np.finfo(dtype).nmant + 1
        begin, end = int(pieces["start"][0]), int(pieces["stop"][-1])
        size = CHUNK if executor.backend.compiles else min(CHUNK, -(-(end - begin) // VECTOR) * VECTOR)
        patterns, unsure, truths = np.empty(size, word), np.empty(size, np.int64), np.empty(size if self.cycle else 0)
        groups, starts = np.zeros((len(pieces), PASSING + 1), GROUP), np.arange(begin, end, size)
        lows, highs = np.searchsorted(pieces["stop"], starts, "right"), np.searchsorted(pieces["start"], starts + size)
        cuts = np.searchsorted(self.wanted, [*starts, end])
        indices, results, dropped = [np.empty(0, np.int64)], [np.empty(0, dtype)], 0
        for chunk, (start, low, high) in enumerate(zip(starts.tolist(), lows.tolist(), highs.tolist(), strict=True)):
            count, own = min(size, end - start), slice(low, high)
            filling = patterns[:count], word.type(self.first_pattern + start * self.step), word.type(self.step)
            loops.fill(*filling)
            patterns[count:] = patterns[count - 1]
            x, screen, methods = patterns.view(dtype), truths, pieces["method"][own]
            if self.screen and Method.SCREENED in methods:
                screen = np.atleast_2d(screen_function(self.screen)(x[:count].astype(np.float64)))[self.output]
            if self.cycle and Method.PERIODIC in methods:  # such pieces come last
                first = max(0, pieces["start"][low + np.argmax(methods == Method.PERIODIC)] - start)
                loops.periodic_truths(patterns[first:count], *self.cycle, screen[first:count])
            returned = executor.run(self.kernel, [x], partial(loops.is_filled, *filling)).sound()
            got = np.ascontiguousarray(returned.reshape(size, -1)[:count, self.output], dtype).view()
            got.flags.writeable = False  # some frameworks' arrays are read-only, and numba compiles for each kind
            limits = self.limits.rows(own)
            found = loops.scan(got, start, pieces[own], limits, screen, precision, self.slack, groups[own], unsure)
            if found or cuts[chunk] < cuts[chunk + 1]:
                kept = unsure[: found : 1 + found * len(starts) // MAX_UNSURE]
                picks = np.concatenate([self.wanted[cuts[chunk] : cuts[chunk + 1]] - start, kept])
                dropped += found - len(kept)
                indices.append(start + picks)
                results.append(got[picks])
        return Sorted(groups, np.concatenate(indices), np.concatenate(results), dropped)
