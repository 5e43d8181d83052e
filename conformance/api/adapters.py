"""Call a plug-in from a script. Reproducers use this where the adapter gives nothing that they can quote."""

import os
from collections.abc import Mapping
from typing import Any

import numpy as np

from conformance.backends import isa
from conformance.backends.drawing import sampler_of
from conformance.backends.protocol import Backend, Binding, Differentiation, Function, Kernel
from conformance.backends.registry import load_backend
from conformance.errors import UsageError
from conformance.ops.signature import Parameter, Signature
from conformance.runtime.worker.arrays import array_function
from conformance.runtime.worker.executor import Executor
from conformance.runtime.worker.samplers import SamplerCall
from conformance.spec.loader import load_specs


def adapter_function(
    name: str,
    op: str,
    dtype: str,
    device: str,
    attributes: Mapping[str, Any],
    derivative: tuple[Any, ...] | None,
    output: int | None,
) -> Function:
    """`derivative` holds the fields of a Differentiation, and `output` says which of several it is of."""
    executor, binding = _bound(name, op, dtype, device)
    how = Differentiation(*derivative) if derivative else None
    # Only these need to know what the arguments are, and a script may not see the spec of a user's op.
    arguments = load_specs(ops=[op])[0].parameters if binding.orders != "floats" or how else ()
    signature = Signature(arguments, Parameter("result", core=() if output is None else ("outputs",)))
    kernel = Kernel(op, dtype, binding, signature, attributes, 1 + (output or 0), how)

    def function(*arrays: Any) -> Any:
        with np.errstate(all="ignore"):
            result = executor.call(kernel, arrays)
        return result if output is None else result[output]

    return function


def adapter_array_function(
    name: str,
    op: str,
    dtype: str,
    device: str,
    keywords: Mapping[str, Any],
    position: int | None,
    is_fused: bool,
    place: int | None = None,
) -> Function:
    """With a `position`, the gradient in that argument."""
    executor, binding = _bound(name, op, dtype, device)
    how = None if position is None else Differentiation((position,), "reverse", 1.0)
    return array_function(executor, Kernel(op, dtype, binding, Signature(()), keywords, 1, how, True, place), is_fused)


def adapter_sampler(name: str, op: str, device: str, output: str | None, seeded: bool) -> Function:
    """A function of the parameters, the draws for each row and the seed."""
    backend = load_backend(name)
    if not (sampler := sampler_of(backend, op)):
        raise UsageError(f"{name} has no {op}")
    executor, chosen = _started(backend, device), sampler if seeded else sampler.without_seed()
    return lambda parameters, n, seed: executor.samplers.draw(SamplerCall(chosen, parameters, n, output), seed)


def _bound(name: str, op: str, dtype: str, device: str) -> tuple[Executor, Binding]:
    backend = load_backend(name)
    if not (binding := backend.binding(op, dtype, device)):
        raise UsageError(f"{name} has no {op} in {dtype}")
    return _started(backend, device), binding


def _started(backend: Backend, device: str) -> Executor:
    backend.isa = os.environ.get(isa.VARIABLE)
    executor = Executor(backend, backend.load())
    backend.start(device)
    return executor
