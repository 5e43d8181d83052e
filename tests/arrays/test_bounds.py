"""The truth is that of exact arithmetic, and its bound holds whatever order a kernel takes."""

from fractions import Fraction

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from conformance.dtypes.dtype import DTYPES, FLOAT32, FLOAT64
from conformance.judge.arrays.acceptance import ArrayAcceptance
from conformance.judge.arrays.scoring import score_arrays
from conformance.ops.arrays import proved
from conformance.ops.arrays.definition import array_definition_of
from conformance.ops.arrays.latitude import Latitude, working_type

ROWS = arrays(np.float32, st.integers(1, 24), elements=st.floats(-1024, 1024, width=32, allow_subnormal=False))
MODERATE = arrays(np.float64, st.integers(2, 6), elements=st.floats(-30, 30), unique=True)


def exact(value):
    return mpmath.mpf(float(value)) + mpmath.mpf(float(value - type(value)(float(value))))


@given(ROWS, st.randoms())
def test_every_tree_of_additions_is_accepted(row, random):
    parts = list(row)
    while len(parts) > 1:
        parts.append(parts.pop(random.randrange(len(parts))) + parts.pop(random.randrange(len(parts))))
    truth = array_definition_of("sum").evaluate([row], {}, Latitude.of(FLOAT32, FLOAT32))
    assert not score_arrays(np.array(parts[0]), ArrayAcceptance(truth.mid, truth.error, FLOAT32)).worst_wrong
    own = array_definition_of("sum").evaluate([row], {}, Latitude(np.float64))
    assert abs(Fraction(float(own.mid)) - sum(map(Fraction, row.tolist()))) <= Fraction(float(own.error))


def _variance(x):
    return sum((each - sum(x) / len(x)) ** 2 for each in x) / len(x)


def _log_of_the_sum(x):
    return mpmath.log(sum(map(mpmath.exp, x)))


LAST_OUTPUTS = {
    "mean": lambda x: sum(x) / len(x),
    "cumsum": sum,
    "prod": mpmath.fprod,
    "cumprod": mpmath.fprod,
    "var": _variance,
    "std": lambda x: mpmath.sqrt(_variance(x)),
    "norm": mpmath.norm,
    "softmax": lambda x: mpmath.exp(x[-1] - _log_of_the_sum(x)),
    "log_softmax": lambda x: x[-1] - _log_of_the_sum(x),
    "logsumexp": _log_of_the_sum,
    "logcumsumexp": _log_of_the_sum,
}


@pytest.mark.parametrize("op", LAST_OUTPUTS)
@given(MODERATE)
def test_the_oracles_own_error_holds_the_truth(op, row):
    row = row[np.abs(row) > 1e-30] if (np.abs(row) > 1e-30).any() else np.ones(1)
    truth = array_definition_of(op).evaluate([row], {}, Latitude(working_type(FLOAT64)))
    with mpmath.workprec(300):
        error = abs(exact(truth.mid.flat[-1]) - LAST_OUTPUTS[op](list(map(mpmath.mpf, row))))
        assert error <= float(np.broadcast_to(truth.error, truth.shape).flat[-1])


@pytest.mark.parametrize("kind", [np.float64, np.longdouble])
@given(st.floats(-700, 700))
def test_exp_is_within_its_stated_error(kind, x):
    with mpmath.workprec(300):
        error = abs(exact(proved.exp(np.array([x], kind))[0]) / mpmath.exp(x) - 1)
    assert error <= proved.EXP_OPERATIONS * Latitude(kind).own or x < -650  # `exact` underflows there


SHAPES = {
    **{op: [(2, 5)] for op in [*LAST_OUTPUTS, "sum", "max", "min"]},
    "dot": [(4,), (4,)],
    "matmul": [(2, 3, 4), (4, 2)],
    "conv2d": [(2, 2, 4, 5), (3, 2, 3, 2)],
    "layer_norm": [(2, 5), (5,), (5,)],
    "rms_norm": [(2, 5), (5,)],
    "attention": [(2, 3, 4), (2, 5, 4), (2, 5, 2)],
}
KEYWORDS = {"conv2d": {"stride": 2, "padding": 1}, "attention": {"causal": True}, "var": {"axis": 0}}


@pytest.mark.parametrize("op", SHAPES)
def test_a_gradient_is_the_slope_of_the_value(op):
    rng, definition, latitude = np.random.default_rng(0), array_definition_of(op), Latitude(np.float64)
    args, keywords = [rng.normal(size=shape) for shape in SHAPES[op]], KEYWORDS.get(op, {})
    for position, arg in enumerate(args):
        shape, gradient = definition.differentiated(args, keywords, latitude, position)
        incoming, step = rng.normal(size=shape), 1e-6 * rng.normal(size=arg.shape)
        ends = [
            definition.evaluate([*args[:position], arg + sign * step, *args[position + 1 :]], keywords, latitude).mid
            for sign in (1, -1)
        ]
        slope = (incoming * (ends[0] - ends[1])).sum() / 2
        assert (gradient(np.asarray(incoming)).mid * step).sum() == pytest.approx(slope, rel=1e-5)


@pytest.mark.parametrize(
    ("dtype", "truth", "radius", "right", "wrong"),
    [
        ("float32", 3.0, 0.0, [3.0], [3.0000002, 2.9999998, np.nan]),
        ("bfloat16", 257.0, 0.0, [256, 258], [255, 260]),
        ("float16", 65510.0, 0.0, [65504, np.inf], [65472]),
        ("float16", 1e6, 1.0, [np.inf], [65504, np.nan]),
        ("float32", 0.0, 0.0, [0.0, -0.0], [1e-45]),
        ("float32", np.nan, 0.0, [np.nan], [0.0, np.inf]),
        ("float64", -np.inf, 0.0, [-np.inf], [np.inf, np.nan, -1e308]),
    ],
)
def test_the_last_rounding_may_go_either_way_and_no_further(dtype, truth, radius, right, wrong):
    got = np.array([*right, *wrong]).astype(DTYPES[dtype].numpy)
    scores = score_arrays(got, ArrayAcceptance(np.full(len(got), truth), radius, DTYPES[dtype]))
    assert scores.wrong.tolist() == [False] * len(right) + [True] * len(wrong)


def test_a_bound_that_says_nothing_passes_nothing():
    scores = score_arrays(np.float32([1, 1, 1, 9]), ArrayAcceptance(np.ones(4), np.array([0, 2, np.inf, 2]), FLOAT32))
    assert (scores.unjudged, scores.wrong.tolist()) == (2, [False, False, False, True])
