"""Try a call that a framework promises to accept or to refuse."""

import warnings
from typing import Any, Literal, NamedTuple

import numpy as np

from conformance.backends.contracts import DTYPE, Contract, X
from conformance.backends.protocol import Backend, FellBack
from conformance.errors import describe


class Breach(NamedTuple):
    cause: Literal["raised", "did-not-raise", "warned", "hang", "crash"]
    event: str


def breach_of(backend: Backend, namespace: dict[str, Any], contract: Contract) -> Breach | None:
    """Make the call in the backend's mode."""
    function, x = eval(f"lambda x: {contract.call}", namespace), np.array(X, DTYPE)
    backend.compile(lambda x: x + x)(x)  # what a framework says on its first call is not about this one
    with warnings.catch_warnings(record=True) as caught, np.errstate(all="warn", under="ignore"):  # as users have it
        warnings.simplefilter("always")
        try:
            backend.compile(function)(x)
        except FellBack:
            raise
        except Exception as error:
            is_promised = contract.raises in [base.__name__ for base in type(error).__mro__]
            return None if is_promised else Breach("raised", describe(error))
    if contract.raises:
        return Breach("did-not-raise", "it returned")
    return Breach("warned", f"{caught[0].category.__name__}: {caught[0].message}") if caught else None
