"""What a reader needs to know about the machine and the backends of a run."""

import platform
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from numpy._core._multiarray_umath import __cpu_features__

from conformance.backends.calls import BATCH, VECTOR
from conformance.backends.protocol import Backend
from conformance.backends.sources import plain_source
from conformance.engine.settings import Settings
from conformance.floats.formats import FORMATS
from conformance.oracle.definition import definition_of
from conformance.results.records import BackendInfo, Cell, Environment, OpInfo, Recipe, Results, in_order
from conformance.spec.models import Spec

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


def describe_run(
    settings: Settings,
    specs: Sequence[Spec],
    backends: Sequence[Backend],
    started: Mapping[str, dict[str, Any]],
    command: str,
    cells: Sequence[Cell],
) -> Results:
    """`started` is what each backend's worker reported."""
    infos = {}
    for backend in backends:
        adapter = settings.environments[backend.name].backend if backend.python else backend.name
        ops = [spec.op for spec in specs]
        infos[backend.name] = _describe_backend(backend, adapter, settings.device, ops, started.get(backend.name, {}))
    return Results(
        seed=settings.seed,
        samples=settings.samples,
        strict=settings.strict,
        timeout=settings.timeout,
        environment=_describe_machine(command, infos),
        ops={spec.op: _describe_op(spec) for spec in sorted(specs, key=lambda spec: spec.op)},
        cells=in_order(cells),
    )


def _describe_op(spec: Spec) -> OpInfo:
    return OpInfo(
        args=list(spec.args),
        integers=list(spec.integers),
        family=spec.family,
        summary=spec.summary,
        oracle_covers=definition_of(spec.op).covers if spec.regions else None,
    )


def _describe_machine(command: str, backends: dict[str, BackendInfo]) -> Environment:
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


def _describe_backend(
    backend: Backend, adapter: str, device: str, ops: Collection[str], started: dict[str, Any]
) -> BackendInfo:
    """`started` is what the worker reported, if there was one."""
    rows = {op: row for op in sorted(ops) for dtype in FORMATS if (row := backend.binding(op, dtype, device))}
    scripts = {dtype: script for dtype in FORMATS if (script := backend.script(device, dtype))}
    primitives = {"reverse": backend.pullback, "forward": backend.pushforward}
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
        primitives={mode: text for mode, f in primitives.items() if f and (text := plain_source(f, "differentiate"))},
        orders={op: row.orders for op, row in rows.items() if row.orders != "floats"},
    )
