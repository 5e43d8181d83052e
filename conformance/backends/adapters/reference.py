"""The oracle, correctly rounded. It shows that every check can be passed, and that edges agree with the truth."""

from importlib.metadata import version
from inspect import Parameter, Signature
from typing import Any

import numpy as np

from conformance.backends.adapters.numpy_samplers import SOUND
from conformance.backends.protocol import ANY_DEVICE, Backend, Binding, Differentiation, Function, Kernel
from conformance.dtypes.dtype import DTYPES, widen


class Reference(Backend):
    devices = (ANY_DEVICE,)
    samplers = SOUND
    host = "thread"  # the oracle has a process of its own
    seconds_per_point = 1e-5

    def binding(self, op: str, dtype: str, device: str) -> Binding:
        return Binding(op, tuple(DTYPES))

    def lacks(self, op: str, how: Differentiation) -> None:
        return None

    def versions(self) -> dict[str, str]:
        return {"python-flint": version("python-flint")}

    def function_of(self, kernel: Kernel, namespace: dict[str, Any]) -> Function:
        """A derivative comes from the oracle too, with the incoming gradient that the kernel names."""
        if kernel.is_on_arrays:
            return _array_function(kernel)
        from conformance.ops.definition import definition_of
        from conformance.oracle.derivative import derivative_of
        from conformance.oracle.recent import rounded_results

        definition, signature, dtype = definition_of(kernel.op), kernel.signature, DTYPES[kernel.dtype]
        if how := kernel.differentiation:
            definition = derivative_of(definition, how.positions, how.incoming)

        def function(*arrays: Any, axis: int = -1, **attributes: Any) -> Any:
            arguments = [widen(array) for array in arrays[: len(signature.arguments)]]
            batch, args = signature.batch_shape(arguments, axis), signature.as_rows(arguments, axis)
            is_empty = not len(args[0])
            rows = np.empty((0, kernel.width)) if is_empty else rounded_results(definition, args, dtype, attributes)
            results = dtype.narrow(rows).reshape(signature.result_shape(batch, rows.shape[1]))
            return np.moveaxis(results, -1, axis) if signature.result.core else results

        return function


def _array_function(kernel: Kernel) -> Function:
    from conformance.ops.arrays.definition import array_definition_of
    from conformance.ops.arrays.latitude import Latitude, working_type

    definition, dtype, how = array_definition_of(kernel.op), DTYPES[kernel.dtype], kernel.differentiation
    definition, latitude = definition.in_dtype(dtype.name).results()[kernel.place or 0], Latitude(working_type(dtype))

    def function(*arrays: Any, **keywords: Any) -> Any:
        if how:
            truth = definition.differentiated(arrays[:-1], keywords, latitude, how.positions[0])[1](arrays[-1])
        else:
            truth = definition.evaluate(arrays, keywords, latitude)
        rounded = definition.rounded(truth, dtype)
        return rounded if kernel.place is None else [rounded] * (kernel.place + 1)

    names = [*definition.attributes, *["axis"] * definition.has_axis]
    function.__signature__ = Signature([Parameter(name, Parameter.KEYWORD_ONLY) for name in names])  # type: ignore[attr-defined]
    return function
