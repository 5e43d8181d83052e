"""What each tool's rule makes of the sound and the faulty array kernels of the tests. It needs PyTorch.

The peers get a true reference, and a round, an odd and a large shape. A kernel that raises has failed.
"""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from measuring import header, row

import conformance
from conformance.dtypes.dtype import DTYPES

sys.path.append(str(Path(__file__).parents[1] / "tests" / "arrays"))
from array_kernels import FAULTY, SOUND, Kernel, conv2d

ROWS = [(8, 128), (5, 1000), (4, 4096)]
SHAPES = {
    "dot": [[(n,), (n,)] for _, n in ROWS],
    "matmul": [[(m, k), (k, n)] for m, k, n in ((64, 128, 64), (33, 1000, 65), (128, 4096, 128))],
    "conv2d": [[(2, c, h, h), (16, c, 3, 3)] for c, h in ((8, 16), (3, 33), (128, 18))],
    "layer_norm": [[shape, shape[1:], shape[1:]] for shape in ROWS],
    "rms_norm": [[shape, shape[1:]] for shape in ROWS],
    "cross_entropy": [[shape, shape[:1]] for shape in ROWS],
    "attention": [[(1, 2, length, 64)] * 3 for length in (128, 77, 512)],
}
KEYWORDS: dict[str, list[dict[str, Any]]] = {"attention": [{}, {"causal": True}], "conv2d": [{}, {"padding": 1}]}
Rule = Callable[[Kernel], bool | None]


def calls(kernel: Kernel, draw: Callable[..., Any], trials: int) -> Iterator[tuple[Any, Any]]:
    """Each result, beside the truth."""
    for shapes in SHAPES.get(kernel.op, [[shape] for shape in ROWS]) * trials:
        arrays = [draw(shape).astype(DTYPES[kernel.dtype].numpy) for shape in shapes]
        if kernel.op == "cross_entropy":
            arrays[1] = np.arange(shapes[1][0]) * 97 % shapes[0][1]
        for keywords in KEYWORDS.get(kernel.op, [{}]):
            truth = conformance.reference(
                kernel.op,
                *(a.astype(float) if a.dtype.kind != "i" else a for a in arrays),
                dtype=kernel.dtype,
                **keywords,
            )
            yield np.asarray(kernel.function(*(each.copy() for each in arrays), **keywords)), truth


def as_tensor(array: Any) -> torch.Tensor:
    is_bfloat16 = array.dtype.name == "bfloat16"
    return torch.tensor(array.astype(np.float32)).bfloat16() if is_bfloat16 else torch.tensor(np.array(array))


def by_assert_close(kernel: Kernel) -> bool:
    """At its default tolerances, on normal data."""
    try:
        for got, want in calls(kernel, np.random.default_rng(0).standard_normal, 1):
            torch.testing.assert_close(as_tensor(got), as_tensor(want))
    except AssertionError:
        return False
    return True


def by_kernelbench(kernel: Kernel) -> bool:
    """Five trials on uniform data."""
    tolerance = 1e-2 if DTYPES[kernel.dtype].is_narrow else 1e-4
    pairs = calls(kernel, np.random.default_rng(0).random, 5)
    return all(torch.allclose(as_tensor(got), as_tensor(want), tolerance, tolerance) for got, want in pairs)


def tosa_rows(number: int, shape: tuple[int, ...], is_weight: bool, largest: float) -> Any:
    """One of TOSA's six kinds of data, with NumPy's random numbers. The last axis is summed."""
    length = shape[-1]
    first, second = np.random.default_rng([number, is_weight]).uniform(-1, 1, (2, *shape))
    is_own_turn = (np.random.default_rng(number).random(length) < 0.5) == is_weight
    rows = [
        first * is_own_turn,
        largest / (length + 1) ** 0.5 * (0.75 * np.sign(first) + 0.25 * second),
        first / length**0.5,
        np.exp(2 * first) * second,
        largest / length**0.5 * first * is_own_turn,
        largest / length**0.5 * first,
    ][number]
    if leading := {2: (0, 1), 3: (0, 16 * np.sign(first[..., 0])), 4: (length // 2, np.sign(first[..., 0]) / 2)}.get(
        number
    ):
        rows[..., leading[0]] = leading[1]
    return rows


def tosa_call(op: str, number: int, length: int, largest: float) -> tuple[list[Any], int, Callable[..., Any]]:
    """The operands of about 1,000 outputs, the number of terms of each, and the op in float64."""
    if op == "sum":
        return [tosa_rows(number, (1000, length), False, largest)], length, lambda x: x.sum(-1)
    if op == "matmul":
        a, b = (tosa_rows(number, (32, length), is_weight, largest) for is_weight in (False, True))
        return [a, b.T.copy()], length, np.matmul
    channels = length // 9
    x, w = (tosa_rows(number, (32, 9 * channels), is_weight, largest) for is_weight in (False, True))
    return [each.reshape(32, 3, 3, channels).transpose(0, 3, 1, 2).copy() for each in (x, w)], 9 * channels, conv2d


def by_tosa(kernel: Kernel) -> bool | None:
    """The dot-product rules of the 1.1 draft. None where they do not apply."""
    dtype = DTYPES[kernel.dtype]
    if kernel.op not in ("sum", "matmul", "conv2d") or dtype.fills_float64:
        return None
    for number, (_, length) in ((number, shape) for number in range(6) for shape in ROWS):
        operands, terms, exact = tosa_call(kernel.op, number, length, dtype.max**0.5 * (1 - dtype.eps))
        wide = [dtype.round(each) for each in operands]
        sizes = [np.abs(each) for each in wide]
        if kernel.op == "conv2d":  # without `local_bound`
            sizes[0] = np.full_like(sizes[0], sizes[0].max())
        bound, got = exact(*sizes), kernel.function(*map(dtype.narrow, wide)).astype(np.float64)
        errors = np.where(bound < dtype.max, (got - exact(*wide)) / np.maximum(bound * dtype.eps / 2, dtype.tiny), 0)
        k = np.ceil(terms / 2 ** ((24 - dtype.precision) / 2))
        is_unbiased = number < 3 or abs(errors.sum()) <= (16 * k * errors.size) ** 0.5
        if not (
            np.abs(errors).max() <= (2 if dtype.is_narrow else 6) * k and np.mean(errors**2) <= 1.6 * k and is_unbiased
        ):
            return False
    return True


def by_conformance(kernel: Kernel) -> bool:
    """Its cells of whole arrays alone."""
    cells = conformance.check(kernel.function, kernel.op, dtype=kernel.dtype).cells
    return not any(cell.array and cell.is_faulty for cell in cells)


def main() -> None:
    rules: dict[str, Rule] = {
        "conformance": by_conformance,
        "`torch.testing.assert_close`": by_assert_close,
        "KernelBench": by_kernelbench,
        "TOSA": by_tosa,
    }
    header("Rule", "Faulty kernels caught", "Sound kernels passed", "Sound kernels accused")
    for name, rule in rules.items():
        with np.errstate(all="ignore"):
            faulty, sound = ({key: rule(each) for key, each in suite.items()} for suite in (FAULTY, SOUND))
        counts = [
            f"{list(own.values()).count(right)} of {sum(each is not None for each in own.values())}"
            for own, right in ((faulty, False), (sound, True))
        ]
        row(name, *counts, "; ".join(key for key, passed in sound.items() if passed is False))


if __name__ == "__main__":
    main()
