"""`check` and `reference` on whole arrays: options, arithmetic, gradients and bad input."""

import numpy as np
import pytest
from array_kernels import BF16, F32, FAULTY, halving, softmax, split_k, tf32, truncating_matmul

import conformance

GEMM = [(16, 512), (512, 24)]


def wide_result(a, b):
    return a.astype(F32) @ b.astype(F32)


def test_a_narrow_product_may_have_a_wide_result():
    options = {"dtype": "bfloat16", "shapes": GEMM}
    assert conformance.check(wide_result, "matmul", out_dtype="float32", **options)
    assert conformance.check(wide_result, "matmul", **options).findings[0].lead.cause == "wrong-dtype"
    assert not conformance.check(lambda a, b: split_k(a, b).astype(F32), "matmul", out_dtype="float32", **options)


def test_a_declared_accumulator_or_tf32_passes_and_a_narrower_one_does_not():
    in_float16 = FAULTY["matmul with a float16 accumulator"].function
    assert conformance.check(in_float16, "matmul", dtype="float16", accumulator="fp16", shapes=GEMM)
    assert conformance.check(tf32, "matmul", product_bits=11, shapes=GEMM)
    assert not conformance.check(tf32, "matmul", product_bits=16, shapes=GEMM)
    assert conformance.check(lambda x: x.astype(F32).sum(-1).astype(float), "sum", dtype="f64", accumulator="f32")


def test_a_kernel_gets_only_the_shapes_that_it_supports():
    seen = set()

    def kernel(x):
        seen.add(x.shape)
        assert x.flags.c_contiguous
        return softmax(x)

    result = conformance.check(kernel, "softmax", shapes=[(4, 128), (2, 4096)])
    assert result and seen == {(4, 128), (2, 4096)}
    assert any("not contiguous" in line for line in result.not_judged)
    assert any("single points" in line for line in result.not_judged)


def test_a_wrong_stride_is_caught_under_given_shapes():
    assert not conformance.check(FAULTY["sum that ignores strides"].function, "sum", shapes=(4, 64))


def test_an_axis_is_tried_if_the_kernel_has_one_and_named_if_not():
    assert not conformance.check(lambda x, axis=-1: x.max(-1), "max")
    assert any("no parameter 'axis'" in line for line in conformance.check(lambda x: x.max(-1), "max").not_judged)


@pytest.mark.parametrize(
    ("kernel", "dtype", "seen"),
    [
        (np.matmul, "float32", (24, 24, "nearest")),
        (tf32, "float32", (11, 24, "nearest")),
        (truncating_matmul, "float32", (24, 24, "truncates")),
        (np.matmul, "float64", (53, 53, "nearest")),
        (split_k, "bfloat16", (8, 24, "nearest")),
        (lambda a, b: split_k(a, b, keep=lambda part: part.astype(BF16)), "bfloat16", (8, 8, "nearest")),
    ],
)
def test_the_arithmetic_is_inferred(kernel, dtype, seen):
    found = conformance.check(kernel, "matmul", dtype=dtype, shapes=GEMM, checks="values").arithmetic
    assert (found.product_bits, found.accumulator_bits, found.rounding) == seen


def test_a_finding_says_what_the_hardware_did_and_has_the_smallest_shape():
    result = conformance.check(FAULTY["TF32 for large matrices"].function, "matmul", checks="values")
    [finding] = result.findings
    assert finding.title.endswith("products keep 11 bits, as TF32 does")
    assert finding.witness.details.case == "(128, 128) with (128, 128)"


def test_a_failure_says_where_in_the_output_it_lies():
    result = conformance.check(FAULTY["matmul with a stale tile edge"].function, "matmul", shapes=[(8, 9), (9, 129)])
    assert "8 of 1,032 outputs are wrong, all in [:, 128]" in str(result)
    assert {row[-1] != "0" and not row[:-1].strip("0") for row in result.findings[0].lead.cell.array.failures.rows} == {
        True
    }


def test_a_tolerance_takes_the_place_of_the_bound():
    assert conformance.check(tf32, "matmul", shapes=GEMM, tolerance={"rtol": 0.01, "atol": 0.1})
    assert not conformance.check(np.matmul, "matmul", shapes=GEMM, tolerance="exact")
    assert conformance.check("reference", "matmul", shapes=GEMM, tolerance="exact")


