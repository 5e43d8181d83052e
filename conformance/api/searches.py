"""`conformance.sweep` and `conformance.hunt`"""

import os
import warnings
from collections.abc import Mapping
from typing import Any

from conformance.api.candidates import Candidate, backend_for
from conformance.api.kernel_check import Limits, question
from conformance.api.result import Result
from conformance.backends.protocol import Backend
from conformance.checks.task import Scope
from conformance.checks.window import Bounds, Window, parse_window
from conformance.dtypes.dtype import DTYPES
from conformance.engine.settings import Settings
from conformance.runtime.runners import Runner
from conformance.search import hunt as hunting
from conformance.search.outcome import require_support
from conformance.search.sweep import run as sweeping
from conformance.search.sweep.parts import parse_samples

Range = Bounds | Mapping[str, Bounds] | None
Specs = str | os.PathLike[str] | None


def sweep(
    candidate: Candidate,
    op: str,
    *,
    dtype: Any = "float32",
    range: Range = None,
    samples: int | None = None,
    framework: str | None = None,
    device: str = "cpu",
    tolerance: Limits | None = None,
    flushes_subnormals: bool | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    specs: Specs = None,
) -> Result:
    """Judge every float, those in `range`, or `samples` evenly spaced bit patterns. The rest is as in `check`."""
    scope, backend, settings, window, runner = _quest(
        candidate, op, dtype, range, framework, tolerance, flushes_subnormals, specs, device=device, jobs=jobs
    )
    listener, command = sweeping.Listener(warned=warnings.warn), f"conformance.sweep({backend.name}, {op!r})"
    return Result(
        sweeping.sweep(
            scope,
            backend,
            settings,
            window,
            parse_samples(samples),
            in_process=runner,
            scheduler=scheduler,
            listener=listener,
            command=command,
        )
    )


def hunt(
    candidate: Candidate,
    op: str,
    *,
    dtype: Any = "float32",
    range: Range = None,
    seconds: float = 10,
    framework: str | None = None,
    device: str = "cpu",
    tolerance: Limits | None = None,
    flushes_subnormals: bool | None = None,
    seed: int = 0,
    specs: Specs = None,
) -> Result:
    """Search for the worst input for about `seconds`. The rest is as in `check`."""
    scope, backend, settings, window, runner = _quest(
        candidate, op, dtype, range, framework, tolerance, flushes_subnormals, specs, device=device, seed=seed
    )
    command = f"conformance.hunt({backend.name}, {op!r})"
    return Result(hunting.hunt(scope, backend, settings, window, seconds, in_process=runner, command=command))


def _quest(
    candidate: Candidate,
    op: str,
    dtype: Any,
    bounds: Range,
    framework: str | None,
    tolerance: Limits | None,
    flushes_subnormals: bool | None,
    specs: Specs,
    **options: Any,
) -> tuple[Scope, Backend, Settings, Window, Runner | None]:
    spec, settings = question(op, dtype, tolerance, specs, **options)
    scope = Scope(spec, DTYPES[settings.dtypes[0]], settings.device)
    backend, runner = backend_for(candidate, spec.op, settings, framework, flushes_subnormals)
    require_support(scope, backend)
    return scope, backend, settings, {} if bounds is None else parse_window(spec, scope.dtype, bounds), runner
