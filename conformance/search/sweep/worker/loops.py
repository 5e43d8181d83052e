"""The compiled loops of a sweep.

They sort points coarsely. The verdict on each sort is left to the ordinary judge, with Arb. numba's cache follows
this file alone, so touch it after a change to what it imports.
"""

import math
from typing import Any

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic

from conformance.judge.allowance import allowed_error
from conformance.oracle.fits.records import FIRST_ARC_BITS, FURTHER_ARC_BITS, Method
from conformance.search.sweep.worker.records import (
    BIN_ENDS,
    DIGITLESS,
    FIRST,
    INACCURATE,
    LAST,
    MINUS_INF,
    NAN,
    PASSING,
    PLUS_INF,
    UNSURE,
    WORST,
    ZERO,
)

BLOCK = 1024
LARGEST_ERROR = 3e38
"""Errors are held in float32. Where one is cut off here and its limit is too, the judge decides."""
POLYNOMIAL, CONSTANT, DIRECT, ROUGH, PERIODIC, SCREENED = map(int, Method)
_ENDS = np.array([end if end == np.inf else min(end, 3.4e38) for end in BIN_ENDS], np.float32)

_jit = njit(cache=True, nogil=True, error_model="numpy")
_inline = njit(inline="always", error_model="numpy")
_allowed_error = _inline(allowed_error)


@intrinsic
def _fma(_: Any, a: Any, b: Any, c: Any) -> Any:
    return types.float64(types.float64, types.float64, types.float64), lambda c, builder, s, args: builder.fma(*args)


