"""`conformance.sweep` and `conformance.hunt`"""

import os
import warnings
from collections.abc import Mapping
from typing import Any

from conformance.api.candidates import Candidate, backend_for
from conformance.api.kernel_check import Limits, question
from conformance.api.result import Result
from conformance.checks.window import Bounds, parse_window
from conformance.dtypes.dtype import DTYPES
from conformance.engine.settings import Settings
from conformance.judge.scope import Scope
from conformance.search.hunt.run import hunt as run_hunt
from conformance.search.plan import SearchPlan, require_points
from conformance.search.sweep.parts import parse_samples
from conformance.search.sweep.run import Listener
from conformance.search.sweep.run import sweep as run_sweep
from conformance.spec.models import Spec


def sweep(
    candidate: Candidate,
    op: str,
    *,
    dtype: Any = "float32",
    range: Bounds | Mapping[str, Bounds] | None = None,
    samples: int | None = None,
    framework: str | None = None,
    device: str = "cpu",
    tolerance: Limits | None = None,
    fail_on: str = "minor",
    flushes_subnormals: bool | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    specs: str | os.PathLike[str] | None = None,
) -> Result:
    """Judge every float, those in `range`, or `samples` evenly spaced bit patterns. The rest is as in `check`."""
    spec, settings = question(op, dtype, tolerance, specs, device=device, jobs=jobs, fail_on=fail_on)
    plan = _plan("sweep", candidate, spec, settings, range, framework, flushes_subnormals)
    return Result(run_sweep(plan, parse_samples(samples), scheduler, Listener(warned=warnings.warn)))


def hunt(
    candidate: Candidate,
    op: str,
    *,
    dtype: Any = "float32",
    range: Bounds | Mapping[str, Bounds] | None = None,
    seconds: float = 10,
    framework: str | None = None,
    device: str = "cpu",
    tolerance: Limits | None = None,
    fail_on: str = "minor",
    flushes_subnormals: bool | None = None,
    seed: int = 0,
    specs: str | os.PathLike[str] | None = None,
) -> Result:
    """Search for the worst input for about `seconds`. The rest is as in `check`."""
    spec, settings = question(op, dtype, tolerance, specs, device=device, seed=seed, fail_on=fail_on)
    return Result(run_hunt(_plan("hunt", candidate, spec, settings, range, framework, flushes_subnormals), seconds))


def _plan(
    name: str,
    candidate: Candidate,
    spec: Spec,
    settings: Settings,
    bounds: Bounds | Mapping[str, Bounds] | None,
    framework: str | None,
    flushes_subnormals: bool | None,
) -> SearchPlan:
    require_points(spec)
    scope = Scope(spec, DTYPES[settings.dtypes[0]], settings.device)
    backend = backend_for(candidate, spec.op, settings, framework, flushes_subnormals)
    window = {} if bounds is None else parse_window(scope, bounds)
    return SearchPlan(scope, backend, settings, window, f"conformance.{name}({backend.name}, {spec.op!r})")
