"""Call a plug-in's kernel from a script. Reproducers use this where the adapter gives no source text."""

from collections.abc import Mapping
from typing import Any

from conformance.backends.drawing import Sampler, SamplerCall, draw
from conformance.backends.offers import sampler_of
from conformance.backends.protocol import Differentiation, Function, Kernel
from conformance.backends.registry import load_backend
from conformance.errors import UsageError
from conformance.runtime.worker.executor import Executor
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
    backend = load_backend(name)
    if not (binding := backend.binding(op, dtype, device)):
        raise UsageError(f"{name} has no {op} in {dtype}")
    executor = Executor(backend, backend.load())
    backend.start(device)
    specs = load_specs(ops=[op]) if binding.orders != "floats" or derivative else []
    integers, vectors = (
        tuple(spec.args.index(arg) for spec in specs for arg in getattr(spec, kind)) for kind in ("integers", "vectors")
    )
    how, outputs = Differentiation(*derivative) if derivative else None, None if output is None else output + 1
    kernel = Kernel(op, dtype, binding, integers, attributes, how, vectors, outputs)
    return lambda *arrays: executor.run(kernel, arrays) if output is None else executor.run(kernel, arrays)[..., output]


def adapter_sampler(name: str, op: str, device: str, output: str | None, seeded: bool) -> Function:
    """A function of the parameters, the draws for each row and the seed."""
    backend = load_backend(name)
    namespace, sampler = backend.load(), sampler_of(backend, op)
    assert sampler
    backend.start(device)
    chosen = sampler if seeded else Sampler(sampler.unseeded or sampler.function)
    return lambda parameters, n, seed: draw(backend, namespace, SamplerCall(chosen, parameters, n, output), seed)
