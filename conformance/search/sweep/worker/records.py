"""What a scan is told of the limits, and how it counts points."""

from typing import Any, NamedTuple

import numpy as np

from conformance.judge.allowance import Bound

BIN_ENDS = (0.5, 1, 2, 4, 8, 16, 64, 256, 4096, 65536, 2.0**24, 1e308, np.inf)
"""Of the histogram, in ULP."""
BOUND = np.dtype([(name, "f8") for name in Bound._fields], align=True)


class PieceLimits(NamedTuple):
    """The contract, with a row for each piece."""

    bounds: Any
    """Every limit that may hold in the piece. The first is repeated to fill the row."""
    varies: Any
    """Whether some hold at only some of its points, so that only the judge can fail one."""
    flushes: bool

    def rows(self, chosen: Any) -> "PieceLimits":
        return PieceLimits(self.bounds[chosen], self.varies[chosen], self.flushes)


UNSURE = -1
NAN, PLUS_INF, MINUS_INF, ZERO, DIGITLESS, INACCURATE, PASSING = range(7)
"""The sorts of result. Against a constant, a negative zero is DIGITLESS, and any number but zero INACCURATE."""
FIRST, LAST, WORST = range(3)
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
)  # dtype: skip
"""Points of one sort in one piece, with the first, the last and the worst of them."""
