"""The elementary functions and the activations, against mpmath, the C library and each other."""

import ctypes
import ctypes.util
import math
from fractions import Fraction
from itertools import product

import mpmath as mp
import numpy as np
import pytest
from flint import acb, arb, ctx
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.dtypes.dtype import DTYPES, identical
from conformance.ops.balls import NotAnalytic
from conformance.ops.definition import definition_of
from conformance.oracle.arb import truth_of
from conformance.oracle.settle import Kind

SELU_SCALE, SELU_ALPHA = "1.0507009873554804934193349852946", "1.6732632423543772848170429916717"
GRID = {"min": -6, "max": 6, "num_bits": 8, "narrow_range": False}
quick = settings(max_examples=25, deadline=None, derandomize=True, database=None)


def truth(op, *args, dtype="float64", **attributes):
    fmt = DTYPES[dtype]
    return truth_of(definition_of(op), [fmt.round(arg) for arg in args], fmt, attributes, cached=False)


def formula(op):
    return definition_of(op).formula


# The textbook formulas. Those that cancel have digits to spare at the precision used.
UNARY = {
    **{op: getattr(mp, op) for op in ("exp", "expm1", "log10", "sqrt", "sin", "tan", "sinh", "cosh", "tanh")},
    **{f"arc{op}": getattr(mp, f"a{op}") for op in ("sin", "cos", "tan", "sinh", "cosh", "tanh")},
    "exp2": lambda x: 2**x,
    "log2": lambda x: mp.log(x, 2),
    "rsqrt": lambda x: 1 / mp.sqrt(x),
    "cbrt": lambda x: mp.sign(x) * mp.cbrt(abs(x)),
    "reciprocal": lambda x: 1 / x,
    "sinc": mp.sincpi,
    "expit": lambda x: 1 / (1 + mp.exp(-x)),
    "logit": lambda x: mp.log(x / (1 - x)),
    "log_expit": lambda x: -mp.log(1 + mp.exp(-x)),
    "softplus": lambda x: mp.log(1 + mp.exp(x)),
    "silu": lambda x: x / (1 + mp.exp(-x)),
    "mish": lambda x: x * mp.tanh(mp.log(1 + mp.exp(x))),
    "gelu": lambda x: x * (1 + mp.erf(x / mp.sqrt(2))) / 2,
    "gelu_tanh": lambda x: x * (1 + mp.tanh(mp.sqrt(2 / mp.pi) * (x + mp.mpf("0.044715") * x**3))) / 2,
    "elu": lambda x: x if x > 0 else mp.exp(x) - 1,
    "selu": lambda x: mp.mpf(SELU_SCALE) * (x if x > 0 else mp.mpf(SELU_ALPHA) * (mp.exp(x) - 1)),
    "softsign": lambda x: x / (1 + abs(x)),
}
BINARY = {
    "divide": lambda x, y: x / y,
    "power": mp.power,
    "hypot": mp.hypot,
    "arctan2": mp.atan2,
    "logaddexp": lambda x, y: mp.log(mp.exp(x) + mp.exp(y)),
}
REDUCTIONS = {
    "logsumexp": lambda x: [mp.log(sum(map(mp.exp, x)))],
    "softmax": lambda x: [mp.exp(each) / sum(map(mp.exp, x)) for each in x],
    "log_softmax": lambda x: [each - mp.log(sum(map(mp.exp, x))) for each in x],
}


def assert_close(found, row, output, want):
    if mp.im(want):
        assert np.isnan(found.rounded[row, output])
    else:
        got = mp.mpf(found.text(row, output))
        assert got == want or abs(got - want) <= abs(want) * 1e-19


@pytest.mark.parametrize("op", [*UNARY, *BINARY])
def test_against_mpmath(op):
    rng = np.random.default_rng(0)
    shape = (1 if op in UNARY else 2, 60)
    args = rng.choice([-1, 1], shape) * np.exp(rng.uniform(-6, 2.7, shape))
    found = truth(op, *args)
    with mp.workdps(200):
        for row, point in enumerate(args.T):
            assert_close(found, row, 0, (UNARY | BINARY)[op](*map(mp.mpf, point)))


@pytest.mark.parametrize("op", REDUCTIONS)
def test_reductions_against_mpmath(op):
    vectors = [[0.5, -1, 2], [0, -300, -math.inf], [1000, 1001, 1001], [-1000, -1003, -1200]]
    found = truth(op, vectors)
    with mp.workdps(200):
        for row, vector in enumerate(vectors):
            for output, want in enumerate(REDUCTIONS[op](list(map(mp.mpf, vector)))):
                assert_close(found, row, output, want)


SPECIALS = [side * x for x in (0.0, 5e-324, 0.5, 1, 1.5, 2, 2.5, 3, 2.0**53, 1e308, math.inf) for side in (1, -1)]
C_UNARY = "exp exp2 expm1 log2 log10 sqrt cbrt sin tan sinh cosh tanh floor trunc rint"
C_INVERSES = "arcsin arccos arctan arcsinh arccosh arctanh"
C_BINARY = "power hypot arctan2 fmod"


@pytest.mark.parametrize("op", f"{C_UNARY} {C_INVERSES} {C_BINARY}".split())
def test_special_values_are_those_of_c(op):
    if not (library := ctypes.util.find_library("m")):
        pytest.skip("no C math library was found")
    arity = 2 if op in C_BINARY.split() else 1
    function = getattr(ctypes.CDLL(library), op.replace("arc", "a").replace("power", "pow"))
    function.restype, function.argtypes = ctypes.c_double, [ctypes.c_double] * arity
    points = list(product([*SPECIALS, math.nan], repeat=arity))
    want, got = np.array([function(*point) for point in points]), truth(op, *np.array(points).T).rounded[:, 0]
    np.testing.assert_allclose(got, want, rtol=1e-15, atol=0)
    assert identical(got, want)[want == 0].all()


