"""Cut a stretch of floats into pieces, each with the quickest way to know the truth on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import FLOAT32, DType, Floats, Mask, identical, widen
from conformance.ops.definition import Definition
from conformance.oracle.arb import truth_of
from conformance.oracle.cache import cache_slot, own_digest
from conformance.oracle.enclosure import Enclosure
from conformance.oracle.fits.polynomial import FITTED, OVERFLOWS, fitting
from conformance.oracle.fits.records import EXACT_TERMS, PIECE, Method
from conformance.oracle.process import settle_all
from conformance.oracle.settle import Kind

STRETCH_POINTS = 1 << 26
"""The most in one stretch."""
DIRECT_POINTS = 48
"""Up to this many points cost Arb less than one fit."""
POINTS_PER_FIT = 16384
"""Where a fit would cover fewer float32 points than this on average, screening is quicker."""
SPOT_CHECKS = 17
PROBED_SPLITS = 16
"""A binade that has no fit in any of this many parts is probed, before it is halved any further."""
FEW_PERIODS = 2


@dataclass(frozen=True)
class Stretch:
    """The floats of one sign whose bit patterns, sign apart, are first + i * step for i below count."""

    dtype: DType
    negative: bool
    first: int
    step: int
    count: int

    def values(self, index: NDArray[np.int64]) -> Floats:
        return self.of_patterns(self.first + index * self.step)

    def of_patterns(self, patterns: NDArray[np.int64]) -> Floats:
        sizes = widen(patterns.astype(f"uint{self.dtype.bits}").view(self.dtype.numpy))
        return -sizes if self.negative else sizes

    def index_from(self, patterns: NDArray[np.uint64]) -> NDArray[np.int64]:
        """Of the first point at or above each pattern."""
        ahead = np.maximum(patterns, np.uint64(self.first)) - np.uint64(self.first)
        return np.minimum((ahead + np.uint64(self.step - 1)) // np.uint64(self.step), self.count).astype(np.int64)


def pieces_of(definition: Definition, stretch: Stretch, output: int, attributes: Mapping[str, Any]) -> NDArray[Any]:
    """In order, and covering the stretch. They are the same for every backend, and are cached."""
    code = own_digest(__name__), own_digest(fitting.__module__), PIECE
    with cache_slot(definition, ("pieces", code, stretch, output, sorted(attributes.items())), []) as slot:
        if data := slot.read():
            return np.frombuffer(data, PIECE).copy()
        pieces = _Partition(definition, stretch, output, attributes).build()
        slot.write(pieces.tobytes())
        return pieces


def split_pieces(pieces: NDArray[Any], cuts: NDArray[np.int64], direct_points: int) -> NDArray[Any]:
    """Cut neighbouring pieces at these indices. New parts of at most `direct_points` go to Arb."""
    begin, end = pieces["start"][0], pieces["stop"][-1]
    starts = np.union1d(pieces["start"], cuts[(cuts > begin) & (cuts < end)])
    parts = pieces[np.searchsorted(pieces["stop"], starts, "right")]
    sizes = np.diff(starts, append=end)
    is_small = (sizes <= direct_points) & (sizes < parts["stop"] - parts["start"])
    parts["t"] += (starts - parts["start"]) * parts["dt"]
    parts["start"], parts["stop"] = starts, starts + sizes
    parts["method"][is_small], parts["proved"][is_small] = Method.DIRECT, True
    return parts


@dataclass
class _Partition:
    """Halves binades, level by level. An interval is `size` bit patterns from `base`, of evenly spaced floats."""

    definition: Definition
    stretch: Stretch
    output: int
    attributes: Mapping[str, Any]

    def build(self) -> NDArray[Any]:
        stretch, fits = self.stretch, 0
        found: list[NDArray[Any]] = []
        size = 1 << (stretch.dtype.precision - 1)
        bases = (
            np.arange(
                stretch.first // size, (stretch.first + (stretch.count - 1) * stretch.step) // size + 1, dtype=np.uint64
            )
            * size
        )
        while len(bases):
            level = np.zeros(len(bases), PIECE)
            level["start"], level["stop"] = stretch.index_from(bases), stretch.index_from(bases + np.uint64(size))
            level["method"], level["proved"] = Method.DIRECT, True
            counts = level["stop"] - level["start"]
            is_open = counts > DIRECT_POINTS
            if not found:
                is_open &= ~self._mark_periodic(level, bases)
            fits += int(is_open.sum())
            is_rough = is_open & (not stretch.dtype.fills_float64 and fits > 512 + stretch.count // POINTS_PER_FIT)
            if (is_open := is_open & ~is_rough).any():
                level[is_open] = self._tried(level[is_open], bases[is_open].astype(np.int64), size)
                is_open &= level["method"] == Method.DIRECT
                is_rough = self._hopeless(bases, is_open & (counts > POINTS_PER_FIT), size)
                is_open &= ~is_rough
            level["method"][is_rough], level["proved"][is_rough] = Method.ROUGH, False
            found.append(level[~is_open & (counts > 0)])
            size //= 2
            bases = np.sort(np.concatenate([bases[is_open], bases[is_open] + np.uint64(size)]))
        pieces = np.concatenate(found)
        return pieces[np.argsort(pieces["start"])]

    def _mark_periodic(self, binades: NDArray[Any], bases: NDArray[np.uint64]) -> Mask:
        period, dtype = self.definition.period, self.stretch.dtype
        if not period or dtype != FLOAT32 or self.definition.outputs:
            return np.zeros(len(bases), bool)
        starts = np.abs(self.stretch.of_patterns(bases.astype(np.int64)))
        chosen = np.isfinite(starts) & (starts >= FEW_PERIODS * float(period()))
        chosen &= (binades["stop"] - binades["start"])[chosen].sum() > POINTS_PER_FIT
        binades["method"][chosen] = Method.PERIODIC
        binades["smallest"][chosen], binades["largest"][chosen] = dtype.tiny, dtype.max
        return chosen

    def _hopeless(self, bases: NDArray[np.uint64], failed: Mask, size: int) -> Mask:
        """The parts of binades in which not even a few of the shortest worthwhile pieces can be fitted."""
        stretch, binades = self.stretch, bases // np.uint64(size * PROBED_SPLITS)
        if stretch.dtype.fills_float64 or size * PROBED_SPLITS != 1 << (stretch.dtype.precision - 1):
            return np.zeros_like(failed)
        numbers, counts = np.unique(binades[failed], return_counts=True)
        if not len(numbers := numbers[counts == PROBED_SPLITS]):
            return np.zeros_like(failed)
        short = 1 << ((POINTS_PER_FIT * stretch.step).bit_length() - 2)
        offsets = (np.array([0.113, 0.397, 0.731]) * (size * PROBED_SPLITS // short)).astype(np.uint64) * short
        starts = (numbers[:, None] * np.uint64(size * PROBED_SPLITS) + offsets).ravel()
        probes = np.zeros(len(starts), PIECE)
        probes["start"], probes["stop"] = stretch.index_from(starts), stretch.index_from(starts + np.uint64(short))
        probes["method"] = Method.DIRECT
        fails = self._tried(probes, starts.astype(np.int64), short)["method"] == Method.DIRECT
        return failed & np.isin(binades, numbers[fails.reshape(len(numbers), -1).all(axis=1)])

    def _truth(self, pieces: NDArray[Any], samples: int) -> tuple[Floats, Enclosure]:
        """At evenly spaced points of each piece, both ends included. The arrays have a row for each piece."""
        shares = np.linspace(0, 1, samples)
        x = self.stretch.values(
            pieces["start"][:, None] + (shares * (pieces["stop"] - pieces["start"] - 1)[:, None]).astype(np.int64)
        )
        records = truth_of(self.definition, [x.ravel()], self.stretch.dtype, self.attributes, cached=False).midpoints
        return x, Enclosure(self.stretch.dtype, records[:, self.output].reshape(x.shape))

    def _tried(self, pieces: NDArray[Any], bases: NDArray[np.int64], size: int) -> NDArray[Any]:
        """Those that stay DIRECT are to be halved."""
        x, truth = self._truth(pieces, 3)
        if (smooth := (truth.kind == Kind.VALUE).all(axis=1)).any():
            pieces[smooth] = self._fitted(pieces[smooth], bases[smooth], size, truth[smooth])
        if len(rows := np.flatnonzero((pieces["method"] == Method.DIRECT) & _is_constant(truth))):
            pieces["constant"][rows] = truth.rounded[rows, 0]
            low, high = self.definition.domain
            proved: Any = np.isnan(x[rows]).all(axis=1) | (x[rows] < low).all(axis=1) | (x[rows] > high).all(axis=1)
            is_constant = proved | _is_constant(self._truth(pieces[rows], SPOT_CHECKS)[1])
            pieces["method"][rows[is_constant]], pieces["proved"][rows[is_constant]] = (
                Method.CONSTANT,
                proved[is_constant],
            )
        return pieces

    def _fitted(self, pieces: NDArray[Any], bases: NDArray[np.int64], size: int, truth: Enclosure) -> NDArray[Any]:
        stretch, dtype = self.stretch, self.stretch.dtype
        middle = bases + size // 2
        centre = stretch.of_patterns(middle)
        half = centre - stretch.of_patterns(bases)
        entries = settle_all(fitting(self.definition, dtype, self.output), [centre, half], self.attributes, 0)
        status, high, low, exponent = (
            entries[:, 0, 1],
            entries[:, 1:, 1],
            entries[:, 1:, 2],
            entries[:, 1:, 3].astype(np.int32),
        )
        pieces["method"] = np.select(
            [status == FITTED, status == OVERFLOWS], [Method.POLYNOMIAL, Method.CONSTANT], Method.DIRECT
        )
        pieces["constant"] = truth.rounded[:, 0]
        with np.errstate(all="ignore"):
            lead = np.where(high[:, 0] == 0, dtype.emin, np.frexp(high[:, 0])[1] + exponent[:, 0])
            scale = pieces["scale"] = np.clip(lead, dtype.emin, dtype.emax + 64).astype(np.int32)
            terms = pieces["high"] = _without_subnormals(np.ldexp(high, exponent - scale[:, None]))
            pieces["low"] = _without_subnormals(np.ldexp(low, exponent - scale[:, None]))[:, :EXACT_TERMS]
            pieces["t"] = (stretch.first + pieces["start"] * stretch.step - middle) / (size // 2)
            pieces["dt"], pieces["offset"] = stretch.step / (size // 2), centre / half
            # Where the op flattens out at a power of two, a polynomial cannot tell on which side it is. Arb can.
            spread, tiny = np.abs(terms[:, 1:]).sum(axis=1), np.ldexp(1.0, dtype.emin - scale)
            bottom, top = (
                np.ldexp(1.0, binade - scale) for binade in (truth.binade.min(axis=1), truth.binade.max(axis=1) + 1)
            )
            pieces["smallest"] = np.maximum(
                tiny, np.where(np.abs(terms[:, 0]) - spread > bottom * (1 - 2.0**-40), bottom, 0)
            )
            pieces["largest"] = np.maximum(
                tiny, np.where(np.abs(terms[:, 0]) + spread < top * (1 + 2.0**-40), 0.75 * top, np.inf)
            )
        return pieces


def _without_subnormals(terms: Floats) -> Floats:
    """Such terms add nothing, and arithmetic on them is slow."""
    return np.where(np.abs(terms) < 2.0**-200, 0, terms)


def _is_constant(truth: Enclosure) -> Any:
    """Whether each row is one special answer throughout, or overflows to one side."""
    is_special = (truth.kind != Kind.UNSETTLED) & (
        (truth.kind != Kind.VALUE) | (truth.binade > truth.dtype.emax + 1) | (truth.exponent < -2000)
    )
    return (is_special & (truth.kind == truth.kind[:, :1]) & identical(truth.rounded, truth.rounded[:, :1])).all(axis=1)
