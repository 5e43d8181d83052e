import math
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from flint import arb

import conformance
from conformance.dtypes.dtype import DTYPES, FLOAT64
from conformance.ops.definition import Definition, definition_of
from conformance.oracle import process as bounded
from conformance.oracle.arb import truth_of
from conformance.oracle.settle import Kind
from conformance.oracle.terms import terms_of


def truth(formula, fmt=FLOAT64, xs=(1.0,)):
    return truth_of(Definition("made-up", formula, lambda x: None), [np.array(xs)], fmt, cached=False)


def inexact(value):
    """As a formula gives it: a ball whose radius falls with the precision."""
    return lambda x: value() * (x * 3).sqrt() ** 2 / 3


@pytest.mark.parametrize("name", DTYPES)
@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("distance", [80, 180, 1000])
def test_values_next_to_a_tie_are_rounded_once(name, side, distance):
    fmt = DTYPES[name]
    near_tie = inexact(lambda: 1 + arb(fmt.eps) / 2 + side * arb(2) ** -distance)
    assert truth(near_tie, fmt).rounded == (1 + fmt.eps if side > 0 else 1)
    near_zero = inexact(lambda: arb(fmt.least) / 2 * (1 + side * arb(2) ** -distance))
    assert truth(near_zero, fmt).rounded == (fmt.least if side > 0 else 0)


@pytest.mark.parametrize("name", DTYPES)
def test_overflow_starts_half_a_unit_above_the_largest_float(name):
    fmt = DTYPES[name]

    def threshold():
        return arb(2) ** (fmt.emax + 1) * (1 - arb(fmt.eps) / 4)

    assert truth(inexact(lambda: threshold() * (1 - arb(2) ** -90)), fmt).rounded == fmt.max
    assert truth(lambda x: threshold(), fmt).rounded == math.inf
    assert truth(lambda x: -(arb(10) ** 10**30), fmt).rounded == -math.inf


def test_precision_rises_through_cancellation():
    assert truth(lambda x: x.exp() - 1, xs=[1e-200]).rounded == 1e-200


def test_a_ball_that_never_narrows_is_unsettled():
    assert truth(lambda x: arb(1, 0.5)).kind == Kind.UNSETTLED


def test_a_point_that_takes_too_long_costs_only_itself(monkeypatch):
    monkeypatch.setattr(bounded, "CPU_SECONDS_PER_POINT", 0.2)

    def stalls_at_five(x):
        while x == 5:
            pass
        return x

    found = truth(stalls_at_five, xs=np.arange(1.0, 600))
    assert np.flatnonzero(found.kind == Kind.UNSETTLED).tolist() == [4]
    assert found.rounded[-1] == 599


def test_a_broken_definition_is_named():
    with pytest.raises(bounded.OracleError, match="made-up raised ZeroDivisionError"):
        truth(lambda x: 1 / 0)


def test_the_magnitude_of_terms():
    x = np.array([1.001, 1.5, 100.0])
    assert np.allclose(2 ** terms_of(definition_of("log"), [x], {})[:, 0], [1, 1, 0], rtol=0.01)
    assert np.allclose(2 ** terms_of(definition_of("cos"), [x], {})[:, 0], np.abs(x * np.sin(x)), rtol=0.01)


def test_a_damaged_cache_entry_is_recomputed(tmp_path, monkeypatch):
    monkeypatch.setenv("CONFORMANCE_CACHE", str(tmp_path))
    ask = (definition_of("log"), [np.linspace(1, 2, 50)], FLOAT64)
    want = truth_of(*ask).rounded
    [entry] = (path for path in tmp_path.rglob("*") if path.is_file())
    whole = entry.read_bytes()
    for damaged in (b"", whole[:-15], whole[:40] + bytes([whole[40] ^ 1]) + whole[41:]):
        entry.write_bytes(damaged)
        assert np.array_equal(truth_of(*ask).rounded, want)
        assert entry.read_bytes() == whole


def test_the_cache_follows_a_changed_definition(tmp_path, monkeypatch):
    monkeypatch.setenv("CONFORMANCE_CACHE", str(tmp_path / "cache"))
    shutil.copytree(Path(conformance.__file__).parent, tmp_path / "conformance", ignore=shutil.ignore_patterns("*.pyc"))
    program = (
        "import numpy; from conformance.oracle import arb; from conformance.ops import definition; from conformance.dtypes import dtype;"
        "print(arb.truth_of(definition.definition_of('log'), [numpy.array([2.0])], dtype.FLOAT64).rounded[0, 0])"
    )

    def log_of_two():
        return float(subprocess.check_output([sys.executable, "-B", "-c", program], cwd=tmp_path))

    assert log_of_two() == math.log(2)
    source = tmp_path / "conformance/ops/definitions/real/logarithms.py"
    source.write_text(source.read_text().replace("return x.log()\n", "return -x.log()\n"))
    assert log_of_two() == -math.log(2)
