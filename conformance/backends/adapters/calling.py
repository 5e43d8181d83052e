"""Steps of a call that several frameworks share. Workers run them, and reproducers quote them."""

from collections.abc import Sequence
from typing import Any

from conformance.backends.protocol import Function

FUSED = "lambda f, a, b: f(a, b.T).sum(0)"


def unchanged(f: Function) -> Function:
    """The transform of an eager mode."""
    return f


def applied(f: Function, args: Sequence[Any]) -> Any:
    return f(*args)
