"""What a reader needs to know about the machine and the backends of a run."""

import platform
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from conformance.backends.isa import native_isa
from conformance.backends.protocol import Backend
from conformance.engine.backend_info import describe_backend
from conformance.engine.baselines import baseline_source
from conformance.engine.settings import Settings
from conformance.ops.definition import definition_of
from conformance.results.platforms import ANY, platform_named
from conformance.results.records import BackendInfo, Cell, Environment, OpInfo, Results, in_order
from conformance.runtime.messages import Started
from conformance.spec.models import Spec

_ISA_TITLES = {"avx512": "AVX-512", "sse4": "SSE4.2"}
_MAKERS = {"AuthenticAMD": "amd", "GenuineIntel": "intel"}
"""On one instruction set, they differ in their approximate reciprocals, and in the code that MKL chooses."""


def platform_of(backend: Backend, device: str) -> str:
    if device != "cpu" or backend.host == "thread":
        return ANY
    return platform_named(backend.isa or native_isa(), _MAKERS.get(_cpu_facts().get("vendor_id", ""), ""))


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
        ops = [spec.op for spec in specs]
        infos[backend.name] = describe_backend(backend, settings.device, ops, started.get(backend.name))
        infos[backend.name].baseline = baseline_source(backend, settings)
    return Results(
        seed=settings.seed,
        samples=settings.samples,
        strict=settings.strict,
        fail_on=settings.fail_on,
        timeout=settings.timeout,
        environment=_describe_machine(command, infos),
        ops={spec.op: _describe_op(spec) for spec in sorted(specs, key=lambda spec: spec.op)},
        cells=in_order(cells),
    )


def _describe_op(spec: Spec) -> OpInfo:
    return OpInfo(
        args=list(spec.args),
        integers=list(spec.integers),
        aliases=list(spec.aliases),
        family=spec.family,
        summary=spec.summary,
        oracle_covers=definition_of(spec.op).covers if spec.regions else None,
    )


def _describe_machine(command: str, backends: dict[str, BackendInfo]) -> Environment:
    return Environment(
        conformance=version("conformance"),
        python=platform.python_version(),
        system=f"{platform.system()} {platform.machine()}",
        cpu=_cpu_facts().get("model name") or platform.processor() or platform.machine(),
        instruction_set=_ISA_TITLES.get(native_isa(), native_isa().upper()),
        commands=[command],
        backends=backends,
    )


@cache
def _cpu_facts() -> dict[str, str]:
    with suppress(OSError):
        first = Path("/proc/cpuinfo").read_text().partition("\n\n")[0]
        return {name.strip(): value.strip() for name, _, value in (line.partition(":") for line in first.splitlines())}
    return {}
