"""Planted faults become findings: one for each, with its severity, its place and its own witness."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special

import conformance
from conformance.backends.registry import is_installed, load_backend
from conformance.dtypes.dtype import DTYPES
from conformance.results.findings.titles import span_text
from conformance.results.sites import hull, touch


def planted(function, *faults):
    """Each fault is a test of x, and what is made of the right result there."""

    def kernel(x):
        with np.errstate(all="ignore"):
            y = function(wide := x.astype(np.float64))
            for where, change in faults:
                y = np.where(where(wide), change(y), y)
            return y.astype(x.dtype)

    return kernel


def between(low, high):
    return lambda x: (x >= low) & (x <= high)


def check(op, function, *faults, **options):
    return conformance.check(planted(function, *faults), op, **{"checks": ["values", "edges"]} | options)


def gelu(x):
    return np.where(x == -np.inf, 0, x * special.ndtr(x))


@pytest.mark.parametrize(
    ("op", "function", "where", "change", "severity", "words"),
    [
        ("tanh", np.tanh, between(2, 3), lambda y: 0 * y, "critical", "returns 0 for x between 2 and 3"),
        ("tanh", np.tanh, between(2, 3), lambda y: np.nan, "critical", "returns NaN for x between 2 and 3"),
        ("tanh", np.tanh, between(2, 3), lambda y: -y, "critical", "has the wrong sign"),
        ("tanh", np.tanh, between(2, 3), lambda y: y * 1.002, "critical", "as few as 2 correct digits"),
        ("tanh", np.tanh, between(2, 3), lambda y: y * (1 + 2e-5), "major", "is off by up to 33"),
        ("tanh", np.tanh, between(2, 3), lambda y: y * (1 + 6e-7), "minor", "is off by up to 10"),
        ("tanh", np.tanh, between(1e20, 1e30), lambda y: np.nan, "major", "returns NaN for x between 1"),
        ("tanh", np.tanh, between(1e20, 1e30), lambda y: y * (1 + 2e-5), "minor", "is off by"),
        ("tanh", np.tanh, np.isposinf, lambda y: np.nan, "major", "returns NaN at x = inf"),
        ("tanh", np.tanh, np.isnan, lambda y: 1, "major", "instead of NaN at x = NaN"),
        ("tanh", np.tanh, between(0, 0), np.abs, "minor", "returns 0 instead of -0"),
        ("tanh", np.tanh, between(1e-45, 1e-39), lambda y: 0 * y, "minor", "subnormal"),
        ("tanh", np.tanh, between(1e38, 3e38), lambda y: np.nan, "minor", "returns NaN"),
        ("sin", np.sin, between(1e8, 1e12), lambda y: y * 0.99, "minor", "is off by"),
        ("sin", np.sin, between(1e4, 2e4), lambda y: y * 0.9, "major", "is off by up to 10%"),
        ("log", np.log, between(0.9995, 1.0005), lambda y: 7, "critical", "7 instead of 0 at inputs such as x = 1 "),
        ("log", np.log, between(-np.inf, -1e-45), lambda y: np.inf, "minor", "for x between -inf and"),
        ("gelu", gelu, np.isposinf, lambda y: np.nan, "major", "returns NaN"),
        ("erfcx", special.erfcx, np.isposinf, lambda y: np.nan, "minor", "returns NaN"),
        ("gelu", gelu, between(-10, -6), lambda y: 0 * y, "minor", "returns 0"),
        ("gelu", gelu, between(-4, -3), lambda y: 0 * y, "critical", "returns 0"),
        ("ndtr", special.ndtr, between(-8, -6), lambda y: 0 * y, "critical", "returns 0"),
    ],
)
def test_one_fault_is_one_finding(op, function, where, change, severity, words):
    result = check(op, function, (where, change))
    [finding] = result.findings
    assert (finding.severity, finding.owner, finding.new) == (severity, "kernel", True)
    assert words in finding.title
    assert where(np.array(float(finding.witness.args[0])))
    assert set(finding.cells) == {str(cell.id) for cell in result.cells if cell.is_faulty}
    assert str(result).splitlines()[1] == f"{severity}: {finding.title}"


@pytest.mark.parametrize("other", [between(7, 7.5), between(-0.3, -0.25), between(1e20, 1e25), np.isneginf])
def test_unrelated_faults_of_one_cause_are_two_findings(other):
    first = between(2, 3)
    findings = check("tanh", np.tanh, (first, lambda y: np.nan), (other, lambda y: np.nan)).findings
    places = sorted((bool(first(x)), bool(other(x))) for each in findings for x in np.float64([each.witness.args[0]]))
    assert places == [(False, True), (True, False)]


@pytest.mark.parametrize(
    ("lost", "wrong"), [(between(1, 2), between(2, 3)), (between(1, 1.05), between(0.5, 4)), (np.isposinf, np.isneginf)]
)
def test_nan_beside_a_wrong_number_has_its_own_witness(lost, wrong):
    findings = check("tanh", np.tanh, (wrong, lambda y: 0 * y), (lost, lambda y: np.nan)).findings
    assert sorted(each.lead.cause for each in findings) == ["spurious-nan", "spurious-zero"]


def test_wrong_values_are_no_second_finding_of_shapes():
    result = check(
        "tanh",
        np.tanh,
        (between(0.001, 20), lambda y: np.nan),
        (between(-20, -0.001), lambda y: np.nan),
        checks=["values", "shapes"],
    )
    [finding] = result.findings
    assert {each.cell.check for each in finding.sightings} == {"values", "shapes"}


def test_a_fault_that_fades_is_one_finding():
    [finding] = conformance.check(lambda x: np.exp(x) - 1, "expm1", range=(1e-30, 1)).findings
    assert finding.severity == "critical"


def test_near_misses_everywhere_do_not_join_two_faults():
    faults = (between(-10, 10), lambda y: y * (1 + 6e-7)), (between(2, 3), np.negative), (between(7, 8), np.negative)
    assert [each.severity for each in check("tanh", np.tanh, *faults).findings][:2] == ["critical"] * 2


def test_a_special_input_is_not_hidden_by_a_common_one():
    def beta(a, b):
        return np.where((a == np.inf) | (a == 3), np.nan, conformance.reference("beta", a, b, dtype="float32")).astype(
            a.dtype
        )

    findings = conformance.check(beta, "beta", checks="edges").findings
    assert {(each.severity, each.witness.args[0]) for each in findings} >= {("critical", "3.0"), ("major", "inf")}


@pytest.mark.parametrize(("fail_on", "passes"), [("minor", False), ("major", False), ("Critical", True)])
def test_fail_on_changes_the_outcome_and_no_verdict(fail_on, passes):
    result = check("tanh", np.tanh, (between(2, 3), lambda y: y * (1 + 2e-5)), fail_on=fail_on)
    assert (result.passed, len(result.findings)) == (passes, 1)
    assert "fail" in {cell.verdict for cell in result.cells}


def test_a_broken_call_fails_at_any_severity():
    assert not conformance.check(lambda x: np.tanh(x)[..., :1], "tanh", fail_on="critical")
    assert not conformance.check(lambda x: 1 // 0, "tanh", fail_on="critical")
    with pytest.raises(conformance.UsageError, match="major"):
        conformance.check(np.tanh, "tanh", fail_on="majr")


@pytest.mark.parametrize("search", [conformance.sweep, conformance.hunt])
def test_a_search_has_findings_too(search, hunt_clock):
    options = {"seconds": 0.3} if search is conformance.hunt else {}
    result = search(
        planted(np.tanh, (between(2, 3), lambda y: 0 * y)), "tanh", dtype="float16", fail_on="critical", **options
    )
    assert not result
    assert [each.severity for each in result.findings] == ["critical"]


def test_errors_are_given_in_the_terms_of_the_limit():
    flushed = between(-1e-6, 1e-6), lambda y: 0 * y
    result = check("tanh", np.tanh, flushed, tolerance={"rtol": 1e-3, "atol": 1e-5})
    assert "passed, at most 1 relative and 1e-06 absolute error" in str(result)
    result = check("tanh", np.tanh, (between(2, 3), lambda y: y * 1.01), tolerance={"rtol": 1e-3})
    assert "relative error 0.01, absolute error 0.0" in repr(result)


numbers = st.floats(allow_nan=False)
spans = st.tuples(numbers, numbers).map(lambda ends: [tuple(map(repr, sorted(ends)))])


@given(spans, spans)
def test_spans_touch_their_hull_and_each_other_alike(one, other):
    assert touch(one, other) == touch(other, one)
    assert touch(one, hull(one, other))


@given(st.tuples(*[st.floats(-1e300, 1e300)] * 2).map(sorted).filter(lambda ends: ends[0] < ends[1]))
def test_a_title_rounds_outward(ends):
    _, low, _, high = span_text(tuple(map(repr, ends))).split()
    assert float(low) <= ends[0] < ends[1] <= float(high)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("backend", "op", "dtype", "check_name", "x", "severity"),
    [
        ("jax", "erfcx", "float32", "values", 9.197, "critical"),
        ("jax", "i0", "float32", "gradients", 0, "critical"),
        ("torch", "gelu", "float32", "edges", -np.inf, "major"),
        ("torch", "silu", "float32", "edges", -np.inf, "minor"),
        ("jax", "log1p", "float64", "values", -0.414, "major"),
        ("torch", "sqrt", "float64", "values", 2, "minor"),
        ("jax", "gelu_tanh", "float64", "values", -7.3, "minor"),
    ],
)
def test_known_faults_have_their_severity(backend, op, dtype, check_name, x, severity):
    if not is_installed(load_backend(backend)):
        pytest.skip(f"{backend} is not installed")
    findings = conformance.check(backend, op, dtype=dtype, checks=check_name).findings
    if (op, findings) == ("sqrt", []):
        pytest.skip("on this CPU, torch's sqrt is correctly rounded")
    at = [(repr(float(DTYPES[dtype].round(x))),) * 2]
    there = [finding for finding in findings if any(touch(each.site.spans, at) for each in finding.sightings)]
    assert (there[0].severity, there[0].owner) == (severity, backend)
