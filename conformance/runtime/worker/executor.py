"""Call a kernel in this process. Workers import this, so it needs only NumPy."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.backends.protocol import Backend, Function, Kernel
from conformance.runtime.worker.differentiation import derivative_function, seed_arrays
from conformance.runtime.worker.layouts import laid_out

Array = NDArray[Any]
Scalars = dict[int, float]


def is_whole(orders: Array) -> Array:
    """Whether each order can be passed as an int32."""
    wide = orders.astype(np.float64)
    return (wide == np.floor(wide)) & (np.abs(wide) < 2**31)


def native_arguments(kernel: Kernel, arrays: Sequence[Array]) -> tuple[list[Array], Scalars]:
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


@dataclass(frozen=True)
class ShapedCall:
    arrays: Sequence[Array]
    layouts: Sequence[str]
    keywords: dict[str, Any]

    def harmless(self, integers: Sequence[int]) -> "ShapedCall":
        return replace(self, arrays=[a if i in integers else np.full_like(a, 0.5) for i, a in enumerate(self.arrays)])


@contextmanager
def _quietly() -> Iterator[None]:
    with np.errstate(all="ignore"), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield


def _stacked(result: Any) -> Array:
    return np.stack(result, axis=-1) if isinstance(result, tuple) else np.asarray(result)


class Executor:
    def __init__(self, backend: Backend, namespace: dict[str, Any]) -> None:
        self._backend, self._namespace = backend, namespace
        self._op = ""
        self._compiled: dict[str, Function] = {}

    def run(self, kernel: Kernel, arrays: Sequence[Array]) -> Array:
        """The result, with several outputs stacked on a last axis."""
        with _quietly():
            return self._run(kernel, arrays)

    def _run(self, kernel: Kernel, arrays: Sequence[Array]) -> Array:
        tensors, scalars = native_arguments(kernel, arrays)
        function = self._compile(kernel, scalars, lambda: self._function(kernel, scalars, {}))
        result = _stacked(function(*tensors, *seed_arrays(kernel, arrays)))
        return result if tensors else np.repeat(result, len(arrays[0]), axis=0)  # all points had the same orders

    def run_shaped(self, kernel: Kernel, calls: Sequence[ShapedCall]) -> list[tuple[Array, bool]]:
        """For each call the result, and whether its input was changed. They are compiled as one function."""
        with _quietly(), self._backend.threaded():
            natives = [native_arguments(kernel, call.arrays) for call in calls]
            inputs = []
            for call, (tensors, scalars) in zip(calls, natives, strict=True):
                layouts = [layout for position, layout in enumerate(call.layouts) if position not in scalars]
                placed = map(laid_out, tensors, layouts or ["contiguous"] * len(tensors))
                inputs.append([*placed, *seed_arrays(kernel, call.arrays)])
            count = len(inputs[0])

            def build() -> Function:
                parts = [self._function(kernel, s, call.keywords) for call, (_, s) in zip(calls, natives, strict=True)]

                def together(*tensors: Any) -> tuple[Any, ...]:
                    results = [part(*tensors[i * count : (i + 1) * count]) for i, part in enumerate(parts)]
                    return tuple(
                        each for result in results for each in (result if isinstance(result, tuple) else [result])
                    )

                return together

            variant = [(scalars, call.keywords) for call, (_, scalars) in zip(calls, natives, strict=True)]
            flat = self._compile(kernel, variant, build)(*(array for arrays in inputs for array in arrays))
            width = len(flat) // len(calls)
            results = [
                _stacked(flat[i] if width == 1 else tuple(flat[i * width : (i + 1) * width])) for i in range(len(calls))
            ]
            changed = [
                any(before.tobytes() != after.tobytes() for before, after in zip(tensors, arrays, strict=False))
                for (tensors, _), arrays in zip(natives, inputs, strict=True)
            ]
            return list(zip(results, changed, strict=True))

    def apply(self, procedure: Function, *arguments: Any) -> Any:
        """Run a check's own procedure where the framework lives."""
        return procedure(self._backend, self._namespace, *arguments)

    def drive(self, procedure: Function, kernel: Kernel, *arguments: Any) -> Any:
        """Run a procedure that calls the kernel itself, so that its arrays never leave this process."""
        with _quietly():
            return procedure(lambda arrays: self._run(kernel, arrays), *arguments)

    def _compile(self, kernel: Kernel, variant: object, build: Function) -> Function:
        if kernel.op != self._op:  # ops come one after another, so this bounds memory
            self._op, self._compiled = kernel.op, {}
        key = f"{kernel.key}{variant}"
        if key not in self._compiled:
            self._compiled[key] = self._backend.compile(build())
        return self._compiled[key]

    def _function(self, kernel: Kernel, scalars: Scalars, keywords: dict[str, Any]) -> Function:
        """A function of the framework's tensors alone."""
        source, keywords = kernel.binding.function, {**kernel.attributes, **keywords}
        function = eval(source, self._namespace) if isinstance(source, str) else source

        def call(*tensors: Any) -> Any:
            args = list(tensors)
            for position, value in scalars.items():
                args.insert(position, value)
            return function(*args, **keywords)

        if not (how := kernel.differentiation):
            return call
        indices = [position - sum(other < position for other in scalars) for position in how.positions]
        return derivative_function(self._backend, call, indices, how, kernel.outputs)
