"""The compiled loops of a sweep. Workers import this, so it needs only NumPy and numba.

They sort points coarsely. The verdict on each sort is left to the ordinary judge, with Arb.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic

BLOCK = 1024
POLYNOMIAL, CONSTANT, DIRECT, SAMPLED, SCREENED = range(5)
BIN_ENDS = np.array([0.5, 1, 2, 4, 8, 16, 64, 256, 4096, 65536, 2.0**24, 3.4e38, np.inf], np.float32)
SORTS = 6
LIMIT = np.dtype([(name, "f8") for name in ("ulp", "conditioned", "rtol", "atol")], align=True)
GROUP = np.dtype(
    [
        ("count", "i8"),
        ("index", "i8", 3),
        ("got", "f8", 3),
        ("error", "f8"),
        ("varies", "i8"),
        ("bins", "i8", len(BIN_ENDS)),
    ],
    align=True,
)
"""Points of one sort in one piece, with the first, the last and the worst of them. The last sort is those that pass."""

_jit = njit(cache=True, nogil=True, error_model="numpy")
_inline = njit(inline="always", error_model="numpy")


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


@_jit
def fill(patterns: Any, first: Any, step: Any) -> None:
    for i in range(len(patterns)):
        patterns[i] = first
        first += step


@_jit
def _polynomial_errors(got: Any, piece: Any, t0: float, precision: int, truth: Any, errors: Any) -> None:
    c, low, dt, smallest, largest = piece.high, piece.low, piece.dt, piece.smallest, piece.largest
    c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11 = (
        c[0],
        c[1],
        c[2],
        c[3],
        c[4],
        c[5],
        c[6],
        c[7],
        c[8],
        c[9],
        c[10],
        c[11],
    )
    per_ulp = 2.0 ** (precision - 1)
    if precision < 53:
        shrink = 2.0 ** float(-piece.scale)
        for i in range(len(got)):
            t = _fma(float(np.int32(i)), dt, t0)
            square = t * t
            even = _fma(_fma(_fma(_fma(c10, square, c8), square, c6), square, c4), square, c2)
            odd = _fma(_fma(_fma(_fma(_fma(c11, square, c9), square, c7), square, c5), square, c3), square, c1)
            p = truth[i] = _fma(_fma(even, t, odd), t, c0)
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
        group.index[0], group.got[0] = index, got
    elif got != group.got[0] and got == got:
        group.varies = 1
    if group.count == 0 or error > group.error:
        group.index[2], group.got[2], group.error = index, got, error
    group.index[1], group.got[1] = index, got
    group.count += 1
    number = 0
    while error > ends[number]:
        number += 1
    group.bins[number] += 1


@_inline
def _allowed(piece: Any, limit: Any, t: float, p: float, precision: int) -> float:
    inverse = _inverse_binade(_held(abs(p), piece.smallest, piece.largest))
    allowed = limit.ulp
    if limit.conditioned:
        slope = 0.0
        for k in range(len(piece.high) - 1, 0, -1):
            slope = slope * t + k * piece.high[k]
        allowed *= max(1.0, abs((piece.offset + t) * slope) * min(1 / abs(p), inverse))
    if limit.rtol or limit.atol:
        allowed = (
            (np.ldexp(limit.atol, np.int32(-piece.scale)) + limit.rtol * abs(p)) * inverse * 2.0 ** (precision - 1)
        )
    return max(allowed, 0.5)


@_jit
def scan(
    got: Any, begin: int, pieces: Any, limits: Any, screen: Any, precision: int, slack: float, groups: Any, unsure: Any
) -> int:
    """Sort the results of the points from index `begin` on into `groups`. Returns how many were put in `unsure`."""
    errors, truth, unsure_count = np.empty(BLOCK, np.float32), np.empty(BLOCK), 0
    ends = BIN_ENDS.copy()
    ends[0] += slack
    half, top = ends[:1].view(np.int32)[0], np.empty(1, np.float32)
    for number in range(len(pieces)):
        piece, limit, passing = pieces[number], limits[number], groups[number, SORTS]
        if piece.method in (DIRECT, SAMPLED):
            continue
        safe = max(limit.ulp, 0.5) - slack
        stop = min(piece.stop, begin + len(got))
        for start in range(max(piece.start, begin), stop, BLOCK):
            part = got[start - begin : min(stop, start + BLOCK) - begin]
            block, t0 = errors[: len(part)], _fma(float(start - piece.start), piece.dt, piece.t)
            if piece.method == POLYNOMIAL:
                _polynomial_errors(part, piece, t0, precision, truth, block)
            elif piece.method == CONSTANT:
                _constant_errors(part, piece.constant, block)
            else:
                _screened_errors(part, screen[start - begin :], block)
            top.view(np.int32)[0], above = _largest_and_inexact(block.view(np.int32), half)
            if top[0] <= safe:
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
                value, error, sort = np.float64(part[i]), float(np.float64(block[i])), SORTS
                error = error if error == error else np.inf
                if error <= safe:
                    pass
                elif piece.method == SCREENED:
                    sort = -1
                elif value != value:
                    sort = 0
                elif abs(value) == np.inf:
                    sort = 1 if value > 0 else 2
                elif piece.method == CONSTANT:
                    sort = 5 if value != 0 else 3 if np.copysign(1.0, value) > 0 else 4
                else:
                    p, error = truth[i], min(error, 3e38)
                    allowed = _allowed(piece, limit, t0 + i * piece.dt, p, precision)
                    digitless = error * 2.0 ** (1 - precision) > 0.1 * abs(p) * _inverse_binade(
                        _held(abs(p), piece.smallest, piece.largest)
                    )
                    if abs(error - allowed) <= slack + allowed * 2.0**-20:
                        sort = -1
                    elif error > allowed:
                        sort = 3 if value == 0 else 4 if digitless else 5
                if sort < 0:
                    unsure[unsure_count] = start + i - begin
                    unsure_count += 1
                else:
                    _note(groups[number, sort], start + i, value, error, ends)
    return unsure_count
