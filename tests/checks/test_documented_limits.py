"""What a framework documents is shown and fails nothing. Anything beyond it is a fault."""

import json

import numpy as np
import pytest
from scipy import special

import conformance
from conformance.backends.registry import is_installed, load_backend
from conformance.spec.loader import load_specs

LIMIT = """
from conformance.backends import DocumentedLimit as Limit
bindings = dict(log=Binding(log, documented=[Limit("it is coarse up there", "its manual", lambda x: x > {}, rtol=1e-2)]))
"""
COARSE = "y[x > 1e5] *= 1.001\n"
ONLY = "run --dtype float32"


def test_it_is_run_and_shown(project):
    project.kernel(COARSE, LIMIT.format(1e5))
    assert "log on toy: it is coarse up there (its manual). 128 points, such as float32 log(" in project.run(ONLY)
    assert "it is coarse up there" in (project.root / "reports/summary.md").read_text()
    assert project.cells()["float32/high"]["max_ulp"] <= 0.5
    [outcome] = json.loads(project.run("eval log 2e5 --json"))["results"]
    assert (outcome["verdict"], outcome["message"]) == ("pass", "documented: it is coarse up there (its manual)")


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["y[x > 9.99e4] *= 1.001", "y[x > 1e5] *= 1.1", "y[x > 1e5] = np.nan"])
def test_it_excuses_no_other_input_and_no_larger_error(project, fault):
    project.kernel(fault, LIMIT.format(1e5))
    sweep = "sweep log --backend toy --range 9.9e4 1.01e5"
    project.run(sweep, status=1)
    project.kernel(COARSE, LIMIT.format(1e5))
    assert "documented limit: log on toy" in project.run(sweep)


@pytest.mark.slow
def test_a_regression_cannot_hide_behind_a_wider_one(project):
    project.kernel(COARSE, LIMIT.format(1e5))
    project.run("baseline")
    project.run(ONLY)
    project.kernel("y[x > 1e4] *= 1.001", LIMIT.format(1e4))
    assert "excuses 256 points, was 128" in project.run(ONLY, status=1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("backend", "call", "is_excused"),
    [
        ("jax", "log_ndtr -20.01", True),
        ("jax", "log_ndtr 5", False),
        ("torch", "softplus 21", True),
        ("torch", "softplus 50 --grad x --grad x", True),
    ],
)
def test_shipped_ones(project, backend, call, is_excused):
    if not is_installed(load_backend(backend)):
        pytest.skip(f"{backend} is not installed")
    project.write("pyproject.toml", "")
    assert ("documented:" in project.run(f"eval {call} --backend {backend}", status=int(not is_excused))) == is_excused


def test_one_frameworks_answer_is_not_accepted_from_all():
    options = {"dtype": "float64", "checks": "edges"}
    assert conformance.check("scipy", "factorial", range=(-9, -1e-3), dtype="float64", checks="values", samples=32)
    assert not conformance.check(special.factorial, "factorial", **options)
    [cell] = (cell for cell in conformance.check("scipy", "softmax", **options).cells if cell.name == "table")
    assert cell.faults["spurious-nan"].witness.args == [["inf", "1.0", "2.0"]]
    assert conformance.reference("softmax", [np.inf, 1, 2]).tolist() == [1, 0, 0]
    assert conformance.reference("log_softmax", [1, np.inf]).tolist() == [-np.inf, 0]


def test_each_region_without_gradients_has_a_reason():
    assert all(spec.gradients.why for spec in load_specs() if spec.gradients.omit)


@pytest.mark.slow
@pytest.mark.parametrize(("extra", "owner"), [("", "scipy"), ("+ 1e-3 * (x < 1e8)", None)])
def test_a_compiler_is_not_blamed_for_its_front_ends_formula(project, extra, owner):
    """SciPy's j0 loses its phase far out, and is not in the run."""
    project.write("pyproject.toml", "")
    binding = f"bindings = dict(j0='lambda x: scipy.special.j0(x) {extra}')"
    project.kernel("", f"modules = ('scipy.special',)\n{binding}\ndef front_end(self, op): return 'scipy'")
    output = project.run("run --backend toy --op j0 --dtype f64 --check values --strict", status=1)
    assert ("so report it to that project" in output) or not owner
    assert project.results()["findings"][0]["owner"] == (owner or "toy")
    assert {finding["owner"] for finding in project.results()["findings"]} == {"scipy", owner or "toy"}
    if owner:
        project.run("repro --no-shrink")
        assert all(
            "Report this to scipy, not to toy" in each.read_text() for each in project.root.glob("reports/repro/*.md")
        )
