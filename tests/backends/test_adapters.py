"""The shipped adapters, on the real frameworks."""

import itertools
import os
import pickle
import re
import sys

import numpy as np
import pytest
from support import Project

from conformance.backends.adapters.tables import without
from conformance.backends.protocol import ALL, Binding, Kernel
from conformance.backends.quoting import NUMPY_IMPORT, bound_to, source_of, undefined_names
from conformance.backends.registry import SHIPPED, is_installed, load_backend
from conformance.judge.scope import signature_of
from conformance.runtime.messages import RunPoints
from conformance.runtime.runners import Worker
from conformance.spec.loader import load_specs

FRAMEWORKS = [name for name in SHIPPED if name != "reference"]
SPEC = """
op: log
args: [x]
dtypes: [bfloat16, float32, float64]
regions:
  low: {core: true, x: {uniform: [2, 3]}, samples: 64}
edges:
  - {x: 1, is: 7, why: this is wrong, tolerance: exact}
"""
RUN = "run --op log --check values --check edges --strict --jobs 1 --timeout 5"
FORCED = """
import numpy as np
from conformance.backends.registry import load_backend

class Forced(type(load_backend({base!r}))):
{body}
"""
AFTER_START = """
    def start(self, device):
        name = super().start(device)
        {}
        return name
"""
IREE_FLAGS = """
    def compiler_flags(self, device, is_double):
        return [flag.replace({!r}, {!r}) for flag in super().compiler_flags(device, is_double)]
"""
NARROWED = """
    def compile(self, function):
        return super().compile(lambda x: function(x.astype("float32")))
"""
# The backend, how the fall-back is forced (environment or methods), and what the cells must say.
FALL_BACKS = {
    "jit-disabled": ("jax", {"JAX_DISABLE_JIT": "1"}, "jit is disabled"),
    "float64-narrowed": ("jax-eager", NARROWED, "the result is float32"),
    "dynamo-disabled": ("torch-compile", {"TORCHDYNAMO_DISABLE": "1"}, "eagerly"),
    "no-inductor-kernel": (
        "torch-compile",
        AFTER_START.format("import torch; torch.compiler.set_stance(force_backend='eager')"),
        "no kernel",
    ),
    "functions-run-eagerly": (
        "tf-xla",
        AFTER_START.format("import tensorflow as tf; tf.config.run_functions_eagerly(True)"),
        "eagerly",
    ),
    "static-left": ("paddle-static", AFTER_START.format("import paddle; paddle.disable_static()"), "not in static"),
    "dygraph-left": ("paddle", AFTER_START.format("import paddle; paddle.enable_static()"), "not in dygraph"),
    "float64-demoted": ("iree-vmvx", IREE_FLAGS.format("f32=false", "f32=true"), "float64"),
    "other-target": ("iree", IREE_FLAGS.format("backends=llvm-cpu", "backends=vmvx"), "no elf executable"),
}


def installed(name):
    if not is_installed(backend := load_backend(name)):
        pytest.skip(f"{name} is not installed")
    return backend


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path)
    project.write("specs/log.yaml", SPEC)
    return project


@pytest.mark.parametrize("name", FRAMEWORKS)
@pytest.mark.slow
def test_a_backend_runs_and_its_reproducer_shows_the_fault(project, name):
    backend = installed(name)
    dtype = "bfloat16" if name in ("paddle-static", "torch", "jax") else "float64"
    project.run(f"{RUN} --backend {name} --dtype {dtype}", status=1)
    assert project.with_verdict("pass") == [f"{dtype}/low"]
    assert project.with_verdict("fail") == [f"{dtype}/table"]

    project.run("repro --no-shrink")
    [script] = (project.root / "reports" / "repro").glob("*.py")
    assert not re.search(r"^(from|import) conformance", script.read_text(), re.MULTILINE)
    project.env |= backend.caches(project.root / "compiled")
    output = project.python(script, status=1)
    assert "got  0.0" in output
    assert "FAIL: spurious-zero" in output


def test_the_reference_runs(project):
    project.run("run --backend reference --op log --dtype float64 --check values --jobs 1")
    assert project.with_verdict("pass") == ["float64/low"]


