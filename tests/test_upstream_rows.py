"""The rows of the frameworks' own suites are planned as core cells, on enough points and under their limits."""

import pytest

from conformance.backends.registry import load_backend
from conformance.checks.shapes import arrangements
from conformance.engine.plan import make_plan
from conformance.engine.settings import Settings
from conformance.spec.loader import load_specs

JAX_VALUES_ONLY = "beta betaln entr betainc gammaln"
JAX_WITH_GRADIENTS = """gamma gammasgn factorial i0 i1 i1e log_ndtr ndtr xlog1py log_softmax softmax digamma gammainc
gammaincc polygamma xlogy zeta exp1 expn kl_div rel_entr poch erf erfc erfinv expit fresnel i0e expi logit ndtri hyp1f1"""
XLA_DEFAULT = "rtol 0.01, atol 1e-11", "rtol 0.0001, atol 1e-30"
XLA_LARGE = "rtol 0.02, atol 1e-05", XLA_DEFAULT[1]
ROWS = [
    ("tf-xla", "log1p", "tiny", "rtol 1e-07, atol 0", "rtol 1e-15, atol 0"),
    ("tf-xla", "log1p", "very-small small below-a-third", "rtol 2e-07, atol 0", "rtol 1e-15, atol 0"),
    ("tf-xla", "log1p", "below-one", "rtol 4e-07, atol 0", "rtol 3e-14, atol 0"),
    ("tf-xla", "log1p", "above-one", "rtol 2e-07, atol 0", "rtol 2e-15, atol 0"),
    ("tf-xla", "zeta", "large-s-small-q small medium", *XLA_DEFAULT),
    ("tf-xla", "polygamma", "digamma small-n medium-n", *XLA_DEFAULT),
    ("tf-xla", "gammainc gammaincc", "large-x-small-a small medium", *XLA_DEFAULT),
    ("tf-xla", "zeta gammainc gammaincc", "large", *XLA_LARGE),
    ("tf-xla", "random_gamma_grad", "small medium", *XLA_DEFAULT),
    ("tf-xla", "gammainc", "reverse-a-medium", "rtol 0, atol 0.09", "rtol 0, atol 1e-07"),
    ("tf-xla", "gammainc", "reverse-a-large", "rtol 0, atol 0.5", "rtol 0, atol 1e-07"),
    ("jax", f"{JAX_VALUES_ONLY} {JAX_WITH_GRADIENTS}", "jax", "rtol 0.001, atol 0.001", None),
    ("jax", "bernoulli", "jax-0 jax-1 jax-2 jax-3 jax-10 jax-50", None, "rtol 1e-05, atol 0"),
    ("paddle-static", "polygamma", "paddle paddle-normal paddle-integers", *["rtol 1e-05, atol 0"] * 2),
]


def running_tasks(backend, op, dtype):
    backend = load_backend(backend)
    tasks = (job.task for job in make_plan(Settings(ops=op, dtypes=dtype, strict=True), [backend]).jobs)
    return {task.name: task for task in tasks if not task.idle_cell(backend)}


@pytest.mark.parametrize(("backend", "ops", "names", "single", "double"), ROWS)
def test_regions_and_limits(backend, ops, names, single, double):
    for op in ops.split():
        for dtype, limit in (("float32", single), ("float64", double)):
            for task in map(running_tasks(backend, op, dtype).__getitem__, names.split() if limit else ()):
                points = (task.claim if task.check == "values" else task.claims[0]).points
                assert (task.core, task.description()["limit"]) == (True, limit)
                assert points.count >= 1000 or not points.is_sampled


@pytest.mark.parametrize("op", JAX_WITH_GRADIENTS.split())
def test_jaxs_gradients_and_shapes(op):
    tasks, last = running_tasks("jax", op, "float32"), load_specs(ops=[op])[0].args[-1]
    assert {tasks[f"{mode}-{last}-jax"].description()["limit"] for mode in ("forward", "reverse")} == {
        "rtol 0.1, atol 0.001"
    }
    assert "ranks" in tasks


@pytest.mark.parametrize("op", ["abs", "cos", "ceil", "mod", "log"])
@pytest.mark.parametrize("backend", ["iree", "iree-vmvx"])
def test_irees_points(backend, op):
    assert running_tasks(backend, op, "float32")["iree"].claim.points.count == 4


def test_a_few_seeds_give_a_compiler_every_case():
    pairs = {case.shapes for seed in range(5) for case in arrangements.broadcast_cases(2, seed, every_pair=False)}
    assert len(pairs) == 6 * 5
    lengths = list(arrangements.length_cases(1, is_vector=False))
    assert {case for seed in range(5) for case in arrangements.fewest(lengths, seed)} == set(lengths)
