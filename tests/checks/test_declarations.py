"""What a backend declares, and what a spec says of devices and edges."""

import json
import pkgutil

import numpy as np
import pytest
from support import SPEC

import conformance
from conformance.backends import Backend, Binding
from conformance.engine.plan import make_plan
from conformance.engine.run import Engine
from conformance.engine.settings import Settings


def flushing_log(x):
    return np.log(np.where(np.abs(x) < np.finfo(x.dtype).tiny, 0, x).astype(np.float64)).astype(x.dtype)


def test_flushing_fails_unless_it_is_declared():
    undeclared = conformance.check(flushing_log, "log", checks=["values", "edges"])
    assert {cause for cell in undeclared.cells for cause in cell.causes} == {"subnormal"}
    declared = conformance.check(flushing_log, "log", flushes_subnormals=True)
    assert declared.passed
    assert declared.max_ulp <= 0.501
    assert sum(cell.flushed for cell in declared.cells) >= sum(cell.failing for cell in undeclared.cells)


def test_a_flushed_input_within_the_limit_stays_out_of_the_maximum():
    def kernel(x, y):
        x, y = (np.where(np.abs(v) < 2.0**-126, 0, v).astype(np.float64) for v in (x, y))
        return np.hypot(x, y).astype(np.float32)

    bounds = {"x": (2e-38, 4e-38), "y": (1e-42, 1e-40)}
    result = conformance.check(kernel, "hypot", range=bounds, checks="values", flushes_subnormals=True)
    assert result.passed
    assert result.max_ulp <= 1


def test_declared_flushing_excuses_nothing_else():
    result = conformance.check(
        lambda x: np.where(x == 0, -np.inf, np.maximum(flushing_log(x), -90)), "log", flushes_subnormals=True
    )
    assert not result.passed


@pytest.mark.slow
def test_points_outside_a_documented_domain_are_not_held_against_a_backend(project):
    fault, declared = "y[x > 2.5] = 0", "bindings = dict(log=Binding(log, refuses='lambda x: x > 2.5'))"
    project.kernel(fault, declared)
    project.run("run --dtype float32")
    low, high = (project.cells()[f"float32/{name}"] for name in ("low", "high"))
    assert (low["verdict"], low["unjudged"], low["not_run"], high["verdict"]) == ("pass", 256, 0, "unsupported")
    assert "unsupported" in project.run("eval log 3")
    project.run("sweep log --backend toy --range 2.49 2.51")
    project.kernel(fault.replace("2.5", "2.4"), declared)
    project.run("sweep log --backend toy --range 2.49 2.51", status=1)
    project.run("run --dtype float32", status=1)


@pytest.mark.slow
def test_a_convention_narrows_an_edge(project):
    project.write("specs/log.yaml", SPEC.replace("is: nan", "is: [nan, 7, raises], convention: below-zero"))
    project.kernel("y[x < 0] = 7")
    project.run("run --check edges")
    declared = 'from conformance.backends import Convention as C\nconventions = {"below-zero": C(np.nan, "its manual")}'
    project.kernel("y[x < 0] = 7", declared)
    project.run("run --check edges", status=1)
    assert project.cells()["float32/table"]["causes"] == {"missing-nan": 1}
    assert "its manual" in project.results()["environment"]["backends"]["toy"]["conventions"]["below-zero"]


@pytest.mark.slow
def test_an_edge_rules_its_points_in_regions_too(project):
    project.write("specs/log.yaml", SPEC + "  - {x: {uniform: [2, 2.5]}, is: [truth, 7]}\n")
    project.kernel("y[(x >= 2) & (x <= 2.5)] = 7")
    project.run("run")
    assert json.loads(project.run("eval log 2.25 --json"))["results"][0]["verdict"] == "pass"
    project.kernel("y[(x >= 2) & (x <= 2.6)] = 7")
    project.run("run", status=1)


@pytest.mark.slow
def test_devices_pick_their_limits_and_skips(project):
    devices = "devices: {tpu: {float32: {rtol: 1e-3}, float64: {skip: no such kernel}}, abacus: {rtol: 0.1}}\n"
    project.write("specs/log.yaml", SPEC + devices)
    project.kernel("y *= 1.0001")
    project.run("run", status=1)
    project.run("run --device tpu")
    assert project.with_verdict("pass") == ["float32/high", "float32/low", "float32/table"]
    assert {(c["device"], c["reason"]) for c in project.cells().values() if c["dtype"] == "float64"} == {
        ("tpu", "no such kernel")
    }
    project.kernel("y *= 1.01")
    project.run("run --device TPU", status=1)
    project.run("run --device abacus")
    assert "does not run on 'cuda'" in project.run("run --device gpu", status=2)


def test_unsettled_points_make_an_error_and_never_a_pass():
    conformance.register("stubborn", lambda x: x + type(x)(0, 1) if x.real > 9 else x)
    result = conformance.check(lambda x: x, "stubborn", checks="values", samples=64)
    [cell] = (cell for cell in result.cells if cell.name == "everyday")
    assert (cell.verdict, cell.failing, result.passed) == ("error", 0, False)
    assert cell.unsettled > 0


@pytest.mark.parametrize(
    ("op", "path"), [("softmax", "scipy.special.softmax"), ("polygamma", "scipy.special.polygamma")]
)
def test_a_binding_is_tested_alike_as_text_and_as_a_function(op, path):
    def cells(function):
        backend, settings = Backend(), Settings(ops=op, dtypes="float32", checks="shapes", strict=True)
        backend.name, backend.modules, backend.host = "mine", ("scipy.special",), "caller"
        backend.bindings = {op: Binding(function, orders="integers")}
        with Engine(make_plan(settings, [backend])) as engine:
            return [(cell.name, cell.points, cell.verdict) for cell in engine.run()]

    assert cells(path) == cells(pkgutil.resolve_name(path))
