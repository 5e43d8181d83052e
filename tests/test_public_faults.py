"""Kinds of fault that framework users have reported are found from the specs alone, on the pinned versions."""

import pytest

import conformance
from conformance.backends.registry import is_installed, load_backend


def cells_of(backend, op, dtype, check, **options):
    if not is_installed(load_backend(backend)):
        pytest.skip(f"{backend} is not installed")
    return {cell.name: cell for cell in conformance.check(backend, op, dtype=dtype, checks=check, **options).cells}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("backend", "op", "dtype", "check", "cell", "cause"),
    [
        ("jax", "log1p", "float64", "values", "everyday", "inaccurate"),
        ("jax", "polygamma", "float64", "values", "negative", "wrong-value"),
        ("jax", "expm1", "float64", "gradients", "reverse-x-wide", "spurious-zero"),
        ("jax", "expi", "float32", "edges", "table", "hang"),
        ("torch", "ndtr", "float64", "values", "tail", "spurious-zero"),
        ("torch", "i0", "float64", "values", "overflow", "spurious-inf"),
        ("torch-compile", "mod", "float32", "values", "large-quotient", "spurious-zero"),
        ("paddle", "log_softmax", "float32", "values", "wide", "wrong-value"),
        ("paddle", "erfinv", "float32", "edges", "table", "missing-nan"),
        ("torch", "norm", "float32", "values", "huge", "spurious-inf"),
        ("tf", "mean", "float32", "values", "millions", "inaccurate"),
        ("tf", "cumsum", "bfloat16", "values", "integers", "inaccurate"),
        ("jax", "matmul", "float64", "values", "fused", "inaccurate"),
    ],
)
def test_it_is_found(backend, op, dtype, check, cell, cause):
    assert cause in cells_of(backend, op, dtype, check)[cell].causes


@pytest.mark.slow
def test_large_parameters_along_a_ridge():
    assert (
        "wrong-value"
        in cells_of("tf-xla", "gammainc", "float32", "values", range=(1e6, 1.5e7), samples=256)["ridge"].causes
    )


@pytest.mark.slow
def test_declared_flushing_is_named_and_passes():
    cell = cells_of("jax", "log", "float32", "values")["binades"]
    assert (cell.verdict, cell.flushed > 0) == ("pass", True)


@pytest.mark.slow
def test_a_fault_of_the_vector_path_is_found_on_the_cpus_that_have_it():
    torch = pytest.importorskip("torch")
    has_fault = bool(torch.nn.functional.gelu(torch.full((64,), torch.inf)).isnan().all())
    rows = cells_of("torch", "gelu", "float32", "edges")["table"].rows
    assert [row.cause for row in rows if row.witness.args == ["inf"]] == ["spurious-nan" if has_fault else None]


@pytest.mark.slow
def test_dependence_on_layout_is_reported_and_passes():
    torch = pytest.importorskip("torch")
    x = torch.linspace(0.01, 0.99, 4096)
    cell = cells_of("torch", "logit", "float32", "shapes")["layouts"]
    assert cell.verdict == "pass"
    assert ("vary with layout" in (cell.reason or "")) == bool((x.logit()[::2] != x[::2].logit()).any())


@pytest.mark.slow
def test_reproducers_of_gradients_run(project):
    project.write("specs/log.yaml", "extends: expm1\ndtypes: [float64]\n")
    for backend in ("jax", "torch"):
        if not is_installed(load_backend(backend)):
            pytest.skip(f"{backend} is not installed")
        project.run(f"run --backend {backend} --check gradients --strict --timeout 5", status=1)
        for way in ("reverse", "second") if backend == "jax" else ("forward",):
            project.run(f"repro expm1/{backend}/cpu/float64/gradients/{way}-x-wide --cause spurious-zero")
            script = project.root / f"reports/repro/expm1-{backend}-cpu-float64-gradients-{way}-x-wide.py"
            assert "FAIL: spurious-zero" in project.python(script, status=1)
