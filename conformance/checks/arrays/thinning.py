"""Which cases of a claim a backend is given. Each new shape costs a compiler far more than its call."""

from collections.abc import Sequence

from conformance.backends.protocol import Backend
from conformance.dtypes.dtype import FLOAT32
from conformance.judge.arrays.claims import ArrayClaim
from conformance.spec.arrays.cases import Case

COMPILED = 8, 2
SLOWLY_COMPILED = 1, 1
"""The most cases of one name's sizes, in float32 and in other dtypes."""


def cases_for(claim: ArrayClaim, backend: Backend) -> tuple[list[Case], str | None]:
    """And why they are not all, if they are not. A user's own function or shapes are never thinned."""
    spec, groups = claim.scope.spec, claim.cases
    everything = [case for cases in groups.values() for case in cases]
    if not backend.compiles or backend.host != "worker" or spec.arrays.shapes:
        return everything, None
    is_usual = claim.scope.dtype is FLOAT32
    most = (SLOWLY_COMPILED if backend.compiles_slowly else COMPILED)[not is_usual]
    if backend.compiles_slowly and not is_usual and not claim.region.fixed_sizes:
        groups = dict(list(groups.items())[:1])
    kept = [case for cases in groups.values() for case in _spread(cases, most)]
    reason = f"{backend.name} compiles each shape, so it is given only some of the sizes"
    return kept, reason if len(kept) < len(everything) else None


def _spread(cases: Sequence[Case], most: int) -> list[Case]:
    """Evenly, and with the last."""
    places = {len(cases) - 1 - step * len(cases) // most for step in range(most)}
    return [case for place, case in enumerate(cases) if place in places]
