"""Calls that a framework promises to accept or to refuse. Workers import this, so it needs only NumPy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

DTYPE = "float32"
X = (2.0, 3.0, 5.0)


@dataclass(frozen=True)
class Contract:
    call: str
    """An expression, in which `x` is a tensor of X."""
    raises: str | None = None
    """The name of the exception's class, or of a base of it. Without one, the call must neither raise nor warn."""


Contracts = Mapping[str, Sequence[Contract]]
