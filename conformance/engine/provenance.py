"""What a reader needs to know about the machine and the backends of a run."""

import platform
from collections.abc import Collection
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from numpy._core._multiarray_umath import __cpu_features__

from conformance.backends.calls import BATCH, VECTOR
from conformance.backends.protocol import Backend
from conformance.floats.formats import FORMATS
from conformance.results.records import BackendInfo, Environment, Recipe

_INSTRUCTION_SETS = {
    "AVX512F": "AVX-512",
    "AVX2": "AVX2",
    "AVX": "AVX",
    "SSE42": "SSE4.2",
    "SVE": "SVE",
    "ASIMD": "NEON",
}


def instruction_set() -> str:
    return next((name for key, name in _INSTRUCTION_SETS.items() if __cpu_features__.get(key)), platform.machine())


def describe_machine(command: str, backends: dict[str, BackendInfo]) -> Environment:
    return Environment(
        conformance=version("conformance"),
        python=platform.python_version(),
        system=f"{platform.system()} {platform.machine()}",
        cpu=_cpu_name(),
        instruction_set=instruction_set(),
        commands=[command],
        backends=backends,
    )


def _cpu_name() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()


def describe_backend(
    backend: Backend, adapter: str, device: str, ops: Collection[str], started: dict[str, Any]
) -> BackendInfo:
    """`started` is what the worker reported, if there was one."""
    rows = {op: row for op in sorted(ops) for dtype in FORMATS if (row := backend.binding(op, dtype, device))}
    scripts = {dtype: script for dtype in FORMATS if (script := backend.script(device, dtype))}
    conventions = {
        name: f"{convention.answer} ({convention.source})" for name, convention in backend.conventions.items()
    }
    flushed = {dtype: source for dtype in FORMATS if (source := backend.flushes_subnormals(device, dtype))}
    if flushed:
        conventions["flushes-subnormals"] = f"{', '.join(flushed)} ({'; '.join(dict.fromkeys(flushed.values()))})"
    versions = {"python-flint": version("python-flint")} if backend.is_oracle else started.get("versions", {})
    return BackendInfo(
        adapter=adapter,
        device=started.get("device", device),
        versions=versions,
        flags=backend.flags(device),
        conventions=conventions,
        padding=BATCH if backend.compiles else VECTOR,
        recipes={
            dtype: Recipe(setup=script.setup, call=script.call, array_dtype=script.array_dtype or dtype)
            for dtype, script in scripts.items()
        },
        functions={op: row.function for op, row in rows.items() if scripts and isinstance(row.function, str)},
        orders={op: row.orders for op, row in rows.items() if row.orders != "floats"},
    )
