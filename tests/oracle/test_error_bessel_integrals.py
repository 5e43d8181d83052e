"""The error, Bessel, exponential integral and entropy ops: against mpmath, Arb's own routines and each other."""

import math
from fractions import Fraction

import mpmath as mp
import pytest
from flint import acb, arb, ctx
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.dtypes.dtype import DTYPES
from conformance.ops.definition import definition_of
from conformance.oracle.arb import truth_of

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)
POSITIVE = [1e-9, 0.003, 0.4, 0.97, 1.3, 2.7, 5.9, 6.8, 9.1, 10.9, 12.5, 25.0, 33.0, 47.0, 70.0, 99.0, 131.0, 420.0]
BOTH = POSITIVE + [-x for x in POSITIVE]
UNIT = [1e-20, 1e-4, 0.1, 0.45, 0.7]

ONE_ARGUMENT = {
    "erf": (mp.erf, BOTH),
    "erfc": (mp.erfc, BOTH),
    "erfcx": (lambda x: mp.exp(x * x) * mp.erfc(x), BOTH),
    "ndtr": (mp.ncdf, BOTH),
    "log_ndtr": (lambda x: mp.log(mp.ncdf(x)) if x < 0 else mp.log1p(-mp.ncdf(-x)), BOTH),
    "erfinv": (mp.erfinv, [*UNIT, -0.6]),
    "erfcinv": (lambda y: mp.erfinv(1 - y), [*UNIT, 1.5]),
    "ndtri": (lambda p: mp.sqrt(2) * mp.erfinv(2 * p - 1), UNIT),
    "dawsn": (lambda x: mp.sqrt(mp.pi) / 2 * mp.exp(-x * x) * mp.erfi(x), BOTH),
    "fresnel": (lambda x: (mp.fresnels(x), mp.fresnelc(x)), BOTH),
    "i0": (lambda x: mp.besseli(0, x), BOTH),
    "i1": (lambda x: mp.besseli(1, x), BOTH),
    "i0e": (lambda x: mp.besseli(0, x) * mp.exp(-x * mp.sign(x.real)), BOTH),
    "i1e": (lambda x: mp.besseli(1, x) * mp.exp(-x * mp.sign(x.real)), BOTH),
    "j0": (lambda x: mp.besselj(0, x), BOTH),
    "j1": (lambda x: mp.besselj(1, x), BOTH),
    "y0": (lambda x: mp.bessely(0, x), POSITIVE),
    "y1": (lambda x: mp.bessely(1, x), POSITIVE),
    "k0": (lambda x: mp.besselk(0, x), POSITIVE),
    "k1": (lambda x: mp.besselk(1, x), POSITIVE),
    "k0e": (lambda x: mp.besselk(0, x) * mp.exp(x), POSITIVE),
    "k1e": (lambda x: mp.besselk(1, x) * mp.exp(x), POSITIVE),
    "expi": (mp.ei, BOTH),
    "exp1": (mp.e1, POSITIVE),
    "spence": (lambda x: mp.polylog(2, 1 - x).real, POSITIVE),
    "entr": (lambda x: -x * mp.log(x), POSITIVE),
}
SEVERAL_ARGUMENTS = {
    "expn": (mp.expint, [(n, x) for n in (0, 1, 2, 7, 30, 150, 600) for x in (1e-5, 0.8, 6.0, 40.0, 200.0)]),
    "xlogy": (lambda x, y: x * mp.log(y), [(-3.0, 0.2), (1e-9, 1e30)]),
    "xlog1py": (lambda x, y: x * mp.log1p(y), [(-3.0, -0.9), (2.0, 1e-30)]),
    "rel_entr": (lambda x, y: x * mp.log(x / y), [(1e-200, 1e200), (1.0, 1 + 2**-40)]),
    "kl_div": (lambda x, y: x * mp.log(x / y) - x + y, [(0.3, 7.0), (1.0, 1 + 2**-20)]),
}


