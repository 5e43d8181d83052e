"""What it costs to check an op of whole arrays, and to judge one large product. BLAS has one thread."""

import os
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from measuring import empty_cache, header, row

from conformance.api.array_options import with_array_options
from conformance.dtypes.dtype import FLOAT32
from conformance.judge.arrays.claims import array_claims
from conformance.judge.arrays.scoring import score_arrays
from conformance.judge.scope import Scope
from conformance.spec.loader import load_specs

SIZE = 1024
CHECK = """
import os, sys, torch
from conformance.backends.adapters.torch_tables import BINDINGS
from conformance.backends.protocol import resolved
torch.set_num_threads(1)
op, dtype = sys.argv[1:]
kernel = resolved(BINDINGS[op].function, {"torch": torch})
torch.ones(2, requires_grad=True).exp().backward(torch.ones(2))  # its own lazy imports
before = sum(os.times()[:4])
import conformance
conformance.check(kernel, op, dtype=dtype, framework="torch")
print(sum(os.times()[:4]) - before)
"""
FORMULA = """
import os, sys, torch, conformance, conformance.api.kernel_check, conformance.formulas.tracers.torch, ml_dtypes
import torch._dynamo
torch.set_num_threads(1)
_, dtype = sys.argv[1:]
swiglu = lambda x, w, v: torch.nn.functional.silu(x @ w) * (x @ v)
before = sum(os.times()[:4])
shapes = [(64, 512), (512, 256), (512, 256)]
assert conformance.check(swiglu, formula=swiglu, shapes=shapes, framework="torch", dtype=dtype)
print(sum(os.times()[:4]) - before)
"""


def cold_check(op: str, dtype: str, script: str = CHECK) -> float:
    """In a new process, with the package's imports, the gradients and PyTorch's own kernels."""
    with empty_cache():
        return float(subprocess.check_output([sys.executable, "-c", script, op, dtype], text=True).split()[-1])


def best_cpu(work: Callable[[], object]) -> float:
    times = []
    for _ in range(7):
        before = time.process_time()
        work()
        times.append(time.process_time() - before)
    return min(times)


def large_product() -> None:
    spec = with_array_options(load_specs(ops=["matmul"])[0], shapes=[(SIZE, SIZE)] * 2)
    header(f"Judging a {SIZE}³ float32 product", "CPU seconds", "In float64 products", "Memory, in operands")
    for claim in array_claims(Scope(spec, FLOAT32), spec.arrays.regions):
        if claim.region.fixed_sizes:
            continue
        a, b = claim.question(claim.cases["shapes"][0]).arrays
        result, wide = a @ b, (a.astype(np.float64), b.astype(np.float64))

        def judge(claim=claim, arrays=(a, b), result=result) -> None:
            truth = claim.definition.evaluate(arrays, {}, claim.latitude)
            assert not score_arrays(result, claim.acceptance(truth)).worst_wrong

        seconds, product = best_cpu(judge), best_cpu(lambda wide=wide: np.matmul(*wide))
        tracemalloc.start()
        judge()
        row(claim.name, seconds, seconds / product, tracemalloc.get_traced_memory()[1] / (a.nbytes + b.nbytes))
        tracemalloc.stop()


def main() -> None:
    large_product()
    header("Cold `check`, CPU seconds", "bfloat16", "float32", "float64")
    dtypes = ("bfloat16", "float32", "float64")
    row("SwiGLU by its formula, imports apart", *(cold_check("", dtype, FORMULA) for dtype in dtypes))
    for spec in (spec for spec in load_specs() if spec.has_arrays):
        row(spec.op, *(cold_check(spec.op, dtype) if dtype in spec.dtypes else "" for dtype in dtypes))


if __name__ == "__main__":
    main()
