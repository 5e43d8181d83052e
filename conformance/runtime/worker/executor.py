"""Call a kernel in this process."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.backends.protocol import Backend, Function, Kernel
from conformance.dtypes.dtype import Array
from conformance.runtime.worker.differentiation import derivative_function, seed_arrays
from conformance.runtime.worker.files_read import FilesRead
from conformance.runtime.worker.layouts import laid_out
from conformance.runtime.worker.samplers import SamplerCaller
from conformance.runtime.worker.validation import Form, Returned, validated, watching

VECTOR = 64
"""Eager calls are padded to a multiple of this, so that every point takes the vectorised path."""
Scalars = dict[int, float]


def is_whole(orders: Array) -> Array:
    """Whether each order can be passed as an int32."""
    wide = orders.astype(np.float64)
    return (wide == np.floor(wide)) & (np.abs(wide) < 2**31)


def native_arguments(kernel: Kernel, arrays: Sequence[Array]) -> tuple[list[Array], Scalars]:
    """The arrays to pass, and the Python numbers to put between them, by position."""
    tensors, scalars = [], {}
    for position, values in enumerate(arrays):
        style = kernel.binding.orders if position in kernel.signature.orders else "floats"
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
    axis: int = -1
    """Where a vector argument lies."""

    def harmless(self, orders: Sequence[int]) -> "ShapedCall":
        return replace(self, arrays=[a if i in orders else np.full_like(a, 0.5) for i, a in enumerate(self.arrays)])


def form_of(kernel: Kernel, arrays: Sequence[Array], axis: int = -1) -> Form:
    signature = kernel.signature
    return Form(signature.result_shape(signature.batch_shape(arrays, axis), kernel.width, axis), (kernel.dtype,))


class Executor:
    def __init__(self, backend: Backend, namespace: dict[str, Any], files_read: FilesRead | None = None) -> None:
        self.backend, self.namespace, self.files_read = backend, namespace, files_read
        self.samplers = SamplerCaller(backend, namespace)
        self._op = ""
        self._compiled: dict[str, Function] = {}

    def call(self, kernel: Kernel, arrays: Sequence[Array]) -> Any:
        """Whatever the kernel gives back."""
        tensors, scalars = native_arguments(kernel, arrays)
        function = self.compiled(kernel, scalars, lambda: self._function(kernel, scalars, {}))
        result = function(*tensors, *seed_arrays(kernel, arrays))
        return result if tensors else np.repeat(result, len(arrays[0]), axis=0)  # all points had the same orders

    def run(self, kernel: Kernel, arrays: Sequence[Array], is_intact: Callable[[], bool] | None = None) -> Returned:
        """`is_intact` tells whether the arrays are unchanged, for a caller that can do so without a copy."""
        is_intact = is_intact or watching(arrays)
        return validated(self.call(kernel, arrays), form_of(kernel, arrays), is_intact())

    def run_shaped(self, kernel: Kernel, calls: Sequence[ShapedCall]) -> list[Returned]:
        """The calls are compiled as one function."""
        inputs, variant, tests = [], [], []
        for call in calls:
            tensors, scalars = native_arguments(kernel, call.arrays)
            layouts = [layout for position, layout in enumerate(call.layouts) if position not in scalars]
            placed = list(map(laid_out, tensors, layouts or ["contiguous"] * len(tensors)))
            inputs.append([*placed, *seed_arrays(kernel, call.arrays)])
            variant.append((scalars, {} if call.axis == -1 else {"axis": call.axis}))
            tests.append(watching(placed))
        count = len(inputs[0])

        def build() -> Function:
            parts = [self._function(kernel, *each) for each in variant]

            def together(*tensors: Any) -> tuple[Any, ...]:
                results = [part(*tensors[i * count : (i + 1) * count]) for i, part in enumerate(parts)]
                return tuple(each for result in results for each in (result if isinstance(result, tuple) else [result]))

            return together

        with self.backend.threaded():
            flat = self.compiled(kernel, variant, build)(*(array for arrays in inputs for array in arrays))
        each = len(flat) // len(calls)
        results = [flat[i] if each == 1 else tuple(flat[i * each : (i + 1) * each]) for i in range(len(calls))]
        return [
            validated(result, form_of(kernel, call.arrays, call.axis), is_intact())
            for result, call, is_intact in zip(results, calls, tests, strict=True)
        ]

    def compiled(self, kernel: Kernel, variant: object, build: Function) -> Function:
        if kernel.op != self._op:  # ops come one after another, so this bounds memory
            self._op, self._compiled = kernel.op, {}
        key = f"{kernel.key}{variant}"
        if key not in self._compiled:
            self._compiled[key] = self.backend.compile(build())
        return self._compiled[key]

    def _function(self, kernel: Kernel, scalars: Scalars, keywords: dict[str, Any]) -> Function:
        """A function of the framework's tensors alone."""
        function, keywords = self.backend.function_of(kernel, self.namespace), {**kernel.attributes, **keywords}

        def call(*tensors: Any) -> Any:
            args = list(tensors)
            for position, value in scalars.items():
                args.insert(position, value)
            return function(*args, **keywords)

        how = kernel.differentiation
        if not how or not (primitive := self.backend.pullback if how.mode == "reverse" else self.backend.pushforward):
            return call  # a backend without the primitive has given the derivative itself
        indices = [position - sum(other < position for other in scalars) for position in how.positions]
        return derivative_function(primitive, call, indices, how, kernel.width if kernel.signature.result.core else 0)
