"""Calls that a framework promises to accept or to refuse. Workers import this, so it needs only NumPy."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.backends.protocol import Backend, FellBack
from conformance.runtime.worker.main import describe

DTYPE = "float32"
X = (2.0, 3.0, 5.0)


@dataclass(frozen=True)
class Contract:
    call: str
    """An expression, in which `x` is a tensor of X."""
    raises: str | None = None
    """The name of the exception's class, or of a base of it. Without one, the call must neither raise nor warn."""


Contracts = Mapping[str, Sequence[Contract]]


def breach(backend: Backend, namespace: dict[str, Any], contract: Contract) -> tuple[str, str] | None:
    """Make the call in the backend's mode. If it breaks the contract: the cause, and what happened."""
    function, x = eval(f"lambda x: {contract.call}", namespace), np.array(X, DTYPE)
    backend.compile(lambda x: x + x)(x)  # what a framework says on its first call is not about this one
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            backend.compile(function)(x)
        except FellBack:
            raise
        except Exception as error:
            is_promised = contract.raises in [base.__name__ for base in type(error).__mro__]
            return None if is_promised else ("raised", describe(error))
    if contract.raises:
        return "did-not-raise", "it returned"
    return ("warned", f"{caught[0].category.__name__}: {caught[0].message}") if caught else None
