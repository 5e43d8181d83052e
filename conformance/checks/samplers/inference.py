"""Exact tests of fit and of independence.

The chi-squared approximation is far off at the significance that a whole run needs. So every p-value here is an
exact binomial or hypergeometric tail, multiplied by the number of tails that could have been picked.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np

from conformance.checks.samplers.laws import Law
from conformance.dtypes.dtype import Floats, Mask

ABSOLUTE_ROOM = 2.0**-21
"""In a probability: a float32 uniform source has steps of 2^-23, and an interval has two ends."""
RELATIVE_ROOM = 2.0**-10
"""Likewise, for sums and exponentials in float32."""


@dataclass(frozen=True)
class Misfit:
    """The interval (above, up_to] whose count is the hardest to explain."""

    above: float
    up_to: float
    count: int
    expected: float
    least: float
    most: float
    """With `least`, the bounds on the interval's probability."""
    tails: int
    p_value: float
    misplaced: float
    """The largest share of the draws that any interval has too many or too few."""
    bins: list[int]


def fit(draws: Floats, law: Law) -> Misfit:
    """Test every run of neighbouring bins, and every single class."""
    from scipy.special import rel_entr
    from scipy.stats import binom

    n, ordered = len(draws), np.sort(draws)
    ends = np.concatenate([[-np.inf], law.edges, [np.inf]])
    seen = np.concatenate([[0], np.searchsorted(ordered, ends[1:], side="right")])
    cdf, low, high = (np.concatenate([[0], each, [1]]) for each in (law.cdf, law.least, law.most))
    i, j = np.triu_indices(len(ends), 1)
    table = np.array([ends[i], ends[j], seen[j] - seen[i], cdf[j] - cdf[i], low[j] - high[i], high[j] - low[i]])
    if law.classes is not None:
        index = np.arange(len(law.classes))
        counts = np.diff(np.searchsorted(ordered, np.arange(-1, len(index)), side="right"))
        table = np.hstack([[index - 1, index, counts, law.classes, law.classes, law.classes], table])
    above, up_to, count, chance, least, most = table
    least = np.clip(least * (1 - RELATIVE_ROOM) - ABSOLUTE_ROOM, 0, 1)
    most = np.clip(most * (1 + RELATIVE_ROOM) + ABSOLUTE_ROOM, 0, 1)
    share = count / n
    nearest = np.clip(share, least, most)
    at = int(np.argmax(rel_entr(share, nearest) + rel_entr(1 - share, 1 - nearest)))
    tail = binom.sf(count[at] - 1, n, most[at]) if share[at] > most[at] else binom.cdf(count[at], n, least[at])
    tails = 2 * len(count)
    return Misfit(
        above=float(above[at]),
        up_to=float(up_to[at]),
        count=int(count[at]),
        expected=float(n * chance[at]),
        least=float(least[at]),
        most=float(most[at]),
        tails=tails,
        p_value=min(1.0, tails * float(tail)),
        misplaced=float(np.abs(share - nearest).max()),
        bins=np.diff(seen).tolist(),
    )


def plausible_counts(found: Misfit, n: int, significance: float) -> tuple[int, int]:
    from scipy.stats import binom

    tail = significance / found.tails
    return int(binom.ppf(tail, n, found.least)), n - int(binom.ppf(tail, n, 1 - found.most))


def chance_of_a_repeat(laws: Sequence[Law], n: int) -> float:
    """A bound on the probability that two sound calls give the same draws."""
    fullest = [np.max(np.append(law.most, 1) - np.append(0, law.least)) for law in laws]
    return float(np.prod(np.minimum(1, np.array(fullest) * (1 + RELATIVE_ROOM) + ABSOLUTE_ROOM) ** n))


class DrawSeries(NamedTuple):
    """Some draws: `calls[call][row][start:stop:step]`."""

    call: int
    row: int
    start: int
    stop: int
    step: int


Band = tuple[float, float]


@dataclass(frozen=True)
class Dependence:
    """The two series that fall in their bands together most unlike independent ones."""

    series: tuple[DrawSeries, DrawSeries]
    bands: tuple[Band, Band]
    together: int
    expected: float
    p_value: float
    misplaced: float


def _pairs(calls: int, rows: int, n: int) -> Iterator[tuple[DrawSeries, DrawSeries]]:
    yield from combinations([DrawSeries(0, row, 0, n, 1) for row in range(rows)], 2)
    half = n // 2
    for row in range(rows):
        yield DrawSeries(0, row, 0, 2 * half, 2), DrawSeries(0, row, 1, 2 * half, 2)
        yield DrawSeries(0, row, 0, half, 1), DrawSeries(0, row, half, 2 * half, 1)
        yield from ((DrawSeries(0, row, 0, n, 1), DrawSeries(call, row, 0, n, 1)) for call in range(1, calls))


def _bands(draws: Floats) -> tuple[Band, Band]:
    """The lower half and the middle half. They depend on the values alone, not on their order."""
    ordered = np.sort(draws)

    def cut(share: float) -> float:
        value = ordered[int(share * len(ordered))]
        first, last = (np.searchsorted(ordered, value, side) / len(ordered) for side in ("left", "right"))
        return float(value if last - share <= share - first else np.nextafter(value, -np.inf))

    return (-np.inf, cut(0.5)), (cut(0.25), cut(0.75))


def dependence(calls: Sequence[Floats]) -> Dependence | None:
    """Fisher's exact test between rows, between calls and within a row. It holds however bad the fit is."""
    from scipy.stats import hypergeom

    bands = [[_bands(row) for row in call] for call in calls]

    def marks(series: DrawSeries, kind: int) -> Mask:
        draws = calls[series.call][series.row, series.start : series.stop : series.step]
        above, up_to = bands[series.call][series.row][kind]
        return (draws > above) & (draws <= up_to)

    tables = []
    for pair in _pairs(len(calls), *calls[0].shape):
        for kind in (0, 1):
            first, second = (marks(series, kind) for series in pair)
            n, a, b, both = len(first), *(int(np.count_nonzero(each)) for each in (first, second, first & second))
            score = (n * both - a * b) ** 2 * n / max(1, a * b * (n - a) * (n - b))
            tables.append((score, pair, kind, n, a, b, both))
    score, pair, kind, n, a, b, both = max(tables)
    if score < 9:  # three standard deviations, which saves the slow exact tail
        return None
    expected = a * b / n
    tail = hypergeom.sf(both - 1, n, a, b) if both > expected else hypergeom.sf(a - both - 1, n, a, n - b)
    one, other = (bands[series.call][series.row][kind] for series in pair)
    p_value = min(1.0, 2 * len(tables) * float(tail))
    return Dependence(pair, (one, other), both, expected, p_value, abs(both - expected) / n)