@pytest.mark.parametrize("op", ["divide", "maximum", "minimum"])
def test_exact_ops_against_numpy(op):
    x, y = np.array(list(product([*SPECIALS, math.nan], repeat=2))).T
    found = truth(op, x, y)
    with np.errstate(all="ignore"):
        agrees = identical(found.rounded[:, 0], getattr(np, op)(x, y))
    assert (agrees | ((found.kind[:, 0] == Kind.ANY_ZERO) & (x == 0) & (y == 0))).all()


IDENTITIES = {
    "exp2 of log2": lambda x: (formula("exp2")(formula("log2")(abs(x))), abs(x)),
    "logit of expit": lambda x: (formula("logit")(formula("expit")(x)), x),
    "arcsinh of sinh": lambda x: (formula("arcsinh")(formula("sinh")(x)), x),
    "tan of arctan": lambda x: (formula("tan")(formula("arctan")(x)), x),
    "cube of cbrt": lambda x: (formula("power")(formula("cbrt")(x), arb(3)), x),
    "polar form": lambda x: (formula("hypot")(x, arb(-2)) * formula("sin")(formula("arctan2")(x, arb(-2))), x),
    "softplus": lambda x: (formula("softplus")(x), formula("logaddexp")(x, arb(0))),
    "softmax": lambda x: (formula("softmax")([x, arb(0)])[0], formula("expit")(x)),
    "log_softmax": lambda x: (formula("log_softmax")([x, arb(0)])[0], formula("log_expit")(x)),
    **{op: lambda x, op=op: (formula(op)(x) - formula(op)(-x), x) for op in ("gelu", "gelu_tanh", "silu")},
}


@pytest.mark.parametrize("name", IDENTITIES)
@quick
@given(size=st.floats(1e-20, 100), side=st.sampled_from([-1, 1]))
def test_identities(name, size, side):
    with ctx.workprec(400):
        left, right = IDENTITIES[name](arb(side * size))
        assert abs(left - right) < abs(right) * 2.0**-100


@pytest.mark.parametrize("op", sorted(UNARY.keys() - {"sin", "tan", "sinc"}))
def test_wide_boxes_bound_the_op_out_to_the_tails(op):
    for x in (side * size for size in (1e-300, 1e-8, 0.3, 0.8, 1.3, 5, 20, 600, 1e30, 1e300) for side in (1, -1)):
        if definition_of(op).rule(x) is not None:
            continue
        with ctx.workprec(128):
            radius = arb(abs(x)) / 50
            box = formula(op)(acb(arb(x, radius), arb(0, radius)))
            ends = [formula(op)(arb(x * factor)) for factor in (0.981, 1.019)]
            if not all(1e-305 < abs(end) < 1e305 for end in ends):
                continue
            assert box.is_finite() and all(box.overlaps(acb(end)) for end in ends), x
            assert box.abs_upper() < 1e4 * max(end.abs_upper() for end in ends), x


@pytest.mark.parametrize(
    ("op", "x", "radius"),
    [
        *((op, 0.01, 0.1) for op in ("sqrt", "rsqrt", "cbrt", "logit", "elu", "selu", "softsign", "sign", "floor")),
        *((op, 0.99, 0.1) for op in ("arcsin", "arccos", "arctanh", "logit", "trunc")),
        *((op, 0.01, 4) for op in ("arctan", "arcsinh", "softplus", "expit", "tanh", "mish")),
        ("arccosh", 1.01, 0.1),
        ("rint", 1.49, 0.1),
    ],
)
def test_a_box_over_a_singularity_has_no_bound(op, x, radius):
    try:
        assert not formula(op)(acb(arb(x, radius), arb(0, radius))).is_finite()
    except NotAnalytic:
        return


@pytest.mark.parametrize(
    ("op", "dtype", "x", "want"),
    [
        ("log_softmax", "float32", [0, -100], "-100"),
        ("logit", "float32", 0.6340786814689636, "0.54975471640099488025"),
    ],
)
def test_values_from_public_reports(op, dtype, x, want):
    found = truth(op, [x], dtype=dtype)
    assert abs(Fraction(found.text(0, found.kind.shape[1] - 1)) / Fraction(want) - 1) < 1e-19


def test_gelu_at_the_infinities():
    assert truth("gelu", [math.inf, -math.inf]).rounded[:, 0].tolist() == [math.inf, 0]


def test_a_result_on_a_tie_rounds_to_even():
    assert truth("exp2", [-25], dtype="float16").rounded[0, 0] == 0
    assert truth("power", [3], [7], dtype="float16").rounded[0, 0] == 2188


def test_fake_quant_nudges_the_range():
    found = truth("fake_quant", [-7, -0.123, 0.01, 4.3, math.inf], **GRID)
    assert found.rounded[:, 0].tolist() == [count * 12 / 255 for count in (-128, -3, 0, 91, 127)]
    shifted = truth("fake_quant", [-1, 9], **GRID | {"min": 1, "max": 5, "narrow_range": True})
    assert shifted.rounded[:, 0].tolist() == [0, 4]


def test_fake_quant_leaves_ties_undecided():
    tie = 6 / 255
    kinds = truth("fake_quant", [tie, tie + 1e-6, tie + 1e-4], dtype="float32", **GRID).kind[:, 0]
    assert kinds.tolist() == [Kind.UNDECIDED, Kind.UNDECIDED, Kind.VALUE]