def _erfcx(z):
    return (z * z).exp() * z.erfc()


def _ndtr(z):
    return (-z / arb(2).sqrt()).erfc() / 2


def _scaled_k(n, z):
    """Through Tricomi's U: for K itself Arb may turn to quadrature, which takes seconds."""
    return arb.const_sqrt_pi() * (2 * z) ** n * (2 * z).hypgeom_u(n + 0.5, 2 * n + 1)


def _side(z):
    return 1 if z.real > 0 else -1


COMPLEX = {
    "erf": acb.erf,
    "erfc": acb.erfc,
    "erfcx": _erfcx,
    "ndtr": _ndtr,
    "log_ndtr": lambda z: (-_ndtr(-z)).log1p() if z.real > 0 else (_erfcx(-z / arb(2).sqrt()) / 2).log() - z * z / 2,
    "dawsn": lambda z: arb.const_sqrt_pi() / 2 * (-z * z).exp() * z.erfi(),
    "fresnel": lambda z: (z.fresnel_s(), z.fresnel_c()),
    **{f"i{n}": lambda z, n=n: z.bessel_i(n) for n in (0, 1)},
    **{f"i{n}e": lambda z, n=n: z.bessel_i(n) * (-z * _side(z)).exp() for n in (0, 1)},
    **{f"j{n}": lambda z, n=n: z.bessel_j(n) for n in (0, 1)},
    **{f"y{n}": lambda z, n=n: z.bessel_y(n) for n in (0, 1)},
    **{f"k{n}": lambda z, n=n: _scaled_k(n, z) * (-z).exp() for n in (0, 1)},
    **{f"k{n}e": lambda z, n=n: _scaled_k(n, z) for n in (0, 1)},
    "expi": lambda z: z.ei() if z.real > 0 else -(-z).expint(1),
    "exp1": lambda z: z.expint(1),
    "spence": lambda z: (1 - z).polylog(2),
}


def f(op, *args):
    return definition_of(op).formula(*(x if isinstance(x, arb | acb) else arb(x) for x in args))


def parts(answer):
    return answer if isinstance(answer, tuple) else (answer,)


def agree(left, right):
    return left.overlaps(right) and min(left.rel_accuracy_bits(), right.rel_accuracy_bits()) > 80


def box(x):
    return acb(arb(x, abs(x) / 32), arb(0, abs(x) / 32))


@pytest.fixture(autouse=True, scope="module")
def precision():
    with ctx.workprec(256):
        yield


@pytest.mark.parametrize("op", [*ONE_ARGUMENT, *SEVERAL_ARGUMENTS])
def test_values_agree_with_mpmath(op):
    function, points = (ONE_ARGUMENT | SEVERAL_ARGUMENTS)[op]
    for point in map(parts, points):
        with mp.workdps(120 if op == "expn" else 50):
            wanted = [arb(mp.nstr(value, 40)) for value in parts(function(*map(mp.mpf, point)))]
        for got, want in zip(parts(f(op, *point)), wanted, strict=True):
            assert abs(got - want) < abs(want) * 1e-25, point


@pytest.mark.parametrize("op", COMPLEX)
def test_cut_series_hold_the_value_of_arbs_own_routine(op):
    for x in ONE_ARGUMENT[op][1]:
        with ctx.workprec(1024):
            wanted = parts(COMPLEX[op](acb(x)))
        for bits in (128, 256):
            with ctx.workprec(bits):
                assert all(got.overlaps(want.real) for got, want in zip(parts(f(op, x)), wanted, strict=True)), x


@pytest.mark.parametrize("op", ONE_ARGUMENT)
def test_formulas_narrow_far_enough_to_break_ties(op):
    with ctx.workprec(2048):
        for x in ONE_ARGUMENT[op][1][::3]:
            assert all(value.rel_accuracy_bits() > 1300 for value in parts(f(op, x))), x


