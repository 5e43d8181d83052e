"""Bin a cell's errors as its blocks are judged. The result does not depend on how the points are split up.

Each result becomes one integer, its input's key above a byte that holds its level and whether it fails.
A plain sort then groups results by bin.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import Floats, Mask
from conformance.judge.judgement import Judgement
from conformance.results.error_profile import BIAS_WINDOW, KEY_FRACTION_BITS, LETTERS, LEVELS, ErrorProfile

SOLE_CURVE_BINS = 128
CURVE_BINS = 32
HEAT_BINS = 18

Packed = NDArray[np.signedinteger[Any]]

_INFINITE = len(LEVELS) - 1
_QUARTER = 50
"""Dropping this many bits of a float64 leaves quarters of a binade, and every level starts such a quarter."""
_LEVEL_OF_QUARTER = np.searchsorted(LEVELS, (np.arange(0x7FF << 2) << _QUARTER).view(np.float64)).astype(np.uint8)
_LEVEL_OF_QUARTER = np.append(_LEVEL_OF_QUARTER, np.full(5, _INFINITE, np.uint8))
_FAILS = 0x80
_TOKENS = np.array([letter + marks for letter in LETTERS for marks in ("", "!", "*", "!*")], object)
_BIAS_LEVELS = LEVELS.index(BIAS_WINDOW) + 1


def _keys(values: Floats) -> Packed:
    """Shifted to leave the low byte free."""
    bits = (np.ascontiguousarray(values, np.float64).view(np.int64) >> (44 - KEY_FRACTION_BITS)).astype(np.int32)
    return (bits ^ ((bits >> 31) & 0x7FFFFFFF)) & ~0xFF


def _starts(ordered: Packed) -> NDArray[np.intp]:
    """Where each stretch of equal values begins."""
    is_new = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=is_new[1:])
    return is_new.nonzero()[0]


def _distinct(values: Packed) -> Packed:
    ordered = np.sort(values)
    return ordered[_starts(ordered)]


def _least_shift(keys: Packed, most: int) -> int:
    """The least shift that leaves at most `most` bins. Neighbours part at the highest bit in which they differ."""
    if len(keys) <= most:
        return 0
    partings = (keys[1:] ^ keys[:-1]).view(np.uint32)
    partings.sort()
    return int(partings[-most]).bit_length()


def _mask(shift: int) -> int:
    """Clears the bits of a packed value that lie within one bin."""
    return ~(((1 << shift) - 1) << 8)


def _tokens(packed: Packed, starts: NDArray[np.intp]) -> list[str]:
    codes = packed.astype(np.uint8)
    levels = codes & (_FAILS - 1)
    is_infinite = levels == _INFINITE
    largest = np.maximum.reduceat(levels * ~is_infinite, starts).astype(np.intp)
    fails = np.maximum.reduceat(codes, starts) >> 7
    return _TOKENS[4 * largest + 2 * np.logical_or.reduceat(is_infinite, starts) + fails].tolist()


def _run(bins: Packed, tokens: list[str]) -> str:
    gaps = bins.copy()
    gaps[1:] -= bins[:-1] + 1
    places = gaps.nonzero()[0]
    for place, gap in zip(places.tolist(), gaps[places].tolist(), strict=True):
        tokens[place] = f"{gap}{tokens[place]}"
    return "".join(tokens)


@dataclass
class _Curve:
    most: int
    shift: int = 0
    packed: Packed = field(default_factory=lambda: np.empty(0, np.int32))

    def add(self, packed: Packed) -> None:
        if len(self.packed):
            packed = np.concatenate([_distinct(self.packed & _mask(self.shift)), packed])
        packed.sort()
        self.packed, self.shift = packed, max(self.shift, _least_shift(packed >> 8, self.most))

    def bins_and_text(self) -> tuple[Packed, str]:
        bins = self.packed >> (8 + self.shift)
        starts = _starts(bins)
        return bins[starts], f"{self.shift}:{_run(bins[starts], _tokens(self.packed, starts))}"


class ErrorBins:
    def __init__(self) -> None:
        self._counts = np.zeros(len(LEVELS), np.int64)
        self._drift = 0.0
        self._curves: list[_Curve] = []
        self._pairs: Packed = np.empty(0, np.int64)
        """The first argument's key, above the packed value of the last."""
        self._missing: ErrorBins | None = None

    def add(self, judgement: Judgement) -> None:
        block, scores = judgement.block, judgement.scores
        if block.lines is None:  # an edge table is shown line by line
            self.add_errors(block.args, scores.error, ~scores.passed, judgement.measured)
            if (left_out := judgement.left_out[:, None]).any():
                self._missing = self._missing or ErrorBins()
                self._missing.add_errors(block.args, np.zeros(left_out.shape), ~left_out, left_out)

    def add_errors(self, args: tuple[Floats, ...], errors: Floats, failing: Mask, counted: Mask) -> None:
        """All but `args` have the shape (points, outputs)."""
        chosen = slice(None) if counted.all() else counted.ravel()
        signed = np.asarray(errors, np.float64).ravel()[chosen]
        quarters = np.abs(signed).view(np.uint64)
        quarters += (1 << _QUARTER) - 1
        quarters >>= _QUARTER
        levels = _LEVEL_OF_QUARTER.take(quarters.view(np.int64))
        self._counts += np.bincount(levels, minlength=len(LEVELS))
        self._drift += float(signed[levels < _BIAS_LEVELS].sum())
        if args and all(values.ndim == 1 for values in args):
            outputs = errors.shape[1]
            columns = [(values if outputs == 1 else values.repeat(outputs))[chosen] for values in args]
            self._add_positions(columns, levels | (failing.ravel()[chosen].view(np.uint8) << 7))

    def _add_positions(self, columns: list[Floats], codes: NDArray[Any]) -> None:
        finite = np.isfinite(columns[0])
        for values in columns[1:]:
            finite &= np.isfinite(values)
        if not finite.all():
            columns, codes = [values[finite] for values in columns], codes[finite]
        if not len(codes):
            return
        self._curves = self._curves or [_Curve(CURVE_BINS if columns[1:] else SOLE_CURVE_BINS) for _ in columns]
        keys = [_keys(values) for values in columns]
        if len(keys) > 1:
            pairs = (keys[0].astype(np.int64) << 32) | (keys[-1] | codes).view(np.uint32)
            if len(self._pairs):
                earlier = _distinct(self._coarse_pairs(self._curves[0].shift, self._curves[-1].shift))
                pairs = np.concatenate([earlier, pairs])
            self._pairs = pairs
        for curve, key in zip(self._curves, keys, strict=True):
            curve.add(key | codes)

    def _coarse_pairs(self, first_shift: int, last_shift: int) -> Packed:
        return self._pairs & ((_mask(first_shift) << 32) | (_mask(last_shift) & 0xFFFFFFFF))

    def _heat(self, first: Packed, last: Packed) -> str:
        """From the bins of the two curves, which are at least as fine."""
        shifts, axes = [], []
        for curve, bins in ((self._curves[0], first), (self._curves[-1], last)):
            further = _least_shift(bins, HEAT_BINS)
            shifts.append(curve.shift + further)
            axes.append(_distinct(bins >> further))
        pairs = self._coarse_pairs(*shifts)
        pairs ^= 1 << 31  # so that the last argument's negative bins sort first
        pairs.sort()
        starts = _starts(pairs >> 8)
        corners = pairs[starts] ^ (1 << 31)
        rows = axes[0].searchsorted(corners >> (40 + shifts[0]))
        columns = axes[1].searchsorted(corners.astype(np.int32) >> (8 + shifts[1]))
        return f"{shifts[0]},{shifts[1]}:{_run(rows * len(axes[1]) + columns, _tokens(pairs, starts))}"

    def profile(self) -> ErrorProfile | None:
        counts = self._counts.tolist()
        missing = self._missing and self._missing.profile()
        if not any(counts) and not missing:
            return None
        curves = [curve.bins_and_text() for curve in self._curves]
        return ErrorProfile(
            histogram="".join([f"{letter}{count}" for letter, count in zip(LETTERS, counts, strict=True) if count]),
            bias=round(self._drift / max(1, sum(counts[:_BIAS_LEVELS])), 3) + 0.0,
            curves=[text for _, text in curves] or None,
            heat=self._heat(curves[0][0], curves[-1][0]) if len(curves) > 1 else None,
            missing=missing.curves if missing else None,
        )
