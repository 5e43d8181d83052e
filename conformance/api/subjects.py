"""Make a backend out of what a user hands to the Python interface."""

import re
from collections.abc import Callable
from typing import Any

from conformance.backends.protocol import Backend, Binding, DeviceAbsent
from conformance.backends.registry import load_backend
from conformance.backends.worker import InProcess
from conformance.engine.plan import chosen_backends
from conformance.engine.settings import Settings
from conformance.errors import UsageError, suggest

Candidate = Callable[..., Any] | str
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


def _around(function: Callable[..., Any], op: str, device: str, framework: str) -> Backend:
    """The framework's eager adapter, with the callable as its only binding."""
    if framework not in _ADAPTERS:
        raise UsageError(f"unknown framework '{framework}'. {suggest(framework, _ADAPTERS)}")
    adapter = _ADAPTERS[framework]
    backend = load_backend(adapter) if adapter else Backend()
    if adapter and device not in backend.devices:
        raise UsageError(f"{framework} does not run on '{device}'. {suggest(device, backend.devices)}")
    own = backend.binding(op, "float64", device) or Binding(function, orders="integers")
    backend.bindings = {op: Binding(function, orders=own.orders)}
    backend.conventions = {}
    backend.name = re.sub(r"\W", "", getattr(function, "__name__", ""))[:80] or "kernel"
    return backend