@pytest.mark.parametrize("op", COMPLEX)
def test_wide_boxes_hold_their_corners_and_keep_the_magnitude(op):
    for x in ONE_ARGUMENT[op][1]:
        corners = [parts(COMPLEX[op](acb(x + side * x / 33, x / 33))) for side in (-1, 1)]
        for enclosure, *values in zip(parts(f(op, box(x))), *corners, strict=True):
            assert enclosure.is_finite(), x
            assert all(enclosure.overlaps(value) for value in values), x
            assert abs(x) > 35 or enclosure.abs_upper() < 1000 * sum(value.abs_upper() for value in values), x


@pytest.mark.parametrize(
    ("op", "forward", "roots"),
    [
        ("erfinv", acb.erf, [1e-9, -0.5, 0.8]),
        ("erfcinv", acb.erfc, [-0.3, 0.1, 3, 20]),
        ("ndtri", _ndtr, [-30, -2, 0.5]),
    ],
)
def test_inverses_enclose_complex_roots(op, forward, roots):
    for x in roots:
        root = acb(x, min(abs(x), 1 / abs(x)) / 64)
        y = forward(root)
        assert f(op, acb(arb(y.real, y.imag.abs_upper()), arb(0, y.imag.abs_upper()))).contains(root), x


@quick
@given(st.floats(1e-6, 600))
def test_wronskians(x):
    assert agree(f("j1", x) * f("y0", x) - f("j0", x) * f("y1", x), 2 / (arb.pi() * x))
    assert agree(f("i0", x) * f("k1", x) + f("i1", x) * f("k0", x), 1 / arb(x))


@quick
@given(st.floats(600, 1e308))
def test_wronskians_of_huge_arguments(x):
    assert agree(f("j1", x) * f("y0", x) - f("j0", x) * f("y1", x), 2 / (arb.pi() * x))
    assert agree(f("i0e", x) * f("k1e", x) + f("i1e", x) * f("k0e", x), 1 / arb(x))


@quick
@given(st.floats(1e-300, 0.99))
def test_inverses_undo_their_functions(y):
    for inverse, forward in [("erfinv", "erf"), ("erfcinv", "erfc"), ("ndtri", "ndtr")]:
        assert agree(f(forward, f(inverse, y)), arb(y))
    assert agree(f("log_ndtr", f("ndtri", y)), arb(y).log())


@quick
@given(st.integers(1, 300), st.floats(1e-6, 600))
def test_exponential_integrals_recur(n, x):
    assert agree(n * f("expn", n + 1, x) + x * f("expn", n, x), arb(-x).exp())


@quick
@given(st.floats(2, 1e300))
def test_spence_inverts(x):
    assert agree(f("spence", x) + f("spence", 1 / arb(x)), -(arb(x).log() ** 2) / 2)


@quick
@given(st.floats(1e-9, 1e9), st.floats(1e-9, 1e9))
def test_entropy_terms_fit_together(x, y):
    assert f("rel_entr", x, y).overlaps(-f("entr", x) - f("xlogy", x, y))
    assert f("xlog1py", x, y).overlaps(f("xlogy", x, 1 + arb(y)))
    assert f("kl_div", x, y) >= 0


@pytest.mark.parametrize(
    ("op", "dtype", "x", "want"),
    [
        ("ndtr", "float64", -9, "1.1285884059538406477e-19"),
        ("i0", "float64", 713, "6.7051282636709966729e307"),
        ("expi", "float32", -1e-10, "-22.448635251787492110"),
    ],
)
def test_values_from_public_reports(op, dtype, x, want):
    fmt = DTYPES[dtype]
    text = truth_of(definition_of(op), [fmt.round([x])], fmt, cached=False).text(0)
    assert abs(Fraction(text) / Fraction(want) - 1) < 1e-19


def test_erfinv_is_nan_outside_its_domain():
    assert math.isnan(definition_of("erfinv").rule(-1.2))
