"""Derive one mode's binding table from its framework's."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from conformance.backends.protocol import Binding, Bindings


def without(bindings: Bindings, *gaps: tuple[Collection[str], str]) -> Bindings:
    """Declare dtypes out. Each gap is some dtypes, and the names of the ops that lack them."""
    rows = {op: row if isinstance(row, Binding) else Binding(row) for op, row in bindings.items()}
    for dtypes, ops in gaps:
        for op in ops.split():
            rows[op] = replace(rows[op], dtypes=tuple(dtype for dtype in rows[op].dtypes if dtype not in dtypes))
    return {op: row for op, row in rows.items() if row.dtypes}


def is_past_the_threshold(x: Any) -> Any:
    """PyTorch and Paddle document that softplus returns x above 20. From 40 on, that is right to the last bit."""
    return (x > 20) & (x < 40)
