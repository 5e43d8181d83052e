"""The gamma family, against identities and against mpmath."""

import math

import mpmath
import numpy as np
import pytest
from flint import acb, arb, ctx
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from conformance.dtypes.dtype import FLOAT64
from conformance.ops.definition import definition_of
from conformance.oracle.arb import truth_of
from conformance.oracle.settle import Kind

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)
fractions = st.floats(-60, 60).filter(lambda x: abs(x - round(x)) > 1e-9)
shares = st.floats(1e-9, 1 - 1e-9)


def magnitudes(low, high):
    return st.floats(low, high).map(lambda exponent: 10.0**exponent)


@pytest.fixture(autouse=True, scope="module")
def _precision():
    with ctx.workprec(256):
        yield


def ball(op, *args):
    return definition_of(op).formula(*map(arb, args))


def agree(left, right, bits=80):
    return left.overlaps(right) and min(left.rel_accuracy_bits(), right.rel_accuracy_bits()) > bits


def truth(op, *args):
    return truth_of(definition_of(op), [np.array([float(arg)]) for arg in args], FLOAT64, cached=False)


@quick
@given(fractions)
def test_gamma_and_its_relatives(x):
    assert agree(ball("gamma", x), ball("gammasgn", x) * ball("gammaln", x).exp())
    assert agree(ball("factorial", x), x * ball("gamma", x))
    assert agree(ball("digamma", arb(x) + 1), ball("digamma", x) + 1 / arb(x))


@quick
@given(fractions, fractions)
def test_beta_and_poch(a, b):
    assume(a + b != round(a + b))
    assert agree(ball("beta", a, b) * ball("poch", a, b), ball("gamma", b))
    assert agree(ball("betaln", a, b), ball("gammaln", a) + ball("gammaln", b) - ball("gammaln", arb(a) + b))


@quick
@given(magnitudes(-5, 5), magnitudes(-5, 9), st.floats(-8, 8))
def test_betainc_recurrence_around_the_mean(a, b, deviations):
    mean = a / (a + b)
    x = mean + deviations * math.sqrt(mean * (1 - mean) / (a + b + 1))
    assume(0 < x < 1)
    step = arb(x) ** a * (1 - arb(x)) ** b / (a * ball("beta", a, b))
    assert agree(ball("betainc", a, b, x), ball("betainc", arb(a) + 1, b, x) + step)


@quick
@given(magnitudes(-3, 9), magnitudes(-12, -1))
def test_betainc_is_a_power_where_b_is_one(a, y):
    assume(a * y < 700)
    assert agree(ball("betainc", a, 1, 1 - y), arb(1 - y) ** a)


@quick
@given(fractions, fractions, st.floats(-100, 100))
def test_kummer_transformation(a, b, x):
    assert agree(ball("hyp1f1", a, b, x), arb(x).exp() * ball("hyp1f1", arb(b) - a, b, -x), bits=30)


@quick
@given(magnitudes(-3, 5), st.floats(-12, 40))
def test_random_gamma_grad_is_the_slope_of_gammaincc_over_the_density(a, deviations):
    x = a * math.exp(deviations / math.sqrt(a + 30))
    with ctx.workprec(600):
        op, side = ("gammaincc", 1) if x > a else ("gammainc", -1)
        step = arb(2) ** -100
        slope = side * (ball(op, a + step, x) - ball(op, a - step, x)) / (2 * step)
        density = ((arb(a) - 1) * arb(x).log() - x - arb(a).lgamma()).exp()
    assert agree(ball("random_gamma_grad", a, x), slope / density * arb(1, 2.0**-150))


def draw_slope(a, x):
    density = x ** (a - 1) * mpmath.exp(-x) / mpmath.gamma(a)
    return mpmath.diff(lambda shape: mpmath.gammainc(shape, x, regularized=True), a) / density


