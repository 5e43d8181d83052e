"""Call a kernel in this process. Workers import this, so it needs only NumPy."""

import warnings
from collections.abc import Sequence
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy the name bfloat16)
import numpy as np
from numpy.typing import NDArray

from conformance.backends.protocol import Backend, Function, Kernel

Array = NDArray[Any]


def is_whole(orders: Array) -> Array:
    """Whether each order can be passed as an int32."""
    wide = orders.astype(np.float64)
    return (wide == np.floor(wide)) & (np.abs(wide) < 2**31)


def native_arguments(kernel: Kernel, arrays: Sequence[Array]) -> tuple[list[Array], dict[int, float]]:
    """The arrays to pass, and the Python numbers to put between them, by position."""
    tensors, scalars = [], {}
    for position, values in enumerate(arrays):
        style = kernel.binding.orders if position in kernel.integers else "floats"
        if style != "floats":
            wide = values.astype(np.float64)
            whole = is_whole(wide).all()
            if style == "scalar":
                first = float(wide.flat[0]) if wide.size else 1.0
                scalars[position] = int(first) if whole else first
                continue
            values = wide.astype(np.int32) if whole else values
        tensors.append(values)
    return tensors, scalars


def _closed_over(function: Function, scalars: dict[int, float], attributes: dict[str, Any]) -> Function:
    def call(*tensors: Any) -> Any:
        args = list(tensors)
        for position, value in scalars.items():
            args.insert(position, value)
        return function(*args, **attributes)

    return call


class Executor:
    def __init__(self, backend: Backend, namespace: dict[str, Any]) -> None:
        self._backend, self._namespace = backend, namespace
        self._op = ""
        self._compiled: dict[str, Function] = {}

    def run(self, kernel: Kernel, arrays: Sequence[Array]) -> Array:
        """The result, with several outputs stacked on a last axis."""
        with np.errstate(all="ignore"), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tensors, scalars = native_arguments(kernel, arrays)
            result = self._function(kernel, scalars)(*tensors)
            return np.stack(result, axis=-1) if isinstance(result, tuple) else np.asarray(result)

    def _function(self, kernel: Kernel, scalars: dict[int, float]) -> Function:
        if kernel.op != self._op:  # ops come one after another, so this bounds memory
            self._op, self._compiled = kernel.op, {}
        key = f"{kernel.key}{scalars}"
        if key not in self._compiled:
            source = kernel.binding.function
            function = eval(source, self._namespace) if isinstance(source, str) else source
            self._compiled[key] = self._backend.compile(_closed_over(function, scalars, dict(kernel.attributes)))
        return self._compiled[key]
