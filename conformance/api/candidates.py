"""Make a backend out of what a user hands to the Python interface."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from conformance.backends.protocol import Backend, Binding, Differentiation
from conformance.backends.registry import install_hint, is_installed, load_backend
from conformance.checks.arrays.task import plan_gradients
from conformance.checks.arrays.trial import ArrayTrial
from conformance.checks.gradients import ways
from conformance.checks.subject import Subject
from conformance.checks.values import everyday_region
from conformance.engine.plan import chosen_backends
from conformance.engine.settings import Settings
from conformance.errors import UsageError, suggest
from conformance.formulas.tensors import is_module
from conformance.judge.arrays.claims import ArrayClaim
from conformance.judge.block import Block
from conformance.judge.scope import Scope
from conformance.ops.signature import take
from conformance.runtime.runners import CallFailed
from conformance.runtime.session import Session
from conformance.runtime.worker.validation import BackendError

Candidate = Callable[..., Any] | str
_REFUSAL = re.compile(
    r"NotImplemented|not implemented|LookupError|setup_context|requires? grad|once_differentiable|custom_vjp"
    r"|do(es)? not support|doesn.t have any grad",
    re.IGNORECASE,
)
_ADAPTERS = {"numpy": None, "torch": "torch", "jax": "jax-eager", "tensorflow": "tf", "tf": "tf", "paddle": "paddle"}


def backend_for(
    candidate: Candidate, op: str, settings: Settings, framework: str | None, flushes_subnormals: bool | None
) -> Backend:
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
    return backend


class _Always:
    def __init__(self, source: str | None) -> None:
        self._source = source

    def __call__(self, device: str, dtype: str) -> str | None:
        return self._source


def find_missing_gradients(backend: Backend, scope: Scope) -> None:
    """A callable declares nothing, so each derivative is tried once. One that is refused outright is unsupported."""
    missing = []
    with Session(scope.device) as session, session.lane() as lane:
        for how, complaint in _first_derivatives(scope):
            with suppress(BackendError):  # its cells will say so
                if not backend.lacks(scope.spec.op, how) and _REFUSAL.search(complaint(Subject(lane.runner(backend)))):
                    missing.append(f"{how.kind}-{how.positions[0]}")
    backend.missing_gradients = {scope.spec.op: " ".join(missing)}


def _first_derivatives(scope: Scope) -> Iterator[tuple[Differentiation, Callable[[Subject], str]]]:
    """Each with a function that makes one call of it, and gives the message if that raises."""
    spec = scope.spec
    if not (spec.arrays.shapes or spec.arrays.out_dtype) and (region := everyday_region(scope)):
        args = take(next(region.points.blocks(0, region.name)), slice(1))
        for how in (how for name in spec.differentiable for how in ways(spec.args.index(name), spec.gradients.second)):
            yield how, partial(_complaint_at, Block(replace(scope, differentiation=how), args, spec.attributes))
        return
    for task in (task for task in plan_gradients(scope) if not task.skip_reason()):
        assert task.scope.differentiation
        yield task.scope.differentiation, partial(_complaint_of, task.claims[0])


def _complaint_at(block: Block, subject: Subject) -> str:
    try:
        subject.caller(block)(block.args)
    except CallFailed as failure:
        return failure.message
    return ""


def _complaint_of(claim: ArrayClaim, subject: Subject) -> str:
    case = next(case for cases in claim.cases.values() for case in cases)
    outcome = ArrayTrial(claim, subject).outcome(replace(case, attributes={}, axis=-1))
    return (outcome.witness and outcome.cause == "raised" and outcome.witness.message) or ""


def _around(function: Callable[..., Any], op: str, device: str, framework: str) -> Backend:
    """The framework's eager adapter, with the callable as its only binding."""
    if framework not in _ADAPTERS:
        raise UsageError(f"unknown framework '{framework}'. {suggest(framework, _ADAPTERS)}")
    adapter = _ADAPTERS[framework]
    backend = load_backend(adapter) if adapter else Backend()
    if adapter and device not in backend.devices:
        raise UsageError(f"{framework} does not run on '{device}'. {suggest(device, backend.devices)}")
    if not is_installed(backend):
        raise UsageError(f"{framework} is not installed. To add it: {install_hint(backend)}")
    backend.host = "caller"
    own = backend.binding(op, "float64", device) or Binding(function, orders="integers")
    backend.bindings = {op: Binding(function, orders=own.orders, promotes=own.promotes)}
    backend.conventions, backend.missing_gradients, backend.calls = {}, {}, {}  # these are the framework's own
    backend.name = backend.adapter = (
        re.sub(r"\W", "", getattr(function, "__name__", type(function).__name__ * is_module(function)))[:80] or "kernel"
    )
    return backend
