"""Find a backend's samplers and call contracts."""

import inspect
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from conformance.backends import contracts, sampler_tables
from conformance.backends.drawing import INTEGERS, Sampler
from conformance.backends.numpy_samplers import SOUND
from conformance.backends.protocol import Backend, Binding

_SHIPPED: dict[str, dict[str, Mapping[str, Any]]] = {
    "JaxEager": {"samplers": sampler_tables.JAX, "calls": contracts.JAX},
    "TensorFlow": {"samplers": sampler_tables.TENSORFLOW},
    "TensorFlowXla": {"samplers": sampler_tables.TENSORFLOW_XLA},
    "Torch": {"samplers": sampler_tables.TORCH},
    "TorchCompile": {"samplers": sampler_tables.TORCH_COMPILE},
    "Paddle": {"samplers": sampler_tables.PADDLE, "calls": contracts.PADDLE},
    "Iree": {},
    "SciPy": {"samplers": sampler_tables.SCIPY},
    "Reference": {"samplers": SOUND},
}


def _declared(backend: Backend, attribute: str) -> Mapping[str, Any]:
    """The backend's own attribute, or else the table of the shipped class that it derives from."""
    if (own := getattr(backend, attribute, None)) is not None:
        return own
    names = (each.__name__ for each in type(backend).__mro__ if each.__module__.startswith(f"{__package__}."))
    return next((_SHIPPED[name].get(attribute, {}) for name in names if name in _SHIPPED), {})


def _row(backend: Backend, op: str) -> Binding | None:
    row = backend.bindings.get(op)
    return row if row is None or isinstance(row, Binding) else Binding(row)


def sampler_of(backend: Backend, op: str) -> Sampler | None:
    """A binding comes first, because that is how a user's callable arrives."""
    if not (row := _row(backend, op)):
        return _declared(backend, "samplers").get(op)
    takes_dtype = False
    if callable(row.function):
        with suppress(ValueError):  # built-in functions may have no signature
            takes_dtype = "dtype" in inspect.signature(row.function).parameters
    return Sampler(row.function, row.dtypes, INTEGERS if takes_dtype else ())


def contracts_of(backend: Backend, op: str) -> Sequence[contracts.Contract]:
    """A callable that stands in for the framework's function does not answer for the framework's promises."""
    if getattr(backend, "calls", None) is None and (row := _row(backend, op)) and callable(row.function):
        return ()
    return _declared(backend, "calls").get(op, ())
