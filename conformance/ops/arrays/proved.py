"""exp, log and the Fourier transform of whole arrays, with errors that do not rest on a library's word."""

from typing import Any

import numpy as np

from conformance.dtypes.dtype import Array

EXP_OPERATIONS = 64
"""The relative error of `exp`, in rounding errors of its type: two for each of 18 terms, and the reduction's."""
_LN2_HIGH = 2977044471 / 2**32
"""Its product with an exponent is exact."""
_LN2_LOW = "1.908214929270587816144265680755001344e-10"
_FAR = 12000.0
"""Beyond this, exp is out of every type's range."""
_BITS = 128


def exp(x: Array) -> Array:
    """By Taylor's series on |r| < 0.35, whose first omitted term is under 2^-57, or for a wider type 2^-80."""
    kind = x.dtype.type
    x = np.clip(x, -_FAR, _FAR)
    k = np.nan_to_num(np.rint(x.astype(np.float64) / _LN2_HIGH))
    r = (x - k * _LN2_HIGH) - k * kind(_LN2_LOW)
    total = np.ones_like(r)
    for degree in range(13 if kind is np.float64 else 17, 0, -1):
        total *= r
        total *= 1 / kind(degree)
        total += 1
    return np.ldexp(total, k.astype(np.int32))


def log(x: Array, own: float) -> tuple[Array, Array]:
    """The library's value, and its error as `exp` shows it: |log(1 + r)| < 2 |r| for a small r."""
    y = np.log(x)
    return y, np.where(np.isfinite(y), 2 * (np.abs(x * exp(-y) - 1) + (EXP_OPERATIONS + 2) * own), 0)


def fourier(rows: Array) -> tuple[Array, Array]:
    """Of each real row, by Arb: the real and imaginary parts on a last axis, and their error."""
    from flint import acb, ctx  # reading a spec does without it

    parts = np.full((*rows.shape, 2, 3), np.nan)
    with ctx.workprec(_BITS):
        for row, out in zip(rows.astype(np.float64), parts, strict=True):
            if np.isfinite(row).all() and len(row):
                out[:] = [(_split(each.real), _split(each.imag)) for each in acb.dft(list(map(acb, row.tolist())))]
    values = parts[..., 0].astype(rows.dtype) + parts[..., 1]
    return values, parts[..., 2] + np.abs(values) * np.finfo(rows.dtype).eps


def _split(ball: Any) -> tuple[float, float, float]:
    high = float(ball)
    rest = ball - high
    return high, float(rest), 2 * float(rest.rad()) + abs(high) * 2.0**-100
