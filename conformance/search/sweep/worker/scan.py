"""Put a run of floats through a kernel in chunks, where the framework lives. Workers import this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.oracle.fits.records import Cycle, Method
from conformance.search.sweep.worker import loops as scan
from conformance.search.sweep.worker.records import GROUP, PASSING

CHUNK = 1 << 18
"""Large enough to hide a framework's cost per call, and small enough for the processor's cache."""
MAX_UNSURE = 1 << 16


@dataclass(frozen=True)
class Order:
    dtype: str
    first_pattern: int
    """With its sign bit."""
    step: int
    output: int | None
    pieces: Any
    limits: Any
    wanted: Any
    """Indices whose results go back to Arb, in order."""
    screen: str | None
    """Source text of a float64 function of SciPy or NumPy."""
    cycle: Cycle | None
    slack: float


@dataclass(frozen=True)
class Scan:
    groups: Any
    indices: Any
    got: Any
    """At `indices`: the wanted points, and those too close to call."""
    dropped: int
    """Points too close to call that were left out, because there were too many."""


def screen_function(source: str) -> Callable[[Any], Any]:
    import scipy.special

    return eval(source, {"np": np, "scipy": scipy})


def scan_run(call: Callable[[Sequence[Any]], Any], order: Order) -> Scan:
    pieces, dtype = order.pieces, np.dtype(order.dtype)
    word = np.dtype(f"uint{8 * dtype.itemsize}")
    patterns, unsure = np.empty(CHUNK, word), np.empty(CHUNK, np.int64)
    groups = np.zeros((len(pieces), PASSING + 1), GROUP)
    begin, end = int(pieces["start"][0]), int(pieces["stop"][-1])
    starts = np.arange(begin, end, CHUNK)
    lows, highs = np.searchsorted(pieces["stop"], starts, "right"), np.searchsorted(pieces["start"], starts + CHUNK)
    truths = np.empty(CHUNK if order.cycle else 0)
    cuts, precision = np.searchsorted(order.wanted, [*starts, end]), np.finfo(dtype).nmant + 1
    indices, results, dropped = [np.empty(0, np.int64)], [np.empty(0, dtype)], 0
    for chunk, (start, low, high) in enumerate(zip(starts.tolist(), lows.tolist(), highs.tolist(), strict=True)):
        count = min(CHUNK, end - start)
        scan.fill(patterns[:count], word.type(order.first_pattern + start * order.step), word.type(order.step))
        patterns[count:] = patterns[count - 1]
        x, screen, methods = patterns.view(dtype), truths, pieces["method"][low:high]
        if order.screen and Method.SCREENED in methods:
            screen = _column(screen_function(order.screen)(x[:count].astype(np.float64)), order.output)
        if order.cycle and Method.PERIODIC in methods:  # such pieces come last
            first = max(0, pieces["start"][low + np.argmax(methods == Method.PERIODIC)] - start)
            scan.periodic_truths(patterns[first:count], *order.cycle, screen[first:count])
        got = _column(call([x]), order.output)
        if got.shape != x.shape:
            raise ValueError(f"the result has shape {got.shape}, and should have {x.shape}")
        got = np.ascontiguousarray(got[:count], dtype).view()
        got.flags.writeable = False  # some frameworks' arrays are read-only, and numba compiles for each kind
        found = scan.scan(
            got,
            start,
            pieces[low:high],
            order.limits[low:high],
            screen,
            precision,
            order.slack,
            groups[low:high],
            unsure,
        )
        if found or cuts[chunk] < cuts[chunk + 1]:
            kept = unsure[: found : 1 + found * len(starts) // MAX_UNSURE]
            picks = np.concatenate([order.wanted[cuts[chunk] : cuts[chunk + 1]] - start, kept])
            dropped += found - len(kept)
            indices.append(start + picks)
            results.append(got[picks])
    return Scan(groups, np.concatenate(indices), np.concatenate(results), dropped)


def _column(result: Any, output: int | None) -> Any:
    if output is None:
        return result
    return np.ascontiguousarray(result[output] if isinstance(result, tuple) else result[:, output])
