"""Stretches where neighbouring floats share no polynomial, such as the large arguments of a Bessel function."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.backends.adapters.scipy import SciPy
from conformance.dtypes.dtype import FLOAT64
from conformance.judge.scope import Scope
from conformance.judge.scoring import Clause, score
from conformance.oracle.arb import truth_of
from conformance.oracle.fits.pieces import Stretch
from conformance.oracle.fits.records import Method
from conformance.search.sweep.worker.scan import screen_function
from conformance.spec.tolerance import Limit

MAX_DIRECT = 1 << 15
SPOT_CHECKS = 256
_TRUSTED = [Clause(Limit(rtol=2.0**-40, atol=2.0**-170))]


def settle_rough_pieces(scope: Scope, stretch: Stretch, output: int, pieces: NDArray[Any]) -> str | None:
    """Leave few points to Arb, and many to a float64 library function if it passes Arb's spot checks.

    Returns that function's source text. Pieces that stay ROUGH are sampled.
    """
    rough = pieces["method"] == Method.ROUGH
    starts, sizes = pieces["start"][rough], (pieces["stop"] - pieces["start"])[rough]
    if sizes.sum() <= MAX_DIRECT:
        pieces["method"][rough], pieces["proved"][rough] = Method.DIRECT, True
        return None
    rng = np.random.default_rng(stretch.first)
    chosen = rng.integers(len(starts), size=SPOT_CHECKS)
    x = stretch.values(starts[chosen] + rng.integers(sizes[chosen]))
    truth = truth_of(scope.definition, [x], FLOAT64, scope.spec.attributes, cached=False)
    for source in _screens(scope, truth.rounded[0].tolist()):
        with np.errstate(all="ignore"):
            got = np.atleast_2d(screen_function(source)(x))[output, :, None]
        if score(got, truth[:, output : output + 1], _TRUSTED).passed.all():
            pieces["method"][rough] = Method.SCREENED
            return source
    return None


def _screens(scope: Scope, typical: list[float]) -> Iterator[str]:
    """The cheapest first: waves may have died away, and left a constant."""
    if all(math.isfinite(value) and value for value in typical):
        constants = ", ".join(f"np.full_like(x, {value!r})" for value in typical)
        yield f"lambda x: ({constants})"
    if (binding := SciPy().binding(scope.spec.op, "float64", "cpu")) and isinstance(binding.function, str):
        yield binding.function
