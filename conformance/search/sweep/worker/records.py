"""What a scan is told of the limits, and how it counts points. Workers import this, so it needs only NumPy."""

import numpy as np

BIN_ENDS = (0.5, 1, 2, 4, 8, 16, 64, 256, 4096, 65536, 2.0**24, 1e308, np.inf)
"""Of the histogram, in ULP."""
LIMIT = np.dtype([(name, "f8") for name in ("ulp", "conditioned", "rtol", "atol", "flushes")], align=True)

UNSURE = -1
NAN, PLUS_INF, MINUS_INF, ZERO, DIGITLESS, INACCURATE, PASSING = range(7)
"""The sorts of result. Against a constant, a negative zero is DIGITLESS, and any number but zero INACCURATE."""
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
