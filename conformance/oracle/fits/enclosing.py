"""True values for very many float32 points, from the polynomials that sweeps use."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from conformance.dtypes.dtype import FLOAT32, DType, Floats
from conformance.ops.definition import Definition
from conformance.ops.signature import Signature
from conformance.oracle.arb import truth_of
from conformance.oracle.enclosure import Enclosure
from conformance.oracle.fits.pieces import STRETCH_POINTS, Stretch, pieces_of
from conformance.oracle.fits.polynomial import slack_bits
from conformance.oracle.fits.records import Method

WORTHWHILE_POINTS = 400_000
"""In one region. For fewer, fitting may cost more than Arb at every point."""


def fits_pay(signature: Signature, dtype: DType, points: int) -> bool:
    is_plain = len(signature.arguments) == 1 and signature.takes_plain_floats and not signature.result.core
    return is_plain and dtype == FLOAT32 and points >= WORTHWHILE_POINTS


def fitted_truth(
    definition: Definition, args: Sequence[Floats], dtype: DType, attributes: Mapping[str, Any], *, cached: bool = True
) -> Enclosure:
    """Good to a small part of one ULP. Arb takes the points at which that could decide the rounding or the binade."""
    [x] = args
    values, patterns = np.full(len(x), np.nan), FLOAT32.narrow(x).view(np.uint32).astype(np.int64)
    parts = patterns // STRETCH_POINTS
    for part in np.unique(parts).tolist():
        negative, first = divmod(part * STRETCH_POINTS, 1 << 31)
        rows = np.flatnonzero(parts == part)
        pieces = pieces_of(definition, Stretch(FLOAT32, bool(negative), first, 1, STRETCH_POINTS), 0, attributes)
        values[rows] = _evaluated(pieces, patterns[rows] % STRETCH_POINTS)
    radius = 2.0 ** (1 - slack_bits(dtype))
    with np.errstate(all="ignore"):
        halves = np.ldexp(values, 1 - FLOAT32.unit_exponent(np.frexp(values)[1] - 1))
        is_open = ~(np.abs(halves - np.rint(halves)) > 4 * radius)
    midpoints = Enclosure.of_floats(values[:, None], dtype).midpoints
    if is_open.any():
        midpoints[is_open] = truth_of(definition, [x[is_open]], dtype, attributes, cached=cached).midpoints
    return Enclosure(dtype, midpoints, radius=np.where(is_open, 0, radius)[:, None])


def _evaluated(pieces: Any, index: Any) -> Floats:
    """NaN outside the polynomial pieces."""
    own = np.searchsorted(pieces["stop"], index, "right")
    t = pieces["t"][own] + (index - pieces["start"][own]) * pieces["dt"][own]
    total = np.zeros(len(index))
    for terms in pieces["high"].T[::-1]:
        total = total * t + terms[own]
    return np.where(pieces["method"][own] == Method.POLYNOMIAL, np.ldexp(total, pieces["scale"][own]), np.nan)
