"""Make a backend out of what a user hands to the Python interface."""

import re
from collections.abc import Callable
from typing import Any

from conformance.backends.protocol import Backend, Binding, DeviceAbsent
from conformance.backends.registry import load_backend
from conformance.checks.gradients import differentiated, ways
from conformance.checks.shapes.pool import source_region
from conformance.checks.task import Scope, Subject
from conformance.dtypes.dtype import DTYPES
from conformance.engine.plan import chosen_backends
from conformance.engine.settings import Settings
from conformance.errors import UsageError, suggest
from conformance.runtime.runners import CallFailed, InProcess
from conformance.spec.inputs.points import take
from conformance.spec.models import Spec

Candidate = Callable[..., Any] | str
_REFUSAL = re.compile(
    r"NotImplemented|not implemented|LookupError|setup_context|requires? grad|once_differentiable|custom_vjp"
    r"|do(es)? not support|doesn.t have any grad",
    re.IGNORECASE,
)
_ADAPTERS = {"numpy": None, "torch": "torch", "jax": "jax-eager", "tensorflow": "tf", "tf": "tf", "paddle": "paddle"}


def backend_for(
    candidate: Candidate, op: str, settings: Settings, framework: str | None, flushes_subnormals: bool | None
) -> tuple[Backend, InProcess | None]:
    """The backend, and for a callable the runner that calls it in this process."""
    if isinstance(candidate, str):
        if framework is not None:
            raise UsageError("framework= is for callables. A backend's name already says which framework it is")
        [backend] = chosen_backends(settings.model_copy(update={"backends": (candidate,)}), lambda message: None)
    elif callable(candidate):
        backend = _around(candidate, op, settings.device, (framework or "numpy").lower())
    else:
        raise UsageError(f"expected a callable or a backend's name, not {type(candidate).__name__}")
    if flushes_subnormals is not None:
        source = "declared by the caller" if flushes_subnormals else None
        backend.flushes_subnormals = _Always(source)  # type: ignore[method-assign]
    try:
        return backend, None if isinstance(candidate, str) else InProcess(backend, settings.device)
    except DeviceAbsent as error:
        raise UsageError(f"{framework} finds no {settings.device} device: {error}") from None
    except ImportError as error:
        raise UsageError(f"{framework} is not installed: {error}") from None


class _Always:
    def __init__(self, source: str | None) -> None:
        self._source = source

    def __call__(self, device: str, dtype: str) -> str | None:
        return self._source


def find_missing_gradients(runner: InProcess, spec: Spec, dtype: str) -> None:
    """A callable declares nothing, so each derivative is tried once. One that is refused outright is unsupported."""
    backend, scope, missing = runner.backend, Scope(spec, DTYPES[dtype], runner.device), []
    if not backend.pullback or not (region := source_region(scope)):
        return
    args = take(next(region.points.blocks(0, region.name)), slice(1))
    for position in map(spec.args.index, spec.differentiable):
        for how in ways(position, spec.gradients.second).values():
            derived = differentiated(scope, how)
            outputs = (
                derived.definition.outputs(*(arg[0].tolist() for arg in args)) if derived.definition.outputs else 1
            )
            try:
                if not backend.lacks(spec.op, how):
                    Subject(backend, runner).caller(derived, spec.attributes, outputs)(args)
            except CallFailed as failure:
                if _REFUSAL.search(failure.message):
                    missing.append(f"{how.kind}-{position}")
    backend.missing_gradients = {spec.op: " ".join(missing)}


def _around(function: Callable[..., Any], op: str, device: str, framework: str) -> Backend:
    """The framework's eager adapter, with the callable as its only binding."""
    if framework not in _ADAPTERS:
        raise UsageError(f"unknown framework '{framework}'. {suggest(framework, _ADAPTERS)}")
    adapter = _ADAPTERS[framework]
    backend = load_backend(adapter) if adapter else Backend()
    if adapter and device not in backend.devices:
        raise UsageError(f"{framework} does not run on '{device}'. {suggest(device, backend.devices)}")
    own = backend.binding(op, "float64", device) or Binding(function, orders="integers")
    backend.bindings = {op: Binding(function, orders=own.orders, promotes=own.promotes)}
    backend.conventions, backend.missing_gradients, backend.calls = {}, {}, {}  # these are the framework's own
    backend.name = re.sub(r"\W", "", getattr(function, "__name__", ""))[:80] or "kernel"
    return backend
