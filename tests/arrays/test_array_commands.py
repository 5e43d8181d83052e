"""Whole arrays on the command line and in pytest: specs, baselines and reproducers."""

import re

import pytest

from conformance.backends.registry import is_installed, load_backend
from conformance.errors import UsageError
from conformance.spec.loader import load_spec

SPEC = """
extends: sum
dtypes: [float32]
arrays:
  sizes:
    lengths: {batch: 3, n: [7, 64, 200]}
    long: {batch: 1, n: 300}
    layouts: {batch: 2, n: 9, layout: strided}
    axes: {batch: 2, n: 9, axis: 0}
    few: {batch: 2, n: 5}
  regions:
    millions: {skip: too long for this test}
"""
PLUGIN = """
import os
from conformance.backends import Backend

def total(x, axis=-1):
    {fault}
    return x.sum(axis)

class Toy(Backend):
    bindings = dict(sum=total)
    first_call_seconds = 0.3
"""
LOSES_A_TAIL = "x = x[..., :100]"


def with_fault(project, fault):
    project.write("specs/log.yaml", SPEC)
    project.write("site/toy.py", PLUGIN.format(fault=fault))


def scripts(project):
    project.run("repro")
    return sorted((project.root / "reports/repro").glob("*.py"))


def test_a_fault_is_found_recorded_and_gated(project):
    with_fault(project, LOSES_A_TAIL)
    assert "for shape (1, 101)" in project.run("run", status=1)
    [script] = scripts(project)
    script = project.write("kept.py", script.read_text())
    assert len(script.read_text().splitlines()) < 30
    assert "FAIL: inaccurate" in project.python(script, status=1)
    project.run("baseline")
    assert re.search(r'at: \[\], case: "\(1, 101\)"', (project.root / "baselines/toy.cpu.yaml").read_text())
    project.run("run")
    with_fault(project, "x = x[..., :50]")
    assert "of the points that were sound" in project.run("run", status=1)
    with_fault(project, "")
    project.python(script)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("x[..., :1] += 0 * x[..., :1] + (x.shape[-1] == 64)", "changed-input"),
        ("x = x.astype(float)", "wrong-dtype"),
        ("x, axis = x[None], axis + (axis >= 0)", "wrong-shape"),
        ("assert x.shape[-1] < 100", "raised"),
        ("x.shape[-1] == 64 and os.abort()", "crash"),
        ("while x.shape[-1] == 64: pass", "hang"),
        ("x = x * (axis == -1)", "inaccurate"),
    ],
)
def test_each_kind_of_fault_has_a_script_that_fails_until_it_is_fixed(project, fault, cause):
    with_fault(project, fault)
    project.run("run --check values", status=1)
    assert list(project.cells()["float32/integers"]["causes"]) == [cause]
    [script] = scripts(project)
    project.python(script, status=-6 if cause == "crash" else 1)
    with_fault(project, "")
    project.python(script)


@pytest.mark.slow
def test_slow_is_not_hung(project):
    with_fault(
        project,
        "import time; end = time.process_time() + x.shape[-1] ** 2 / 9e4; [0 for _ in iter(lambda: time.process_time() < end, False)]",
    )
    project.write("specs/log.yaml", SPEC + "    balanced: {skip: s}\n    sparse: {skip: s}\n    dense: {skip: s}\n")
    assert "too slow to wait for" in project.run("run --check values")


def test_pytest_selects_the_cells(project):
    with_fault(project, LOSES_A_TAIL)
    output = project.python("-m", "pytest", "-q", "-k", "backend=toy and op=sum and check=values", status=1)
    assert "4 failed" in output and "input   sum(x: (1, 101))[0]" in output


def test_one_point_and_searches_are_refused(project):
    with_fault(project, "")
    for command in ("eval sum 1", "sweep sum --backend toy", "hunt sum --backend toy"):
        assert "whole arrays" in project.run(command, status=2)


@pytest.mark.parametrize(
    ("arrays", "words"),
    [
        ("regions: {mine: {sizes: lenghts, x: 1}}", "lengths"),
        ("regions: {mine: {sizes: few}}", "no values for 'x'"),
        ("regions: {mine: {sizes: few, x: {normal: 1, uniform: [0, 1]}}}", "give one of"),
        ("regions: {mine: {sizes: few, x: {normal: __import__}}}", "not a number"),
        ("regions: {mine: {sizes: few, x: 1, fused: true}}", "two matrices"),
        ("sizes: {few: {batch: 2}}", "'n' needs whole numbers"),
        ("sizes: {few: {n: 2, m: 3}}", "unknown key 'm'"),
        ("sizes: {few: {n: 2, axis: 1}}", "'axis' is beyond"),
        ("devices: {cuda: {acumulator: float16}}", "accumulator"),
    ],
)
def test_a_mistake_in_a_spec_is_named_with_its_line(tmp_path, arrays, words):
    (path := tmp_path / "sum.yaml").write_text(f"extends: sum\narrays:\n  {arrays}\n")
    with pytest.raises(UsageError, match=rf"sum.yaml:3: .*{words}"):
        load_spec(path)


def test_a_device_has_limits_of_its_own(tmp_path):
    from array_kernels import tf32

    import conformance

    (path := tmp_path / "matmul.yaml").write_text("extends: matmul\narrays: {devices: {npu: {product_bits: 11}}}\n")
    options = {"specs": path, "shapes": [(4, 8), (8, 4)]}
    assert [bool(conformance.check(tf32, "matmul", device=device, **options)) for device in ("cpu", "npu")] == [
        False,
        True,
    ]


def test_a_documented_default_of_tf32_is_named_on_its_device_alone(project):
    project.write("specs/log.yaml", "extends: dot\ndtypes: [float32]\narrays: {shapes: [[[9], [9]]]}\n")
    plugin = """
import numpy as np
from conformance.backends import Backend, Binding, DocumentedLimit
from conformance.dtypes.dtype import with_bits

def dot(a, b):
    return np.float32(with_bits(a, {bits}) @ with_bits(b, {bits}))

class Toy(Backend):
    devices = ("cpu", "cuda")
    bindings = dict(dot=Binding(dot, documented=[DocumentedLimit("it uses TF32", "its manual", bound=dict(product_bits=11), devices=["cuda"])]))
"""
    project.write("site/toy.py", plugin.format(bits=11))
    assert "it uses TF32 (its manual)" in project.run("run --device cuda")
    assert "short-products" in project.results()["environment"]["backends"]["toy"]["conventions"]
    project.run("run", status=1)
    project.write("site/toy.py", plugin.format(bits=8))
    project.run("run --device cuda", status=1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "cell",
    [
        "layer_norm/torch/cpu/bfloat16/gradients/whole-bias",
        "matmul/jax/cpu/float64/values/fused",
        "cross_entropy/paddle/cpu/float32/values/peak",
        "cumsum/tf/cpu/bfloat16/values/balanced",
    ],
)
def test_a_frameworks_fault_has_a_script_that_needs_only_the_framework(project, cell):
    if not is_installed(load_backend(cell.split("/")[1])):
        pytest.skip("the framework is not installed")
    project.write("pyproject.toml", "")
    project.run(f"repro {cell}")
    [script] = (project.root / "reports/repro").glob("*.py")
    assert (
        "conformance" not in script.read_text().replace("CONFORMANCE", "") and len(script.read_text().splitlines()) < 50
    )
    assert "FAIL: inaccurate" in project.python(script, status=1)
