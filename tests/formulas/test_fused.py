"""Real fused kernels: each formula passes eagerly and compiled, and its mutants fail."""

import numpy as np
import pytest

import conformance

pytestmark = pytest.mark.slow
torch = pytest.importorskip("torch")
FUSED = pytest.importorskip("fused_kernels").FUSED
each_formula = pytest.mark.parametrize("name", FUSED)


def check(kernel, name, dtype, **options):
    own = FUSED[name]
    options |= {"formula": own.formula, "shapes": own.shapes, "range": own.ranges}
    return conformance.check(kernel, dtype=dtype, framework="torch", **options)


@each_formula
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_a_formula_passes_and_its_mutants_fail(name, dtype):
    check(FUSED[name].formula, name, dtype).assert_passed()
    for mutant in FUSED[name].mutants:
        findings = check(mutant, name, dtype).findings
        assert findings and all(each.lead.cause != "raised" and "explain" not in each.title for each in findings)


@each_formula
def test_it_passes_compiled(name):
    compiled = torch.compile(FUSED[name].formula, dynamic=False)
    for dtype in ("float32", "bfloat16"):
        check(compiled, name, dtype, checks="values").assert_passed()


def test_a_module_is_a_formula_and_a_kernel():
    torch.manual_seed(0)
    nn = torch.nn
    block = nn.Sequential(nn.LayerNorm(16), nn.Linear(16, 32), nn.GELU(), nn.Dropout(), nn.Linear(32, 4)).eval()
    for dtype in ("float32", "bfloat16"):
        conformance.check(block, formula=block, shapes=(5, 16), dtype=dtype).assert_passed()
    assert next(block.parameters()).dtype == torch.float32
    assert not conformance.check(block[1:], formula=block, shapes=(5, 16))


def test_a_numpy_kernel_meets_a_torch_formula():
    def kernel(x, w):
        return np.tanh(x @ w)

    assert conformance.check(kernel, formula=lambda x, w: torch.tanh(x @ w), shapes=[(4, 8), (8, 3)])


def test_a_backward_of_the_formulas_own_is_not_second_guessed():
    class StraightThrough(torch.autograd.Function):
        forward = staticmethod(lambda ctx, x: x.round())
        backward = staticmethod(lambda ctx, gradient: gradient)

    def formula(x):
        return StraightThrough.apply(x) * x

    result = conformance.check(formula, formula=formula, shapes=(4, 8), framework="torch")
    assert result and any("backward of its own" in line for line in result.not_judged)


def test_one_call_in_mixed_dtypes_with_a_python_number():
    def formula(x, weight, eps):
        return torch.nn.functional.rms_norm(x.float(), [64], weight, eps).to(x.dtype)

    inputs = torch.randn(4, 64, generator=torch.Generator().manual_seed(0)).bfloat16(), torch.linspace(1, 2, 64), 1e-2
    conformance.assert_close(formula(*inputs), formula, *inputs)
    with pytest.raises(AssertionError, match="times the limit"):
        conformance.assert_close(formula(*inputs[:2], 0.2), formula, *inputs)


def test_the_fused_miscompilation_of_jax_is_found_from_its_formula():
    jax = pytest.importorskip("jax")
    formula = jax.vmap(lambda row: ((jax.numpy.eye(3) @ row) ** 2).sum())
    result = conformance.check(
        jax.jit(formula), formula=formula, shapes=(16385, 3), dtype="float64", framework="jax", checks="values"
    )
    assert "1 of 16,385 outputs is wrong" in str(result)
    assert conformance.check(
        formula, formula=formula, shapes=(16385, 3), dtype="float64", framework="jax", checks="values"
    )


def test_gradients_are_checked_under_no_grad():
    def formula(x, w):
        return (x @ w).tanh()

    for mode in (torch.no_grad, torch.inference_mode):
        with mode():
            result = conformance.check(
                lambda x, w: formula(x, w.detach()) + 0 * w.sum(), formula=formula, shapes=[(4, 8), (8, 4)]
            )
        assert [cell.name for cell in result.cells if cell.is_faulty] == ["whole-w"]


def test_a_quantiser_that_truncates_fails_in_float16():
    def quantised(x, rounding=torch.round):
        return rounding(x.float() * 127 / x.float().abs().amax(-1, keepdim=True).clamp(min=1e-5)).to(torch.int8)

    options = {"formula": lambda x: quantised(x), "shapes": (8, 64), "dtype": "float16"}
    assert conformance.check(quantised, **options)
    assert conformance.check(lambda x: quantised(x, torch.trunc), **options).max_ulp == pytest.approx(1)


def test_a_forgotten_upcast_overflows_where_the_formula_does_not():
    def rms_norm(x, wide=torch.float32):
        return (x.to(wide) * torch.rsqrt(x.to(wide).pow(2).mean(-1, keepdim=True) + 1e-6)).to(x.dtype)

    options = {"formula": lambda x: rms_norm(x), "shapes": (4, 64), "dtype": "float16"}
    assert conformance.check(rms_norm, **options)
    assert not conformance.check(lambda x: rms_norm(x, x.dtype), checks="values", **options)
