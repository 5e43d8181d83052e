"""Call an op of whole arrays, or its gradient."""

from collections.abc import Sequence
from typing import Any

from conformance.backends.protocol import Function, Kernel, resolved
from conformance.dtypes.dtype import Array
from conformance.runtime.worker.executor import Executor
from conformance.runtime.worker.layouts import laid_out
from conformance.runtime.worker.validation import Form, Returned, validated, watching


def array_function(executor: Executor, kernel: Kernel, is_fused: bool = False) -> Function:
    """Of NumPy arrays. A gradient takes the incoming one after the op's arguments."""
    backend, how = executor.backend, kernel.differentiation

    def build() -> Function:
        bound = backend.function_of(kernel, executor.namespace)
        around = resolved(backend.fused, executor.namespace) if is_fused and backend.fused else None
        pullback = how and backend.pullback  # a backend without one has given the gradient itself

        def value(*tensors: Any) -> Any:
            result = around(bound, *tensors) if around else bound(*tensors, **kernel.attributes)
            if kernel.place is not None and not isinstance(result, tuple | list):
                raise TypeError("the kernel returns one array, and the formula several")
            return result if kernel.place is None else result[kernel.place]

        def gradient(*tensors: Any) -> Any:
            assert how and pullback
            *args, incoming = tensors
            [place] = how.positions
            return pullback(lambda x: value(*args[:place], x, *args[place + 1 :]), args[place], incoming)

        function: Any = gradient if pullback else value
        function.is_on_arrays = True
        return function

    return executor.compiled(kernel, is_fused, build)


def run_arrays(executor: Executor, function: Function, arrays: Sequence[Array], layout: str, form: Form) -> Returned:
    placed = [laid_out(array, layout) for array in arrays]
    is_intact = watching(placed)
    with executor.backend.threaded():
        return validated(function(*placed), form, is_intact())
