import mpmath
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.dtypes.dtype import FLOAT64
from conformance.ops.definition import definition_of
from conformance.oracle.arb import truth_of
from conformance.oracle.derivative import derivative_of
from conformance.oracle.settle import Kind


def derivative(op, positions, *point):
    args = [np.array([value], float) for value in point]
    return truth_of(derivative_of(definition_of(op), positions), args, FLOAT64, cached=False)


def value(op, *point):
    return truth_of(definition_of(op), [np.array([x], float) for x in point], FLOAT64, cached=False).rounded.item()


def test_the_gradient_lost_in_a_tail():
    assert derivative("expm1", (0,), -40).text(0) == "4.2483542552915889953e-18"


@settings(max_examples=12)
@given(st.floats(1e-300, 1e300))
def test_derivatives_are_other_ops_at_every_scale(x):
    assert derivative("sin", (0,), x).rounded == value("cos", x)
    assert derivative("cos", (0,), x).rounded == -value("sin", x)
    assert derivative("log", (0,), x).rounded == 1 / x
    assert derivative("gammaln", (0,), x).rounded == value("digamma", x)
    assert derivative("gammaln", (0, 0), x).rounded == value("polygamma", 1, x)


@pytest.mark.parametrize(
    ("op", "function", "point"),
    [
        ("gammainc", lambda a, x: mpmath.gammainc(a, 0, x, regularized=True), (3.5, 2.25)),
        ("gammainc", lambda a, x: mpmath.gammainc(a, 0, x, regularized=True), (5000, 5000)),
        ("zeta", mpmath.zeta, (2.5, 0.75)),
        ("power", mpmath.power, (1.5, -3.25)),
        ("betaln", lambda a, b: mpmath.log(mpmath.beta(a, b)), (0.5, 40)),
    ],
)
@pytest.mark.parametrize("positions", [(0,), (1,), (0, 0), (0, 1)])
def test_against_numerical_differentiation(op, function, point, positions):
    with mpmath.workdps(40):
        want = mpmath.diff(function, point, (positions.count(0), positions.count(1)))
    assert derivative(op, positions, *point).rounded.item() == pytest.approx(float(want), rel=1e-15)


@pytest.mark.parametrize(
    ("op", "point"), [("abs", (0,)), ("maximum", (2, 2)), ("sqrt", (0,)), ("log", (-1,)), ("mod", (6, 3))]
)
def test_kinks_and_ends_have_no_derivative(op, point):
    assert derivative(op, (0,), *point).kind == Kind.UNDECIDED