@intrinsic
def _inverse_binade(_: Any, size: Any) -> Any:
    """2^-floor(log2 size), for a normal size."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        word = ir.IntType(64)
        exponent = builder.and_(builder.bitcast(args[0], word), word(0x7FF << 52))
        return builder.bitcast(builder.sub(word(0x7FE << 52), exponent), ir.DoubleType())

    return types.float64(types.float64), generate


@_inline
def _held(size: float, smallest: float, largest: float) -> float:
    size = size if size > smallest else smallest
    return size if size < largest else largest


@_inline
def _dd_step(high: float, low: float, t: float, term: float, term_low: float) -> tuple[float, float]:
    """(high + low) t + term + term_low, with the rounding errors kept."""
    product = high * t
    total = product + term
    part = total - product
    return total, _fma(low, t, _fma(high, t, -product)) + ((product - (total - part)) + (term - part)) + term_low


@_inline
def _polynomial(c: Any, t: float) -> float:
    square = t * t
    even = _fma(_fma(_fma(_fma(c[10], square, c[8]), square, c[6]), square, c[4]), square, c[2])
    odd = _fma(_fma(_fma(_fma(_fma(c[11], square, c[9]), square, c[7]), square, c[5]), square, c[3]), square, c[1])
    return _fma(_fma(even, t, odd), t, c[0])


@_jit
def periodic_truths(patterns: Any, turns: Any, arcs: Any, truths: Any) -> None:
    """For float32 bit patterns. NaN where only Arb can tell."""
    word = np.uint64
    for i in range(len(patterns)):
        bits = word(patterns[i])
        field, ulps = (bits >> word(23)) & word(0xFF), (bits & word(0x7FFFFF)) | word(0x800000)
        phase = ulps * turns[field, 0] + ((ulps * turns[field, 1]) >> word(32))
        phase = word(0) - phase if bits >> word(31) else phase
        arc, phase = phase >> word(64 - FIRST_ARC_BITS), phase << word(FIRST_ARC_BITS)
        while arcs[arc].children:
            arc = word(arcs[arc].children) + (phase >> word(64 - FURTHER_ARC_BITS))
            phase <<= word(FURTHER_ARC_BITS)
        truths[i] = _polynomial(arcs[arc].terms, float(np.int64(phase ^ word(1 << 63))) * 2.0**-63)


@_jit
def _periodic_errors(got: Any, truths: Any, truth: Any, errors: Any) -> None:
    for i in range(len(got)):
        p = truths[i]
        inverse = _inverse_binade(abs(p))
        # At a power of two, the polynomial cannot tell the size of one ULP.
        p = truth[i] = p if 1 + 2.0**-40 < abs(p) * inverse < 2 - 2.0**-39 else np.nan
        errors[i] = abs(np.float64(got[i]) - p) * 2.0**23 * inverse


@_jit
def fill(patterns: Any, first: Any, step: Any) -> None:
    for i in range(len(patterns)):
        patterns[i] = first
        first += step


@_jit
def is_filled(patterns: Any, first: Any, step: Any) -> bool:
    differences = patterns[0] ^ patterns[0]
    for i in range(len(patterns)):
        differences |= patterns[i] ^ patterns.dtype.type(first)
        first += step
    return differences == 0


@_jit
def _polynomial_errors(got: Any, piece: Any, t0: float, precision: int, truth: Any, errors: Any) -> None:
    c, low, dt, smallest, largest = piece.high, piece.low, piece.dt, piece.smallest, piece.largest
    c0, c1, c2, c3, c4, c5 = c[0], c[1], c[2], c[3], c[4], c[5]
    c6, c7, c8, c9, c10, c11 = c[6], c[7], c[8], c[9], c[10], c[11]
    per_ulp = 2.0 ** (precision - 1)
    if precision < 53:
        shrink = 2.0 ** float(-piece.scale)
        for i in range(len(got)):
            t = _fma(float(np.int32(i)), dt, t0)
            p = truth[i] = _polynomial((c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11), t)
            errors[i] = (
                abs(_fma(np.float64(got[i]), shrink, -p)) * per_ulp * _inverse_binade(_held(abs(p), smallest, largest))
            )
        return
    first, second = 2.0 ** float(-(piece.scale // 2)), 2.0 ** float(piece.scale // 2 - piece.scale)
    low0, low1, low2, low3, low4 = low[0], low[1], low[2], low[3], low[4]
    for i in range(len(got)):
        t = _fma(float(np.int32(i)), dt, t0)
        p = _fma(_fma(_fma(_fma(_fma(_fma(c11, t, c10), t, c9), t, c8), t, c7), t, c6), t, c5)
        p, rest = _dd_step(p, 0.0, t, c4, low4)
        p, rest = _dd_step(p, rest, t, c3, low3)
        p, rest = _dd_step(p, rest, t, c2, low2)
        p, rest = _dd_step(p, rest, t, c1, low1)
        p, rest = _dd_step(p, rest, t, c0, low0)
        truth[i] = p
        errors[i] = (
            abs((got[i] * first * second - p) - rest)
            * per_ulp
            * _inverse_binade(_held(abs(p + rest), smallest, largest))
        )


@_jit
def _constant_errors(got: Any, constant: float, errors: Any) -> None:
    sign = np.copysign(1.0, constant)
    for i in range(len(got)):
        same = (got[i] != got[i]) if constant != constant else (got[i] == constant) & (np.copysign(1.0, got[i]) == sign)
        errors[i] = 0.0 if same else np.inf


@_jit
def _screened_errors(got: Any, truth: Any, errors: Any) -> None:
    for i in range(len(got)):
        p, g = truth[i], np.float64(got[i])
        error = abs(g - p) * 2.0**23 * _inverse_binade(_held(abs(p), 2.0**-126, 1e300))
        same = (np.float32(p) == g) & (np.copysign(1.0, p) == np.copysign(1.0, g))
        errors[i] = 0.0 if (same & (abs(g) == np.inf)) | ((p != p) & (g != g)) else error if same | (p != 0) else np.inf


@_jit
def _largest_and_inexact(bits: Any, half: Any) -> tuple[Any, Any]:
    """Errors are compared as integers, which puts NaN on top."""
    largest, inexact = np.int32(0), np.int32(0)
    for i in range(len(bits)):
        size = np.int32(bits[i] & 0x7FFFFFFF)
        largest = max(largest, size)
        inexact = np.int32(inexact + np.int32(size > half))
    return largest, inexact


@_jit
def _count_above(errors: Any, end: Any) -> Any:
    count = np.int32(0)
    for i in range(len(errors)):
        count = np.int32(count + np.int32(errors[i] > end))
    return count


@_inline
def _note(group: Any, index: int, got: float, error: float, ends: Any) -> None:
    if group.count == 0:
        group.index[FIRST], group.got[FIRST] = index, got
    elif got != group.got[FIRST] and got == got:
        group.varies = 1
    # Against a constant every error is infinite, and an absolute limit is broken first by the largest result.
    if group.count == 0 or error > group.error or (error == np.inf and abs(got) > abs(group.got[WORST])):
        group.index[WORST], group.got[WORST], group.error = index, got, error
    group.index[LAST], group.got[LAST] = index, got
    group.count += 1
    number = 0
    while error > ends[number]:
        number += 1
    group.bins[number] += 1


@_inline
def _tightest(bounds: Any, condition: float, size: float, unit: int) -> float:
    """In ULP. A correctly rounded result meets every limit."""
    allowed = LARGEST_ERROR
    for bound in bounds:
        allowed = min(allowed, _allowed_error(bound, max(1.0, bound.conditioned * condition), size, np.int32(unit)))
    return max(allowed, 0.5)


@_inline
def _allowed_at(piece: Any, bounds: Any, t: float, p: float, precision: int) -> float:
    inverse, condition, unit = _inverse_binade(_held(abs(p), piece.smallest, piece.largest)), 1.0, 0
    if _has_condition(bounds):
        slope = 0.0
        for k in range(len(piece.high) - 1, 0, -1):
            slope = slope * t + k * piece.high[k]
        condition = abs((piece.offset + t) * slope) / max(abs(p), piece.smallest)
    if _has_absolute_part(bounds):
        unit = piece.scale - math.frexp(inverse)[1] + 2 - precision
    return _tightest(bounds, condition, abs(p) * inverse * 2.0 ** (precision - 1), unit)


@_inline
def _allowed_throughout(piece: Any, bounds: Any, precision: int) -> float:
    """No more than what is allowed at any point of the piece."""
    if piece.method != POLYNOMIAL:
        return _tightest(bounds, 1.0, 0.0, 1 << 12)
    spread = np.abs(piece.high[1:]).sum()
    least, most = abs(piece.high[0]) - spread, max(abs(piece.high[0]) + spread, piece.smallest)
    size = 2.0 ** (precision - 1) if least >= piece.smallest * (1 - 2.0**-30) else 0.0
    return _tightest(bounds, 1.0, size, piece.scale + math.frexp(most)[1] - precision) * (1 - 2.0**-24)


@_inline
def _has_condition(bounds: Any) -> bool:
    total = 0.0
    for bound in bounds:
        total += bound.conditioned
    return total > 0


@_inline
def _has_absolute_part(bounds: Any) -> bool:
    total = 0.0
    for bound in bounds:
        total += bound.atol + bound.floor
    return total > 0


@_inline
def _overflow_error(piece: Any, p: float, value: float, precision: int) -> float:
    """In the top binade an infinity stands for the next power of two, and above it the infinity is right."""
    share = np.ldexp(p if value > 0 else -p, np.int32(piece.scale - (128 if precision < 53 else 1024)))
    return max(0.0, 1 - share) * 2.0**precision if share >= 0.5 else np.inf


@_inline
def _sorted(
    piece: Any, bounds: Any, t: float, p: float, value: float, error: float, precision: int, slack: float
) -> tuple[int, float]:
    """The sort of a point that may be over its limit, and its error."""
    if piece.method == SCREENED or (piece.method == PERIODIC and (p != p or _has_condition(bounds))):
        return UNSURE, error
    if value != value:
        return NAN, error
    if abs(value) == np.inf:
        error = _overflow_error(piece, p, value, precision) if piece.method == POLYNOMIAL else error
        return PLUS_INF if value > 0 else MINUS_INF, error
    if piece.method == CONSTANT:
        return INACCURATE if value != 0 else ZERO if np.copysign(1.0, value) > 0 else DIGITLESS, error
    error, allowed = min(error, LARGEST_ERROR), _allowed_at(piece, bounds, t, p, precision)
    if abs(error - allowed) <= slack + allowed * 2.0**-20:
        return UNSURE, error
    if error <= allowed:
        return PASSING, error
    size = abs(p) * _inverse_binade(_held(abs(p), piece.smallest, piece.largest))
    return ZERO if value == 0 else DIGITLESS if error * 2.0 ** (1 - precision) > 0.1 * size else INACCURATE, error


@_jit
def scan(
    got: Any, begin: int, pieces: Any, limits: Any, screen: Any, precision: int, slack: float, groups: Any, unsure: Any
) -> int:
    """Sort the results of the points from index `begin` on into `groups`. Returns how many were put in `unsure`.

    The worst of those comes first, because only some may go on to Arb.
    """
    largest_unsure = -1.0
    errors, truth, unsure_count = np.empty(BLOCK, np.float32), np.empty(BLOCK), 0
    ends = _ENDS.copy()
    ends[0] += slack
    half, top = ends[:1].view(np.int32)[0], np.empty(1, np.float32)
    for number in range(len(pieces)):
        piece, bounds, passing = pieces[number], limits.bounds[number], groups[number, PASSING]
        if piece.method in (DIRECT, ROUGH):
            continue
        safe = min(_allowed_throughout(piece, bounds, precision), LARGEST_ERROR / 2) - slack
        may_flush = limits.flushes and piece.method == POLYNOMIAL and piece.scale < (-124 if precision < 53 else -1020)
        stop = min(piece.stop, begin + len(got))
        for start in range(max(piece.start, begin), stop, BLOCK):
            part = got[start - begin : min(stop, start + BLOCK) - begin]
            block, t0 = errors[: len(part)], _fma(float(start - piece.start), piece.dt, piece.t)
            if piece.method == POLYNOMIAL:
                _polynomial_errors(part, piece, t0, precision, truth, block)
            elif piece.method == CONSTANT:
                _constant_errors(part, piece.constant, block)
            elif piece.method == PERIODIC:
                _periodic_errors(part, screen[start - begin :], truth, block)
            else:
                _screened_errors(part, screen[start - begin :], block)
            top.view(np.int32)[0], above = _largest_and_inexact(block.view(np.int32), half)
            if top[0] <= safe and not (may_flush and above):
                if passing.count == 0 or top[0] > passing.error:
                    worst = np.argmax(block)
                    passing.index[:], passing.got[:], passing.error = start + worst, part[worst], top[0]
                passing.count += len(part)
                passing.bins[0] += len(part) - above
                for bin_number in range(1, len(ends)):
                    if above == 0:
                        break
                    further = _count_above(block, ends[bin_number]) if top[0] > ends[bin_number] else 0
                    passing.bins[bin_number] += above - further
                    above = further
                continue
            for i in range(len(part)):
                value, error, sort = float(np.float64(part[i])), float(np.float64(block[i])), PASSING
                error = error if error == error else np.inf
                if may_flush and value == 0 and error > ends[0]:  # even within the limit, it is counted apart
                    sort = ZERO
                elif error > safe:
                    sort, error = _sorted(piece, bounds, t0 + i * piece.dt, truth[i], value, error, precision, slack)
                    if sort != PASSING and limits.varies[number] and piece.method != CONSTANT:
                        sort = UNSURE
                if sort == UNSURE:
                    unsure[unsure_count] = start + i - begin
                    if error > largest_unsure:
                        largest_unsure, unsure[0], unsure[unsure_count] = error, start + i - begin, unsure[0]
                    unsure_count += 1
                else:
                    _note(groups[number, sort], start + i, value, error, ends)
    return unsure_count
