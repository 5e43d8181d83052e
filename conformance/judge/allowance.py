"""How much error a limit allows. NumPy runs this for the judge, and numba compiles it into a sweep's loops."""

from typing import Any, NamedTuple

import numpy as np


class Bound(NamedTuple):
    """A limit as numbers. What it does not give is 0, so `exact` is all zeros."""

    ulp: float
    conditioned: float
    floor: float
    rtol: float
    atol: float


def allowed_error(bound: Any, multiple: Any, size: Any, unit: Any) -> Any:
    """In units of 2^unit, as are the truth's `size` and the `multiple` of ULP that the limit counts in."""
    allowed = bound.ulp * multiple
    if bound.floor:
        allowed = np.maximum(allowed, np.ldexp(bound.floor, -unit))
    if bound.atol:
        allowed = allowed + np.ldexp(bound.atol, -unit)
    if bound.rtol:
        allowed = allowed + bound.rtol * size
    return allowed
