"""Binned errors of a cell, for plots. Their size does not grow with the points.

An error is stored as a *level*: the letter of the first entry of `LEVELS` that is not below it.

An input is stored as a *key*: the leading bits of its float64 magnitude (the exponent and `KEY_FRACTION_BITS`
more), complemented for negative numbers. A bin is a key shifted right, so bins of any two widths nest.

A *run* spells out bins in order. A number skips that many bins, counting from bin 0. A letter is the next bin's
largest finite error. After it, `!` says that a point there fails, and `*` that an error there is infinite.
"""

import string
import sys

from pydantic import BaseModel, ConfigDict

LEVELS = (
    0.0,
    *(1 / 32, 1 / 16, 1 / 8, 3 / 16),
    *(2.0**binade * step for binade in range(-2, 5) for step in (1, 1.25, 1.5, 1.75)),
    *(2.0**binade * step for binade in range(5, 10) for step in (1, 1.5)),
    *(2.0**binade for binade in (*range(10, 26), *range(26, 57, 3), 64)),
    sys.float_info.max,
    float("inf"),
)
LETTERS = (string.ascii_letters + "#$%&()+./;<=>?@[]^_{|}~")[: len(LEVELS)]
KEY_FRACTION_BITS = 12
BIAS_WINDOW = 16.0
"""Larger errors stay out of the bias, where one of them would drown all others."""


class ErrorProfile(BaseModel):
    model_config = ConfigDict(defer_build=True)

    histogram: str
    """Each level that occurs, followed by its count of results."""
    bias: float | None = None
    """The mean signed error in ULP, positive away from zero. A sweep does not measure it."""
    curves: list[str] | None = None
    """For each argument, `shift:run`. Points with an argument that is not finite are left out."""
    heat: str | None = None
    """`shift,shift:run` over the first and last argument. Their occupied bins are numbered row by row."""
    missing: list[str] | None = None
    """Like `curves`, the points that gave no result: after a hang or a crash, or for their cost."""