def test_nothing_passes_on_a_bound_that_says_nothing():
    result = conformance.check(
        lambda x: np.zeros(len(x), x.dtype),
        "var",
        dtype="bfloat16",
        accumulator="bfloat16",
        shapes=(4, 4096),
        checks="values",
    )
    assert not result.passed and not result.findings
    assert "too wide to say anything" in result.not_judged[0]


@pytest.mark.parametrize(
    ("op", "options", "words"),
    [
        ("matmul", {"shapes": [(4, 5), (6, 7)]}, "do not fit"),
        ("matmul", {"shapes": [(4, 5)]}, "takes 2 arrays"),
        ("matmul", {"shapes": "4x5"}, "a shape for each argument"),
        ("matmul", {"shapes": [(4, -5), (-5, 4)]}, "a shape for each argument"),
        ("matmul", {"shapes": [(10**6, 8), (8, 10**6)]}, "GiB of memory"),
        ("sum", {"shapes": (10**7, 10**7)}, "GiB of memory"),
        ("conv2d", {"shapes": [(1, 1, 2, 2), (1, 1, 3, 3)]}, "has no result"),
        ("sum", {"accumulator": "float23"}, "float32"),
        ("sum", {"range": (0, 1)}, "takes no range"),
        ("fft", {"out_dtype": "float64"}, "complex"),
        ("erf", {"shapes": (3, 4)}, "for ops of whole arrays"),
    ],
)
def test_bad_options_are_refused(op, options, words):
    with pytest.raises(conformance.UsageError, match=words):
        conformance.check(halving, op, **options)


def test_searches_say_why_they_cannot():
    for search in (conformance.sweep, conformance.hunt):
        with pytest.raises(conformance.UsageError, match="whole arrays"):
            search(halving, "sum")


def test_true_values():
    assert conformance.reference("norm", [1e20, 1, 1], dtype="float32") == F32(1e20)
    assert conformance.reference("cumsum", np.ones(1000), dtype="bfloat16")[-1] == 1000
    assert conformance.reference("mean", np.full((400_000, 3), 125), axis=0, dtype="float32").tolist() == [125] * 3
    assert conformance.reference("rfft", [1, 2, 3, 4]).tolist() == [10, -2 + 2j, -2]
    assert conformance.reference("cross_entropy", [[0, 0]], [1]).tolist() == [np.log(2)]
    with pytest.raises(conformance.UsageError, match="from 0 to 1"):
        conformance.reference("cross_entropy", [[0, 0]], [2])


@pytest.mark.slow
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_whole_gradients(dtype):
    torch = pytest.importorskip("torch")

    def gradients(function, op, **options):
        result = conformance.check(function, op, dtype=dtype, framework="torch", checks="gradients", **options)
        return {cell.name: cell.verdict for cell in result.cells if cell.name.startswith("whole")}

    def first_only(x):
        return torch.logsumexp(torch.cat([x[..., :1], x[..., 1:].detach()], -1), -1)

    def softmax_without_its_sum(x):
        return (x.float().exp() / x.float().exp().sum(-1, keepdim=True).detach()).to(x.dtype)

    def norm_without_its_variance(x, weight):
        return (x * (x.float().pow(2).mean(-1, keepdim=True) + 1e-6).rsqrt().detach() * weight).to(x.dtype)

    def nudged(a, b):
        return a @ (b + (b - b.detach()) / 16)

    assert gradients(lambda x: torch.logsumexp(x, -1), "logsumexp") == {"whole-x": "pass"}
    assert gradients(first_only, "logsumexp") == {"whole-x": "fail"}
    assert gradients(softmax_without_its_sum, "softmax", shapes=(4, 4096)) == {"whole-x": "fail"}
    assert gradients(norm_without_its_variance, "rms_norm", shapes=[(4, 8192), (8192,)])["whole-x"] == "fail"
    assert gradients(nudged, "matmul") == {"whole-a": "pass", "whole-b": "fail"}
    assert gradients(nudged, "matmul", gradient_tolerance={"rtol": 0.1, "atol": 0.01})["whole-b"] == "pass"
    assert set(gradients(lambda a, b: (a @ b).detach(), "matmul").values()) == {"unsupported"}


@pytest.mark.slow
def test_a_gradient_tolerance_holds_at_single_points_too():
    torch = pytest.importorskip("torch")

    def nudged(x):
        return torch.sin(x + (x - x.detach()) / 1000)

    options = {"framework": "torch", "checks": "gradients", "range": (0.1, 1)}
    assert not conformance.check(nudged, "sin", **options)
    assert conformance.check(nudged, "sin", gradient_tolerance={"rtol": 0.01}, **options)
