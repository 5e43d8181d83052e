"""Whole runs.

matrix.py five              values and edges of every op on five backends
matrix.py backends [OP...]  each backend, cold and warm
matrix.py jax-suite PATH    all checks, beside JAX's own tests/lax_scipy_special_functions_test.py
matrix.py pytest [OP...]    a run under pytest, beside the same one from the command line
"""

import sys
import tempfile
from pathlib import Path

from measuring import Cost, cost_of, empty_cache, header, row, run_cost

from conformance.backends.registry import SHIPPED

FIVE = ("tf-xla", "jax", "torch", "scipy", "reference")
SOME_OPS = ("exp", "erf", "gammaln", "hypot", "softmax", "tanh")
JAX_SUITE = """beta betaln betainc gamma digamma gammainc gammaincc gammasgn gammaln factorial erf erfc erfinv expit
fresnel i0 i0e i1 i1e logit log_ndtr ndtri ndtr entr polygamma xlogy xlog1py zeta expi exp1 expn kl_div rel_entr poch
hyp1f1 log_softmax softmax bernoulli"""
COST_COLUMNS = "wall s", "CPU s", "of it in workers", "largest process MB", "all processes MB", "exit status"
NOT_OURS = "boxcox loggamma dawsn erfcx sici comb owens_t hyp2f1 wofz complex"
"""Words in the names of JAX's tests that are for other ops or dtypes."""


def each(option: str, values: object) -> list[str]:
    return [word for value in values for word in (f"--{option}", value)]  # type: ignore[attr-defined]


def cost_row(name: str, cost: Cost) -> None:
    row(name, *map(round, (cost.wall, cost.cpu, cost.workers, cost.megabytes, cost.total_megabytes)), cost.status)


def whole(name: str, *options: str) -> None:
    header(name, *COST_COLUMNS)
    with empty_cache():
        for state in ("cold", "warm"):
            cost_row(state, run_cost(*options))


def jax_own(path: str) -> Cost:
    others = " or ".join(NOT_OURS.split())
    return cost_of([sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-k", f"not ({others})", path])


def jax_suite(path: str) -> None:
    whole("jax, float32", "--backend", "jax", "--dtype", "float32", "--jobs", "1", *each("op", JAX_SUITE.split()))
    cost_row(Path(path).name, jax_own(path))


def under_pytest(ops: list[str]) -> None:
    """Both write the reports, and both find the truths in the cache."""
    backends = FIVE if ops else ("torch", "scipy", "reference")
    options = [*each("backend", backends), *each("op", ops)]
    terms = [" or ".join(f"{field}={name}" for name in names) for field, names in (("backend", backends), ("op", ops))]
    run_cost(*options)
    header("interface", *COST_COLUMNS)
    cost_row("conformance run", run_cost(*options))
    with tempfile.TemporaryDirectory() as out:
        keyword = " and ".join(f"({term})" for term in terms if term)
        cost_row(
            "pytest", cost_of([sys.executable, "-m", "pytest", "-q", "-k", keyword, "--conformance-out", out, out])
        )


def backends(ops: list[str]) -> None:
    options = [*each("op", ops), *each("check", ("values", "edges")), "--dtype", "float32", "--jobs", "1"]
    header("CPU seconds", "cold: framework", "cold: harness", "warm: framework", "warm: harness")
    with empty_cache():
        row("the oracle, once for all", "", run_cost("--backend", "reference", *options).cpu, "", "")
        for name in list(SHIPPED)[:-1]:
            costs = [run_cost("--backend", name, *options) for _ in range(2)]
            row(name, *(seconds for cost in costs for seconds in (cost.workers, cost.cpu - cost.workers)))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["five"]:
            whole("five backends", *each("backend", FIVE), *each("check", ("values", "edges")))
        case ["backends", *ops]:
            backends(ops or list(SOME_OPS))
        case ["jax-suite", path]:
            jax_suite(path)
        case ["pytest", *ops]:
            under_pytest(ops)
        case _:
            sys.exit(__doc__)
