"""Call a plug-in's kernel from a script. Reproducers use this where the adapter gives no source text."""

from collections.abc import Mapping
from typing import Any

from conformance.backends.execution import Executor
from conformance.backends.protocol import Differentiation, Function, Kernel
from conformance.backends.registry import load_backend
from conformance.errors import UsageError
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
