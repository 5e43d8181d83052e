"""Build a kernel's derivative from its framework's two primitives."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from conformance.backends.protocol import Differentiation, Function, Kernel


def seed_arrays(kernel: Kernel, arrays: Sequence[Any]) -> list[Any]:
    """The incoming gradient or tangent, then ones for an inner derivative. They follow the op's arguments."""
    if not (how := kernel.differentiation):
        return []
    target = arrays[how.positions[-1]]
    is_vector = bool(kernel.signature.arguments[how.positions[-1]].core)
    seed = np.full(target.shape[:-1] if is_vector else target.shape, how.incoming, target.dtype)
    if is_vector and how.mode == "forward":
        tangent = np.zeros_like(target)
        tangent[..., 0] = seed
        return [tangent]
    return [seed, *[np.ones_like(seed)] * (len(how.positions) - 1)]


def derivative_function(
    primitive: Function, function: Function, indices: Sequence[int], how: Differentiation, outputs: int
) -> Function:
    """Of the tensors and then the seeds. With several `outputs`, it gives a tuple."""

    def derived(inner: Function, index: int, seed: Any) -> Function:
        def call(*tensors: Any) -> Any:
            result = primitive(lambda x: inner(*tensors[:index], x, *tensors[index + 1 :]), tensors[index], seed)
            return result[..., 0] if how.mode == "reverse" and len(result.shape) > len(seed.shape) else result

        return call

    def output(number: int) -> Function:
        def call(*tensors: Any) -> Any:
            result = function(*tensors)
            return result[number] if isinstance(result, tuple) else result[..., number]

        return call

    def derivative(*tensors: Any) -> Any:
        arguments, seeds = tensors[: -len(indices)], tensors[-len(indices) :]
        results = []
        for part in [output(number) for number in range(outputs)] if outputs else [function]:
            for index, seed in zip(indices, seeds[::-1], strict=True):
                part = derived(part, index, seed)
            results.append(part(*arguments))
        return tuple(results) if outputs else results[0]

    return derivative
