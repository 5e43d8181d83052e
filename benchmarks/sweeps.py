"""Sweeps and hunts.

sweeps.py arm PATH           beside the `ulp` program of Arm's optimized-routines, on one core
sweeps.py ops [OP...]        the harness's own cost over all float32, for each op of one argument
sweeps.py bounds BACKEND...  the largest error over all float32, for the common ops
sweeps.py hunts              a hunt of 3 s against a sweep's maximum, and against random points
"""

import itertools
import os
import subprocess
import sys
import time

os.environ["OMP_NUM_THREADS"] = "1"

import numpy as np
import scipy.special
from measuring import empty_cache, header, own_cpu, row

import conformance
from conformance.backends.protocol import Backend, Function
from conformance.backends.registry import load_backend
from conformance.dtypes.numbers import ulp_text
from conformance.spec.loader import load_specs

RACES = [
    ("log", "float32", 1e-10, 1e10),
    ("exp", "float32", 0.01, 80),
    ("cos", "float32", 0.01, 100),
    ("erf", "float32", 0.01, 4),
    ("log", "float64", 1e-10, 1e10),
    ("erf", "float64", 0.01, 4),
]
FLOAT64_SAMPLES = 100_000_000
TWENTY = """exp exp2 expm1 log log2 log10 log1p sqrt rsqrt reciprocal arcsin arccos arctan sinh cosh tanh arcsinh
arctanh erf expit"""


def bound_function(backend: Backend, op: str, namespace: dict) -> Function:
    binding = backend.binding(op, "float32", "cpu")
    assert binding
    return eval(binding.function, namespace) if isinstance(binding.function, str) else binding.function


def torch_function(op: str) -> object:
    import torch

    return bound_function(load_backend("torch"), op, {"torch": torch})


def cold_sweep(function: object, op: str, **options: object) -> tuple[float, conformance.Result]:
    """Nanoseconds of CPU a point, the oracle's included."""
    with empty_cache():
        before = own_cpu()
        result = conformance.sweep(function, op, **options)  # type: ignore[arg-type]
        return (own_cpu() - before) / result.cells[0].points * 1e9, result


def arm(program: str) -> None:
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    for dtype in ("float32", "float64"):
        conformance.sweep(torch_function("sin"), "sin", framework="torch", dtype=dtype, range=(1, 2), samples=10**6)
    header("ns a point, best of 3", "points", "Arm's ulp", "conformance on torch", "ratio")
    for op, dtype, low, high in RACES:
        samples, ours, theirs = FLOAT64_SAMPLES if dtype == "float64" else None, [], []
        for _ in range(3):
            cost, result = cold_sweep(
                torch_function(op), op, framework="torch", dtype=dtype, range=(low, high), samples=samples
            )
            points, before = result.cells[0].points, own_cpu()
            name = op + "f" * (dtype == "float32")
            subprocess.run(
                [program, "-q", "-f", "-e", "100", name, str(low), str(high), str(points)],
                check=True,
                capture_output=True,
            )
            ours.append(cost)
            theirs.append((own_cpu() - before) / points * 1e9)
        row(f"{op} {dtype} [{low:g}, {high:g}]", f"{points:,}", min(theirs), min(ours), min(theirs) / min(ours))


class Timed:
    """A kernel that keeps count of its own time."""

    def __init__(self, function: object) -> None:
        self.function, self.seconds = function, 0.0

    def __call__(self, x: object) -> object:
        before = time.process_time()
        result = self.function(x)  # type: ignore[operator]
        self.seconds += time.process_time() - before
        return result


def quickest_kernel(op: str, backends: list[tuple[Backend, dict]]) -> tuple[Backend, Timed] | None:
    """Its time is left out anyway, and a slow one would make the table take hours."""
    x, found = np.arange(0, 1 << 32, 1 << 14, np.uint32).view(np.float32), []
    for backend, namespace in backends:
        if (binding := backend.binding(op, "float32", "cpu")) and not binding.loops:
            kernel = Timed(backend.compile(bound_function(backend, op, namespace)))
            for _ in range(2):
                kernel.seconds = 0.0
                with np.errstate(all="ignore"):
                    kernel(x)
            found.append((kernel.seconds, backend, Timed(kernel.function)))
    return min(found, key=lambda each: each[0])[1:] if found else None


def ops(names: list[str]) -> None:
    backends = [(backend, backend.load()) for backend in map(load_backend, ("torch", "jax", "scipy"))]
    for backend, _ in backends:
        backend.start("cpu")
    conformance.sweep(np.sin, "sin", range=(1, 64))
    header("op", "kernel", "ns a point, kernel apart", "proved", "screened", "sampled", "failing")
    for spec in load_specs(ops=names):
        if len(spec.args) > 1 or spec.vectors or spec.integers or not spec.regions:
            continue
        if not (found := quickest_kernel(spec.op, backends)):
            continue
        backend, kernel = found
        flushes = bool(backend.flushes_subnormals("cpu", "float32"))
        cost, result = cold_sweep(kernel, spec.op, flushes_subnormals=flushes)
        [cell] = result.cells
        assert cell.search, cell.reason
        counts = cell.search.proved, cell.search.screened, cell.search.sampled, cell.failing
        shares = (f"{count / cell.points:.0%}" for count in counts)
        row(spec.op, backend.name, cost - kernel.seconds / cell.points * 1e9, *shares)


def bounds(backends: list[str]) -> None:
    header("op", *backends)
    for op in [*TWENTY.split(), "sin", "cos", "tan"]:
        cells = [conformance.sweep(backend, op).cells[0] for backend in backends]
        row(op, *(f"{ulp_text(c.max_ulp)} at {float(c.worst.args[0]):.9g}" if c.worst else c.reason for c in cells))


def hunts() -> None:
    header("torch, float32, [0.01, 10]", "sweep", "hunt", "share")
    for op in TWENTY.split():
        options = {"framework": "torch", "range": (0.01, 10)}
        exact = conformance.sweep(torch_function(op), op, **options).max_ulp  # type: ignore[arg-type]
        found = conformance.hunt(torch_function(op), op, seconds=3, **options).max_ulp  # type: ignore[arg-type]
        row(op, exact, found, f"{found / exact:.0%}")
    hunts_against_chance()


def hunts_against_chance() -> None:
    header("scipy, float64, [0.1, 30], median of 5 seeds", "random points for 3 s", "hunt")
    options = {"dtype": "float64", "range": (0.1, 30)}
    for op in ("beta", "poch", "zeta", "gammaincc", "xlogy", "arctan2"):
        kernel = getattr(scipy.special, op, None) or getattr(np, op)
        with empty_cache():
            chance = [random_maximum(kernel, op, seed, options) for seed in range(5)]
        found = [conformance.hunt(kernel, op, seconds=3, seed=seed, **options).max_ulp for seed in range(5)]
        row(op, *(ulp_text(np.median(each)) for each in (chance, found)))


def random_maximum(kernel: object, op: str, seed: int, options: dict) -> float:
    """Of the spec's regions within the range, and of the range itself."""
    end, largest, seeds = time.monotonic() + 3, 0.0, itertools.count(1000 * seed)
    while time.monotonic() < end:
        result = conformance.check(kernel, op, checks="values", samples=8192, seed=next(seeds), **options)
        largest = max(largest, result.max_ulp)
    return largest


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["arm", program]:
            arm(program)
        case ["ops", *names]:
            ops(names)
        case ["bounds", *names] if names:
            bounds(names)
        case ["hunts"]:
            hunts()
        case _:
            sys.exit(__doc__)