@pytest.mark.parametrize(("name", "forcing", "reason"), FALL_BACKS.values(), ids=FALL_BACKS)
@pytest.mark.slow
def test_a_fall_back_is_an_error(project, name, forcing, reason):
    installed(name)
    if isinstance(forcing, dict):
        project.env |= forcing
    else:
        project.write("site/forced.py", FORCED.format(base=name, body=forcing))
        project.entry_points("forced = forced:Forced")
        name = "forced"
    project.run(f"{RUN} --backend {name} --dtype float64", status=1)
    cells = project.results()["cells"]
    assert {cell["verdict"] for cell in cells} == {"error"}
    assert all(reason in cell["reason"] for cell in cells)


@pytest.mark.parametrize("name", ["tf", "jax", "torch", "paddle", "iree"])
@pytest.mark.slow
def test_an_absent_device_is_a_usage_error(project, name):
    installed(name)
    project.env["CUDA_VISIBLE_DEVICES"] = ""
    output = project.run(f"{RUN} --backend {name} --dtype float32 --device cuda", status=2)
    assert f"{name} finds no cuda device" in output


@pytest.mark.slow
@pytest.mark.parametrize("name", ["paddle", "paddle-static", "iree-vmvx"])
def test_one_kernel_takes_any_shapes(name):
    backend = installed(name)
    op, x, want = "divide", 0.5, 4
    kernel = Kernel(op, "float64", backend.binding(op, "float64", "cpu"), signature_of(*load_specs(ops=[op])))
    worker = Worker(backend, "cpu")
    try:
        for first, second in [((), ()), ((3, 1), (4,)), ((1,), (1000,)), ((0,), ())]:
            got = worker.send(RunPoints(kernel, [np.full(first, 2.0), np.full(second, float(x))]), 60).sound()
            assert got.shape == np.broadcast_shapes(first, second)
            np.testing.assert_allclose(got, want, rtol=1e-12)
    finally:
        worker.close()


@pytest.mark.slow
def test_iree_names_its_front_end_and_compiles_once(project):
    installed("iree-vmvx")
    project.env["CONFORMANCE_IREE_CACHE"] = str(modules := project.root / "modules")
    written = []
    for _ in range(2):
        project.run("run --op log --backend iree-vmvx --dtype float32 --check values --jobs 1")
        written.append({path.name: os.stat(path).st_ino for path in modules.iterdir()})
    assert written[0]
    assert written[0] == written[1]
    assert "jax (front end)" in project.results()["environment"]["backends"]["iree-vmvx"]["versions"]


def test_tables_name_only_shipped_ops_and_conventions():
    specs = load_specs()
    conventions = {edge.convention for spec in specs for edge in spec.edges}
    for backend in map(load_backend, FRAMEWORKS):
        assert set(backend.bindings) <= {spec.op for spec in specs}
        assert set(backend.conventions) <= conventions


@pytest.mark.parametrize("name", FRAMEWORKS)
def test_every_shipped_function_can_be_quoted_and_is_no_text(name):
    backend = load_backend(name)
    rows = [*without(backend.bindings).values(), *backend.samplers.values()]
    fields = [getattr(row, field, None) for row in rows for field in ("function", "refuses", "unseeded", "set_seed")]
    functions = [each for each in (*fields, backend.pullback, backend.pushforward) if each]
    assert all(re.fullmatch(r"[\w.]+", each) for each in functions if isinstance(each, str))
    assert pickle.loads(pickle.dumps(functions)) == functions
    for device, dtype in itertools.product(backend.devices, ALL):
        script = backend.script(device, dtype)
        for function in functions:
            definition = bound_to("f", source_of(function, script.setup))
            program = "\n".join([NUMPY_IMPORT, script.setup, "args = []", definition, script.call])
            assert not undefined_names(program), program


def test_describing_the_adapters_needs_only_numpy(project):
    program = """
import sys, numpy
before = {name.partition(".")[0] for name in sys.modules}
from conformance.backends.adapters import iree, jax, paddle, scipy, tensorflow, torch
for adapter in iree.Iree, jax.Jax, paddle.PaddleStatic, scipy.SciPy, tensorflow.TensorFlowXla, torch.TorchCompile:
    adapter().script("cpu", "bfloat16")
print(*{name.partition(".")[0] for name in sys.modules} - before)
"""
    assert set(project.python("-c", program).split()) - sys.stdlib_module_names - {"__mp_main__"} == {"conformance"}


def test_without_takes_dtypes_and_then_ops_out():
    table = {"log": "f", "cos": Binding("g", ("float32",), orders="scalar"), "exp": "h"}
    assert without(table, (["float32"], "log cos"), (ALL[:2], "log")) == {
        "log": Binding("f", ("float64",)),
        "exp": Binding("h"),
    }
