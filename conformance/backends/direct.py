"""Call a plug-in's kernel from a script. Reproducers use this where the adapter gives no source text."""

from collections.abc import Mapping
from typing import Any

from conformance.backends.execution import Executor
from conformance.backends.protocol import Function, Kernel
from conformance.backends.registry import load_backend
from conformance.errors import UsageError
from conformance.spec.loader import load_specs


def adapter_function(name: str, op: str, dtype: str, device: str, attributes: Mapping[str, Any]) -> Function:
    backend = load_backend(name)
    if not (binding := backend.binding(op, dtype, device)):
        raise UsageError(f"{name} has no {op} in {dtype}")
    executor = Executor(backend, backend.load())
    backend.start(device)
    specs = load_specs(ops=[op]) if binding.orders != "floats" else []
    integers = tuple(spec.args.index(name) for spec in specs for name in spec.integers)
    return lambda *arrays: executor.run(Kernel(op, dtype, binding, integers, attributes), arrays)
