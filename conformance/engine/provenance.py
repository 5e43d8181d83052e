"""What a reader needs to know about the machine and the backends of a run."""

import platform
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from numpy._core._multiarray_umath import __cpu_features__

from conformance.backends.protocol import Backend
from conformance.engine.backend_info import describe_backend
from conformance.engine.settings import Settings
from conformance.ops.definition import definition_of
from conformance.results.records import BackendInfo, Cell, Environment, OpInfo, Results, in_order
from conformance.runtime.messages import Started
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
    started: Mapping[str, Started],
    command: str,
    cells: Sequence[Cell],
) -> Results:
    """`started` is what each backend's worker reported."""
    infos = {}
    for backend in backends:
        adapter = settings.environments[backend.name].backend if backend.python else backend.name
        ops = [spec.op for spec in specs]
        infos[backend.name] = describe_backend(backend, adapter, settings.device, ops, started.get(backend.name))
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
