"""Derive one mode's binding table from its framework's."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from conformance.backends.protocol import Binding, Bindings, DocumentedLimit


def without(bindings: Bindings, *gaps: tuple[Collection[str], str]) -> dict[str, Binding]:
    """Declare dtypes out. Each gap is some dtypes, and the names of the ops that lack them."""
    rows = {op: row if isinstance(row, Binding) else Binding(row) for op, row in bindings.items()}
    for dtypes, ops in gaps:
        for op in ops.split():
            rows[op] = replace(rows[op], dtypes=tuple(dtype for dtype in rows[op].dtypes if dtype not in dtypes))
    return {op: row for op, row in rows.items() if row.dtypes}


def with_limits(bindings: Bindings, limits: Mapping[str, Sequence[DocumentedLimit]]) -> Bindings:
    rows = without(bindings)
    return {op: replace(row, documented=limits.get(op, ())) for op, row in rows.items()}
