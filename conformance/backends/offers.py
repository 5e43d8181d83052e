"""Find a backend's samplers and call contracts."""

import inspect
from contextlib import suppress

from conformance.backends.drawing import INTEGERS, Sampler
from conformance.backends.protocol import Backend, Binding


def _row(backend: Backend, op: str) -> Binding | None:
    row = backend.bindings.get(op)
    return row if row is None or isinstance(row, Binding) else Binding(row)


def sampler_of(backend: Backend, op: str) -> Sampler | None:
    """A binding comes first, because that is how a user's callable arrives."""
    if not (row := _row(backend, op)):
        return backend.samplers.get(op)
    takes_dtype = False
    if callable(row.function):
        with suppress(ValueError):  # built-in functions may have no signature
            takes_dtype = "dtype" in inspect.signature(row.function).parameters
    return Sampler(row.function, row.dtypes, INTEGERS if takes_dtype else ())
