import math
from importlib.util import find_spec

import numpy as np
import pytest
from kernels import banded
from scipy import special

import conformance


def test_a_result_explains_itself():
    result = conformance.check(banded(special.erf, 0.84), "erf", dtype=np.float32)
    assert not result
    assert result.max_ulp == pytest.approx(3e-5 * math.erf(0.84) * 2**24, rel=0.01)
    assert 0.84 <= float(result.worst.args[0]) <= 0.845
    assert all(word in str(result) for word in ("FAILED", "inaccurate", result.worst.want, "16 ULP"))
    assert result.worst.args[0] in repr(result)
    frame = result.to_frame()
    assert (len(frame), frame.max_ulp.max()) == (len(result.cells), result.max_ulp)
    with pytest.raises(AssertionError, match="inaccurate"):
        result.assert_passed()


def test_range_and_tolerance():
    kernel = banded(special.erf, 0.84)
    assert conformance.check(kernel, "erf", range=(-5, 0.8))
    assert not conformance.check(kernel, "erf", range=(0.8441, 0.85))
    assert not conformance.check(kernel, "erf", range={"x": (0.8, 0.9)})
    assert conformance.check(kernel, "erf", tolerance={"rtol": 1e-4})
    assert conformance.check(kernel, "erf", tolerance=1000)


def test_a_backend_by_name_and_an_op_by_alias():
    result = conformance.check("scipy", "ln", dtype="f64")
    assert result.passed
    assert {(cell.op, cell.backend, cell.dtype) for cell in result.cells} == {("log", "scipy", "float64")}
    assert not conformance.check("scipy", "log", dtype="bfloat16").passed


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"dtype": "float8"}, "unknown dtype"),
        ({"framework": "trch"}, "Did you mean 'torch'"),
        ({"range": (2, 1)}, "lower end first"),
        ({"range": {"y": (1, 2)}}, "no argument 'y'"),
        ({"tolerance": {"ulps": 1}}, "Did you mean 'ulp'"),
        ({"checks": ["value"]}, "Did you mean 'values'"),
        ({"samples": 0}, "samples="),
    ],
)
def test_wrong_usage(options, words):
    with pytest.raises(conformance.UsageError, match=words):
        conformance.check(np.log, "log", **options)


def test_reference_rounds_inputs_and_broadcasts():
    got = conformance.reference("gammainc", [[1], [2]], [0.1, 2, 3], dtype="float32")
    assert (got.shape, got.dtype) == ((2, 3), np.float32)
    assert got[0, 0] == np.float32(-math.expm1(-float(np.float32(0.1))))
    assert conformance.reference("log", 2).shape == ()
    assert conformance.reference("fresnel", np.zeros((0, 3))).shape == (0, 3, 2)
    assert conformance.reference("softmax", [[0, 0], [1, 1]]).tolist() == [[0.5, 0.5]] * 2
    assert conformance.reference("fake_quant", 0.9, min=0, max=3, num_bits=2, dtype="f32") == 1
    with pytest.raises(conformance.UsageError, match="cannot settle"):
        conformance.reference("hyp1f1", 1e9, 1, 1)


@pytest.mark.slow
def test_an_op_of_ones_own(project):
    project.write(
        "my_ops.py",
        "import conformance, numpy as np\n"
        "conformance.register('versine', lambda x: 1 - x.cos(), bindings={'scipy': 'lambda x: 1 - np.cos(x)'})\n",
    )
    project.write("pyproject.toml", '[tool.conformance]\nplugins = ["my_ops"]\n')
    output = project.run("run --op versine --backend scipy --backend reference --dtype f64 --samples 200", status=1)
    assert "critical: scipy: versine" in output
    assert any("spurious-zero" in cell.get("causes", {}) for cell in project.results()["cells"])
    assert {cell["verdict"] for cell in project.results()["cells"] if cell["backend"] == "reference"} == {"pass"}
    with pytest.raises(conformance.UsageError, match="shipped op"):
        conformance.register("log", lambda x: x)


@pytest.mark.slow
def test_a_torch_kernel_with_a_wrong_gradient():
    torch = pytest.importorskip("torch")

    def exp_with_slope(factor):
        class Exp(torch.autograd.Function):
            @staticmethod
            def forward(ctx, x):
                ctx.save_for_backward(x)
                return torch.exp(x)

            @staticmethod
            def backward(ctx, incoming):
                return factor(incoming) * torch.exp(ctx.saved_tensors[0])

        return conformance.check(Exp.apply, "exp", framework="torch")

    sound = exp_with_slope(lambda incoming: incoming)
    sound.assert_passed()
    assert {cell.verdict for cell in sound.cells if cell.name.startswith("forward")} == {"unsupported"}
    for factor in (lambda incoming: incoming * 1.01, torch.ones_like):
        assert {cell.check for cell in exp_with_slope(factor).cells if cell.is_news} == {"gradients"}


@pytest.mark.slow
@pytest.mark.parametrize(("framework", "source"), [("jax", "jax.numpy.sin"), ("tensorflow", "tensorflow.sin")])
def test_other_frameworks_callables(project, framework, source):
    if not find_spec(framework):
        pytest.skip(f"{framework} is not installed")
    program = (
        f"import conformance, {framework}\n"
        f"result = conformance.check({source}, 'sin', framework='{framework}', range=(-10, 10), dtype='float64')\n"
        "result.assert_passed()\n"
        "assert any(cell.check == 'gradients' and cell.verdict == 'pass' for cell in result.cells)\n"
    )
    project.python("-c", program)
