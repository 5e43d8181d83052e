"""What a reader needs to know about the machine and the backends of a run."""

import platform
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from numpy._core._multiarray_umath import __cpu_features__

from conformance.backends.protocol import Backend
from conformance.floats.formats import FORMATS
from conformance.results.records import BackendInfo, Environment

_INSTRUCTION_SETS = {
    "AVX512F": "AVX-512",
    "AVX2": "AVX2",
    "AVX": "AVX",
    "SSE42": "SSE4.2",
    "SVE": "SVE",
    "ASIMD": "NEON",
}


def describe_machine(command: str, backends: dict[str, BackendInfo]) -> Environment:
    best = (name for feature, name in _INSTRUCTION_SETS.items() if __cpu_features__.get(feature))
    return Environment(
        conformance=version("conformance"),
        python=platform.python_version(),
        system=f"{platform.system()} {platform.machine()}",
        cpu=_cpu_name(),
        instruction_set=next(best, platform.machine()),
        commands=[command],
        backends=backends,
    )


def _cpu_name() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()


def describe_backend(backend: Backend, adapter: str, device: str, started: dict[str, Any]) -> BackendInfo:
    """`started` is what the worker reported, if there was one."""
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
    )