ROUTES = {
    "gamma": (mpmath.gamma, [(-30, 30)]),
    "gammaln": (lambda x: mpmath.log(abs(mpmath.gamma(x))), [(-30, 30)]),
    "gammasgn": (lambda x: mpmath.sign(mpmath.gamma(x)), [(-30, 30)]),
    "digamma": (mpmath.digamma, [(-30, 30)]),
    "factorial": (mpmath.factorial, [(-30, 30)]),
    "beta": (mpmath.beta, [(-30, 30)] * 2),
    "betaln": (lambda a, b: mpmath.log(abs(mpmath.beta(a, b))), [(-30, 30)] * 2),
    "poch": (mpmath.rf, [(-30, 30)] * 2),
    "betainc": (lambda a, b, x: mpmath.betainc(a, b, 0, x, regularized=True), [(0, 200), (0, 10), (0, 1)]),
    "hyp1f1": (mpmath.hyp1f1, [(-30, 30)] * 3),
    "random_gamma_grad": (draw_slope, [(0, 60), (0, 150)]),
}


@pytest.mark.parametrize("op", ROUTES)
def test_against_mpmath(op):
    route, ranges = ROUTES[op]
    rng = np.random.default_rng(0)
    args = [rng.uniform(low, high, 25) for low, high in ranges]
    with mpmath.workdps(120):
        want = [float(route(*map(mpmath.mpf, point))) for point in zip(*args, strict=True)]
    assert truth_of(definition_of(op), args, FLOAT64, cached=False).rounded[:, 0].tolist() == want


def test_bernoulli_numbers():
    want = [p / q for p, q in map(mpmath.bernfrac, range(51))]
    assert truth("bernoulli", 50).rounded[0].tolist() == want


@pytest.mark.parametrize(
    ("op", "args", "want"),
    [
        ("beta", (1e300, 0.5), 1.772453850905516e-150),
        ("beta", (-0.5, 0.5), 0),
        ("beta", (math.inf, -0.5), -math.inf),
        ("poch", (-3, 2), 6),
        ("poch", (-3, 3), -6),
        ("poch", (-3, 4), 0),
        ("poch", (-3, -1), -0.25),
        ("poch", (-100, 100), float(math.factorial(100))),
        ("poch", (1e300, 0.5), 1e150),
        ("random_gamma_grad", (3, 2), 0.856571422097807),
    ],
)
def test_points_that_rounded_arguments_would_spoil(op, args, want):
    assert truth(op, *args).rounded[0, 0] == pytest.approx(want, rel=1e-15, abs=0)


@pytest.mark.slow
@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("b", [-2.5, -1.5, -0.25, 0.5, 2])
def test_hyp1f1_at_infinity_continues_huge_arguments(b, side):
    for a in (-3, -2, -2.5, -1.5, 0, 2, 2.5):
        far, limit = (truth("hyp1f1", a, b, side * x).rounded[0, 0] for x in (1e300, math.inf))
        assert far == limit, a


def test_a_pole_over_a_pole_is_undecided():
    for op, *args in [("beta", -3, 2), ("betaln", -3, -2), ("hyp1f1", -2, -3, 1), ("betainc", 0, 0, 0.5)]:
        assert truth(op, *args).kind[0, 0] == Kind.UNDECIDED


@pytest.mark.parametrize("op", ["gamma", "gammaln", "digamma", "factorial"])
@pytest.mark.parametrize("x", [1e-200, -1e-200, 0.3, 1.5, 4.5, 30, -1.5, -6.5])
def test_wide_boxes_have_bounds_of_the_right_size(op, x):
    box = definition_of(op).formula(acb(arb(x, abs(x) / 50), arb(0, abs(x) / 50)))
    assert all(box.contains(ball(op, x * factor)) for factor in (0.981, 1, 1.019))
    assert box.abs_upper() < 100 * (abs(ball(op, x)) + 1)


@pytest.mark.parametrize("args", [(-1, 3, 3), (-2, 3, 2), (0.5, -0.5, 0.5), (4, 3, -3)])
def test_rational_zeros_of_hyp1f1_are_exact(args):
    assert truth("hyp1f1", *args).kind[0, 0] == Kind.ANY_ZERO
