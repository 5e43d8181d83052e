"""`check(formula=)`, `assert_close` and `register`, on formulas in NumPy."""

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import conformance
from conformance.ops.definition import definition_of
from conformance.oracle.ranges import range_of

SHAPES = [(8, 256), (256, 16)]


def layer(x, w):
    return np.tanh(x @ w)


def with_bits(x, bits):
    fraction, exponent = np.frexp(x)
    return np.ldexp(np.rint(fraction * 2**bits) / 2**bits, exponent)


def narrow_sums(x, w):
    total = 0
    for start in range(0, len(w), 24):
        total = with_bits(total + x[:, start : start + 24] @ w[start : start + 24], 8)
    return np.tanh(total)


def two_layers(x, w, cut=lambda each: each):
    return cut(np.tanh(cut(x) @ cut(w))) @ cut(w.T)


def test_more_precision_and_another_order_pass():
    for kernel in (
        lambda x, w: layer(x.astype(float), w.astype(float)).astype(x.dtype),
        lambda x, w: np.tanh(np.cumsum(x[:, ::-1, None] * w[::-1], 1)[:, -1]),
    ):
        assert conformance.check(kernel, formula=layer, shapes=SHAPES)
    assert conformance.check(layer, formula=lambda x, w: layer(x.astype(float), w.astype(float)), shapes=SHAPES)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float64"])
def test_other_dtypes(dtype):
    assert conformance.check(layer, formula=layer, shapes=SHAPES, dtype=dtype)
    wrong = 1 + 16 * float(ml_dtypes.finfo(dtype).eps) * (1000 if dtype == "float64" else 1)
    assert not conformance.check(
        lambda x, w: (layer(x, w) * wrong).astype(dtype), formula=layer, shapes=SHAPES, dtype=dtype
    )


@pytest.mark.parametrize(
    ("kernel", "formula", "words"),
    [
        (lambda x, w: layer(with_bits(x, 11), with_bits(w, 11)), layer, "inputs rounded to TF32"),
        (lambda x, w: layer(with_bits(x, 8), with_bits(w, 8)), layer, "inputs rounded to bfloat16"),
        (lambda x, w: two_layers(x, w, lambda each: with_bits(each, 11)), two_layers, "products in TF32"),
        (narrow_sums, layer, "a bfloat16 accumulator"),
    ],
)
def test_a_simple_change_that_explains_a_failure_is_named(kernel, formula, words):
    assert words in conformance.check(kernel, formula=formula, shapes=SHAPES).findings[0].title


def test_a_wrong_formula_is_not_put_down_to_rounding():
    [finding] = conformance.check(lambda x, w: layer(x * np.float32(1.001), w), formula=layer, shapes=SHAPES).findings
    assert "explain" not in finding.title


def test_a_failure_has_its_smallest_shape():
    [finding] = conformance.check(lambda x, w: layer(x[:, :100], w[:100]), formula=layer, shapes=SHAPES).findings
    assert "for shape (1, 101) with (101, 1)" in finding.title


def test_a_comparison_too_close_to_call_accepts_both_branches():
    def formula(x):
        return np.where((x * 0.1) * 10 > x, x, x + 1)

    for kernel in (lambda x: x + 0, lambda x: x + 1):
        assert not conformance.check(kernel, formula=formula, shapes=(4, 8), range=(3, 4)).findings
    assert conformance.check(lambda x: x + 3, formula=formula, shapes=(4, 8), range=(3, 4)).findings


def test_a_bound_that_says_nothing_is_no_pass():
    def formula(x):
        return (x + 1e9) - 1e9

    result = conformance.check(np.zeros_like, formula=lambda x: formula(x) / 1e3, shapes=(4, 8), range=(-4, 4))
    assert not result.passed and not result.findings and "too wide to say anything" in result.not_judged[0]
    with pytest.raises(AssertionError, match="too wide"):
        conformance.assert_close(np.zeros(3, np.float32), formula, np.float32([1, 2, 3]))


def test_an_overflow_of_the_formulas_own_accuses_no_kernel():
    def naive(x):
        return np.exp(x) / np.exp(x).sum(-1, keepdims=True)

    for kernel in (naive, lambda x: naive(x - x.max(-1, keepdims=True))):
        assert conformance.check(kernel, formula=naive, shapes=(4, 8))


