"""What results record of a backend: its versions and conventions, and how a reproducer calls it."""

import os
from collections.abc import Collection

from conformance.backends import adapters
from conformance.backends.protocol import Backend, Script
from conformance.backends.quoting import Unquotable, plain_source, source_of
from conformance.dtypes.dtype import DTYPES
from conformance.results.records import BackendInfo, Recipe
from conformance.runtime.caller import BATCH
from conformance.runtime.messages import Started
from conformance.runtime.worker.executor import VECTOR

_CALLING = frozenset({"load", "start", "compile", "stage", "transform", "to_tensor", "to_numpy"})
"""The members of shipped adapters that decide how a worker calls a kernel."""


def describe_backend(backend: Backend, device: str, ops: Collection[str], started: Started | None) -> BackendInfo:
    """`started` is what the worker reported, if there was one."""
    rows = {op: row for op in sorted(ops) for dtype in DTYPES if (row := backend.binding(op, dtype, device))}
    scripts = _scripts(backend, device)
    setups = {script.setup for script in scripts.values()}
    setup = next(iter(setups)) if len(setups) == 1 else ""  # one text serves every dtype
    primitives = {"reverse": backend.pullback, "forward": backend.pushforward}
    conventions = {
        name: f"{convention.answer} ({convention.source})" for name, convention in backend.conventions.items()
    }
    flushed = {dtype: source for dtype in DTYPES if (source := backend.flushes_subnormals(device, dtype))}
    if flushed:
        conventions["flushes-subnormals"] = f"{', '.join(flushed)} ({'; '.join(dict.fromkeys(flushed.values()))})"
    for limit in (each for row in rows.values() for each in row.documented if device in (each.devices or ())):
        if limit.bound and "product_bits" in limit.bound:
            conventions["short-products"] = f"{limit.says} ({limit.source})"
    versions = dict(started.versions) if started else {}
    return BackendInfo(
        adapter=backend.adapter or backend.name,
        variant_of=backend.variant_of,
        device=started.device if started else device,
        versions=versions,
        flags={name: os.environ[name] for name in backend.user_flags if name in os.environ} | backend.flags(device),
        conventions=conventions,
        padding=BATCH if backend.compiles else VECTOR,
        recipes={
            dtype: Recipe(setup=script.setup, call=script.call, array_dtype=script.array_dtype or dtype)
            for dtype, script in scripts.items()
        },
        functions={op: text for op, row in rows.items() if scripts and (text := source_of(row.function, setup))},
        primitives={mode: text for mode, f in primitives.items() if f and (text := plain_source(f, "differentiate"))},
        orders={op: row.orders for op, row in rows.items() if row.orders != "floats"},
    )


def _scripts(backend: Backend, device: str) -> dict[str, Script]:
    if _has_outgrown_its_script(backend):
        return {}
    try:
        return {dtype: script for dtype in DTYPES if (script := backend.script(device, dtype))}
    except Unquotable:
        return {}


def _has_outgrown_its_script(backend: Backend) -> bool:
    """Whether a plug-in inherits a shipped adapter's script, but calls kernels in a way that the script would not."""
    own = [
        each
        for each in type(backend).__mro__
        if not each.__module__.startswith((adapters.__name__, Backend.__module__))
    ]
    members = {name for each in own for name in vars(each)}
    return "script" not in members and bool(members & _CALLING)
