"""True values for very many float32 points, from the polynomials that sweeps use."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from conformance.dtypes.dtype import FLOAT32, Floats
from conformance.ops.definition import Definition
from conformance.oracle.arb import Enclosure, truth_of
from conformance.oracle.fits.pieces import STRETCH_POINTS, Stretch, pieces_of
from conformance.oracle.fits.polynomial import slack_bits
from conformance.oracle.fits.records import Method

WORTHWHILE_POINTS = 400_000
"""In one region. For fewer, fitting may cost more than Arb at every point."""


def fitted_truth(definition: Definition, x: Floats, attributes: Mapping[str, Any]) -> Enclosure:
    """Good to a small part of one ULP. Arb takes the points at which that could decide how a result is rounded, or
    on which side of a whole number of half ULPs its error lies.
    """
    values, patterns = np.full(len(x), np.nan), FLOAT32.narrow(x).view(np.uint32).astype(np.int64)
    parts = patterns // STRETCH_POINTS
    for part in np.unique(parts).tolist():
        negative, first = divmod(part * STRETCH_POINTS, 1 << 31)
        rows = np.flatnonzero(parts == part)
        pieces = pieces_of(definition, Stretch(FLOAT32, bool(negative), first, 1, STRETCH_POINTS), 0, attributes)
        values[rows] = _evaluated(pieces, patterns[rows] % STRETCH_POINTS)
    with np.errstate(all="ignore"):
        halves = np.ldexp(values, 1 - FLOAT32.unit_exponent(np.frexp(values)[1] - 1))
        is_open = ~(np.abs(halves - np.rint(halves)) > 2.0 ** (3 - slack_bits(FLOAT32)))
    truth = Enclosure.of_floats(values[:, None], FLOAT32)
    if is_open.any():
        truth.records[is_open] = truth_of(definition, [x[is_open]], FLOAT32, attributes).records
    return truth


def _evaluated(pieces: Any, index: Any) -> Floats:
    """NaN outside the polynomial pieces."""
    own = np.searchsorted(pieces["stop"], index, "right")
    t = pieces["t"][own] + (index - pieces["start"][own]) * pieces["dt"][own]
    total = np.zeros(len(index))
    for terms in pieces["high"].T[::-1]:
        total = total * t + terms[own]
    return np.where(pieces["method"][own] == Method.POLYNOMIAL, np.ldexp(total, pieces["scale"][own]), np.nan)