def test_ranges_and_own_inputs_reach_the_kernel():
    seen = []

    def formula(x, rows, scale):
        return np.log(x)[rows] * scale

    def kernel(x, rows, scale):
        seen.append((x.min() >= 0.5, rows.dtype.name, rows.max() < 4, scale.tolist()))
        return formula(x, rows, scale)

    ranges = {"x": (0.5, np.inf), "rows": range(4)}
    assert conformance.check(
        kernel, formula=formula, shapes=[(4, 2), (9,)], range=ranges, inputs={"scale": np.float32([2, 3])}
    )
    assert all(each == (True, "int64", True, [2, 3]) for each in seen)


def test_writes_to_an_array_of_the_formulas_own():
    def interleaved(x):
        out = np.empty_like(x)
        out[:, ::2], out[:, 1::2] = x[:, 1::2] * 3, -x[:, ::2]
        out += 1
        out[:, :2] *= 2
        part = out[1]
        part -= 5
        return out

    assert conformance.check(interleaved, formula=interleaved, shapes=(2, 6))


def test_one_call():
    x, w = (np.random.default_rng(0).normal(0, 0.1, shape).astype(np.float32) for shape in SHAPES)
    conformance.assert_close(layer(x, w), layer, x, w)
    wrong = layer(x, w)
    wrong[2, 3:6] += 1e-3
    with pytest.raises(AssertionError, match=r"(?s)mine.*3 of 128 outputs are wrong, all in \[2, 3:6\]"):
        conformance.assert_close(wrong, layer, x, w, msg="mine")
    conformance.assert_close(wrong, layer, x, w, atol=2e-3)
    for result, words in (
        (wrong[1:], "shape"),
        ((wrong, wrong), "2 results"),
        (wrong * np.nan, "NaN"),
        (layer(x, w).astype(np.float16), "float16, not float32"),
    ):
        with pytest.raises(AssertionError, match=words):
            conformance.assert_close(result, layer, x, w)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "needs shapes="),
        ({"shapes": SHAPES, "range": {"y": (0, 1)}}, "no argument"),
        ({"shapes": SHAPES, "range": {"x": (1, 0)}}, "low, high"),
        ({"shapes": SHAPES, "inputs": {"y": 1}}, "no argument"),
        ({"shapes": [(10**6, 10**6)] * 2}, "GiB of memory"),
        ({"shapes": SHAPES, "op": "matmul"}, "stands in for the op"),
    ],
)
def test_bad_options_are_refused(options, words):
    with pytest.raises(conformance.UsageError, match=words):
        conformance.check(layer, formula=layer, **options)


def test_a_registered_formula_is_gated_and_reported(project):
    plugin = "import conformance, numpy as np\nconformance.register('layer', lambda x, w: (np.tanh(x @ w), x + x), shapes=[(4, 64), (64, 8)], dtypes='float32', bindings={{'scipy': 'lambda x, w: (np.tanh({} @ w), x + x)'}})"
    project.write(
        "pyproject.toml",
        '[tool.conformance]\nplugins = ["my_ops"]\nops = ["layer"]\nbackends = ["scipy", "reference"]\n',
    )
    project.write("my_ops.py", plugin.format("x"))
    project.run("baseline")
    project.write("my_ops.py", plugin.format("x.round(2)"))
    assert "scipy: layer" in project.run("run", status=1)
    project.run("repro")
    assert "FAIL: inaccurate" in project.python(next((project.root / "reports/repro").glob("*.py")), status=1)


@given(
    st.sampled_from(["tanh", "gelu", "sin", "log1p", "erfc"]), st.floats(-0.9, 30), st.floats(0, 0.5), st.floats(-1, 1)
)
def test_a_range_holds_the_function_at_every_point_within_it(op, mid, error, share):
    [value], [radius] = range_of(definition_of(op), [np.array([mid])], [np.array([error])])
    truth = conformance.reference(op, np.clip(mid + share * error * 0.999, mid - error, mid + error))
    assert radius == np.inf or abs(truth - value) <= radius + 4 * np.spacing(abs(truth)) + 1e-15 * (error > 0)
