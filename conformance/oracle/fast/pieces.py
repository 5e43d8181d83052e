"""Cut a run of floats into pieces, each with the quickest way to know the truth on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.floats.formats import Floats, Format, identical, widen
from conformance.oracle.bounded import settle_all
from conformance.oracle.cache import entry_for, own_digest
from conformance.oracle.definition import Definition
from conformance.oracle.fast.fit import EXACT_TERMS, FITTED, OVERFLOWS, TERMS, fitting
from conformance.oracle.settle import Kind
from conformance.oracle.truth import Truth, truth_of

DIRECT_POINTS = 48
"""Up to this many points cost Arb less than one fit."""
POINTS_PER_FIT = 16384
"""Where a fit would cover fewer float32 points than this on average, screening is quicker."""
SPOT_CHECKS = 17


class Method(IntEnum):
    POLYNOMIAL = 0
    CONSTANT = 1
    """One answer for the whole piece: NaN outside the domain, an infinity, a signed zero."""
    DIRECT = 2
    """Arb, point by point."""
    ROUGH = 3
    """Neighbouring floats share too little for a polynomial."""


PIECE = np.dtype([
    ("start", "i8"), ("stop", "i8"), ("method", "i8"), ("proved", "?"), ("constant", "f8"),
    ("t", "f8"), ("dt", "f8"), ("scale", "i8"), ("smallest", "f8"), ("largest", "f8"), ("offset", "f8"),
    ("high", "f8", TERMS), ("low", "f8", EXACT_TERMS),
], align=True)  # fmt: skip
"""At index i, the truth is 2^scale times the polynomial at t + (i - start) dt, and |x| is a multiple of offset + t.

The ULP is that of the polynomial's size, held between `smallest` and `largest`.
"""


@dataclass(frozen=True)
class Run:
    """The floats of one sign whose bit patterns, sign apart, are first + i * step for i below count."""

    fmt: Format
    negative: bool
    first: int
    step: int
    count: int

    def values(self, index: NDArray[np.int64]) -> Floats:
        return self.of_patterns(self.first + index * self.step)

    def of_patterns(self, patterns: NDArray[np.int64]) -> Floats:
        sizes = widen(patterns.astype(f"uint{self.fmt.bits}").view(self.fmt.dtype))
        return -sizes if self.negative else sizes

    def index_from(self, patterns: NDArray[np.uint64]) -> NDArray[np.int64]:
        """Of the first point at or above each pattern."""
        ahead = np.maximum(patterns, np.uint64(self.first)) - np.uint64(self.first)
        return np.minimum((ahead + np.uint64(self.step - 1)) // np.uint64(self.step), self.count).astype(np.int64)


def pieces_of(definition: Definition, run: Run, output: int, attributes: Mapping[str, Any]) -> NDArray[Any]:
    """In order, and covering the run. They are the same for every backend, and are cached."""
    with entry_for(
        definition,
        ("pieces", own_digest(__name__), own_digest(fitting.__module__), run, output, sorted(attributes.items())),
        [],
    ) as entry:
        if data := entry.read():
            return np.frombuffer(data, PIECE).copy()
        pieces = _Partition(definition, run, output, attributes).build()
        entry.write(pieces.tobytes())
        return pieces


@dataclass
class _Partition:
    """Halves binades, level by level. An interval is `size` bit patterns from `base`, of evenly spaced floats."""

    definition: Definition
    run: Run
    output: int
    attributes: Mapping[str, Any]

    def build(self) -> NDArray[Any]:
        run, found, fits = self.run, [], 0
        size = 1 << (run.fmt.precision - 1)
        bases = (
            np.arange(run.first // size, (run.first + (run.count - 1) * run.step) // size + 1, dtype=np.uint64) * size
        )
        while len(bases):
            level = np.zeros(len(bases), PIECE)
            level["start"], level["stop"] = run.index_from(bases), run.index_from(bases + np.uint64(size))
            level["method"], level["proved"] = Method.DIRECT, True
            counts = level["stop"] - level["start"]
            is_open = counts > DIRECT_POINTS
            fits += int(is_open.sum())
            if run.fmt.bits < 64 and fits > 512 + run.count // POINTS_PER_FIT:
                level["method"][is_open], level["proved"][is_open], is_open = (
                    Method.ROUGH,
                    False,
                    np.zeros_like(is_open),
                )
            elif is_open.any():
                level[is_open] = self._tried(level[is_open], bases[is_open].astype(np.int64), size)
                is_open &= level["method"] == Method.DIRECT
            found.append(level[~is_open & (counts > 0)])
            size //= 2
            bases = np.sort(np.concatenate([bases[is_open], bases[is_open] + np.uint64(size)]))
        pieces = np.concatenate(found)
        return pieces[np.argsort(pieces["start"])]

    def _truth(self, pieces: NDArray[Any], samples: int) -> tuple[Floats, Truth]:
        """At evenly spaced points of each piece, both ends included. The arrays have a row for each piece."""
        shares = np.linspace(0, 1, samples)
        x = self.run.values(
            pieces["start"][:, None] + (shares * (pieces["stop"] - pieces["start"] - 1)[:, None]).astype(np.int64)
        )
        records = truth_of(self.definition, [x.ravel()], self.run.fmt, self.attributes, cached=False).records
        return x, Truth(self.run.fmt, records[:, self.output].reshape(x.shape))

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

    def _fitted(self, pieces: NDArray[Any], bases: NDArray[np.int64], size: int, truth: Truth) -> NDArray[Any]:
        run, fmt = self.run, self.run.fmt
        middle = bases + size // 2
        centre = run.of_patterns(middle)
        half = centre - run.of_patterns(bases)
        entries = settle_all(fitting(self.definition, fmt, self.output), [centre, half], self.attributes, 0)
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
            lead = np.where(high[:, 0] == 0, fmt.emin, np.frexp(high[:, 0])[1] + exponent[:, 0])
            scale = pieces["scale"] = np.clip(lead, fmt.emin, fmt.emax + 64).astype(np.int32)
            terms = pieces["high"] = _without_subnormals(np.ldexp(high, exponent - scale[:, None]))
            pieces["low"] = _without_subnormals(np.ldexp(low, exponent - scale[:, None]))[:, :EXACT_TERMS]
            pieces["t"] = (run.first + pieces["start"] * run.step - middle) / (size // 2)
            pieces["dt"], pieces["offset"] = run.step / (size // 2), centre / half
            # Where the op flattens out at a power of two, a polynomial cannot tell on which side it is. Arb can.
            spread, tiny = np.abs(terms[:, 1:]).sum(axis=1), np.ldexp(1.0, fmt.emin - scale)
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


def _is_constant(truth: Truth) -> Any:
    """Whether each row is one special answer throughout, or overflows to one side."""
    is_special = (truth.kind != Kind.UNSETTLED) & (
        (truth.kind != Kind.VALUE) | (truth.binade > truth.fmt.emax + 1) | (truth.exponent < -2000)
    )
    return (is_special & (truth.kind == truth.kind[:, :1]) & identical(truth.rounded, truth.rounded[:, :1])).all(axis=1)
