"""Whole runs.

matrix.py five              values and edges of every op on five backends
matrix.py backends [OP...]  each backend, cold and warm
matrix.py jax-suite         the ops of JAX's own special-function tests, with all checks
"""

import sys

from measuring import empty_cache, header, row, run_cost

from conformance.backends.registry import SHIPPED

FIVE = ("tf-xla", "jax", "torch", "scipy", "reference")
SOME_OPS = ("exp", "erf", "gammaln", "hypot", "softmax", "tanh")
JAX_SUITE = """beta betaln betainc gamma digamma gammainc gammaincc gammasgn gammaln factorial erf erfc erfinv expit
fresnel i0 i0e i1 i1e logit log_ndtr ndtri ndtr entr polygamma xlogy xlog1py zeta expi exp1 expn kl_div rel_entr poch
hyp1f1 log_softmax softmax bernoulli"""


def each(option: str, values: object) -> list[str]:
    return [word for value in values for word in (f"--{option}", value)]  # type: ignore[attr-defined]


def whole(name: str, *options: str) -> None:
    header(name, "wall s", "CPU s", "of it in workers", "largest process MB", "all processes MB", "exit status")
    with empty_cache():
        for state in ("cold", "warm"):
            cost = run_cost(*options)
            row(
                state,
                *map(round, (cost.wall, cost.cpu, cost.workers, cost.megabytes, cost.total_megabytes)),
                cost.status,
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
        case ["jax-suite"]:
            whole(
                "jax, float32", "--backend", "jax", "--dtype", "float32", "--jobs", "1", *each("op", JAX_SUITE.split())
            )
        case _:
            sys.exit(__doc__)
