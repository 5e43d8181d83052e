"""The oracle against values that it did not compute."""

import csv
from collections import defaultdict
from fractions import Fraction

import numpy as np
import pytest
from flint import arb, ctx

from conformance.dtypes.dtype import DTYPES, FLOAT64
from conformance.ops.definition import definition_of, definitions
from conformance.oracle.arb import truth_of
from conformance.oracle.settle import Kind


@pytest.fixture(scope="module")
def boost(vectors):
    rows = defaultdict(list)
    with (vectors / "boost.csv").open() as file:
        for row in csv.DictReader(file):
            args = [float(word) for word in row["args"].split()]
            rows[row["op"]].append(([*args, 1.0] if row["op"] == "zeta" else args, row["value"]))
    return rows


def is_close(text, want, rtol):
    return abs(Fraction(text) - Fraction(want)) <= abs(Fraction(want)) * Fraction(rtol)


def test_boost_tables(boost):
    checked = 0
    for op in boost.keys() & definitions().keys():
        rows = [(args, want) for args, want in boost[op] if op != "zeta" or args[0] > 1]
        truth = truth_of(definition_of(op), tuple(np.array([args for args, _ in rows]).T), FLOAT64, cached=False)
        for index, (args, want) in enumerate(rows):
            assert truth.kind[index, 0] not in (Kind.UNSETTLED, Kind.BEYOND), (op, args)
            assert truth.rounded[index, 0] == float(want), (op, args)
            assert is_close(truth.text(index), want, 1e-19), (op, args)
            checked += 1
    assert checked >= 500


def test_boost_zeta_below_one(boost):
    """The op is the series, and is NaN here. The summation behind it holds for the continuation too."""
    rows = [(args, want) for args, want in boost["zeta"] if args[0] < 1]
    assert rows
    for args, want in rows:
        with ctx.workprec(512):
            assert abs(definition_of("zeta").formula(*map(arb, args)) - arb(want)) <= abs(arb(want)) * 1e-25 + 1e-100


REPORTED = [
    ("log1p", "float64", [-0.4141892], "-0.53475840843205963057"),
    ("polygamma", "float64", [1, -14.5], "9.8029623875060826482"),
    ("gammainc", "float32", [8685113, 8685113], "0.50004512332299765544"),
    ("log", "float32", [1e-38], "-87.498233598728097710"),
    ("mod", "float32", [1e20, 3], "2"),
]


@pytest.mark.parametrize(("op", "dtype", "args", "want"), REPORTED)
def test_values_from_public_reports(op, dtype, args, want):
    fmt = DTYPES[dtype]
    truth = truth_of(definition_of(op), [fmt.round([arg]) for arg in args], fmt, cached=False)
    assert is_close(truth.text(0), want, 1e-19)
