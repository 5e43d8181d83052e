"""What results record of a backend: its versions and conventions, and how a reproducer calls it."""

from collections.abc import Collection

from conformance.backends.protocol import Backend
from conformance.backends.quoting import plain_source
from conformance.dtypes.dtype import DTYPES
from conformance.results.records import BackendInfo, Recipe
from conformance.runtime.caller import BATCH
from conformance.runtime.messages import Started
from conformance.runtime.worker.executor import VECTOR


def describe_backend(
    backend: Backend, adapter: str, device: str, ops: Collection[str], started: Started | None
) -> BackendInfo:
    """`started` is what the worker reported, if there was one."""
    rows = {op: row for op in sorted(ops) for dtype in DTYPES if (row := backend.binding(op, dtype, device))}
    scripts = {dtype: script for dtype in DTYPES if (script := backend.script(device, dtype))}
    primitives = {"reverse": backend.pullback, "forward": backend.pushforward}
    conventions = {
        name: f"{convention.answer} ({convention.source})" for name, convention in backend.conventions.items()
    }
    flushed = {dtype: source for dtype in DTYPES if (source := backend.flushes_subnormals(device, dtype))}
    if flushed:
        conventions["flushes-subnormals"] = f"{', '.join(flushed)} ({'; '.join(dict.fromkeys(flushed.values()))})"
    versions = dict(started.versions) if started else {}
    return BackendInfo(
        adapter=adapter,
        device=started.device if started else device,
        versions=versions,
        flags=backend.flags(device),
        conventions=conventions,
        padding=BATCH if backend.compiles else VECTOR,
        recipes={
            dtype: Recipe(setup=script.setup, call=script.call, array_dtype=script.array_dtype or dtype)
            for dtype, script in scripts.items()
        },
        functions={op: row.function for op, row in rows.items() if scripts and isinstance(row.function, str)},
        primitives={mode: text for mode, f in primitives.items() if f and (text := plain_source(f, "differentiate"))},
        orders={op: row.orders for op, row in rows.items() if row.orders != "floats"},
    )
