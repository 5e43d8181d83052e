"""The fast reference as arrays. Workers import this, so it needs only NumPy."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

TERMS = 12
EXACT_TERMS = 5
"""In float64, this many low terms are evaluated in double-double."""


class Method(IntEnum):
    POLYNOMIAL = 0
    CONSTANT = 1
    """One answer for the whole piece: NaN outside the domain, an infinity, a signed zero."""
    DIRECT = 2
    """Arb, point by point."""
    ROUGH = 3
    """Neighbouring floats share too little for a polynomial."""
    PERIODIC = 4
    """Each point is reduced to one period, which a `Cycle` covers."""
    SCREENED = 5
    """A rough piece for which a float64 function has passed Arb's spot checks."""


PIECE = np.dtype(
    [
        ("start", "i8"),
        ("stop", "i8"),
        ("method", "i8"),
        ("proved", "?"),
        ("constant", "f8"),
        ("t", "f8"),
        ("dt", "f8"),
        ("scale", "i8"),
        ("smallest", "f8"),
        ("largest", "f8"),
        ("offset", "f8"),
        ("high", "f8", TERMS),
        ("low", "f8", EXACT_TERMS),
    ],
    align=True,
)  # dtype: skip
"""At index i, the truth is 2^scale times the polynomial at t + (i - start) dt, and |x| is a multiple of offset + t.

The ULP is that of the polynomial's size, held between `smallest` and `largest`.
"""

FIRST_ARC_BITS, FURTHER_ARC_BITS = 8, 5
ARC = np.dtype([("children", "i8"), ("terms", "f8", TERMS)], align=True)
"""A polynomial on [-1, 1], or the index of the first of the arcs that it is split into, or NaN where none fits."""


class Cycle(NamedTuple):
    """One period of an op in float32."""

    turns: NDArray[np.uint64]
    """For each exponent field, the fraction of a period that one ULP is: its first 64 bits, and the next 32."""
    arcs: NDArray[Any]
