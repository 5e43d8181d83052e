from dataclasses import replace
from fractions import Fraction
from math import inf, nan

import numpy as np
import pytest
from flint import arb
from hypothesis import given
from hypothesis import strategies as st

from conformance.dtypes.dtype import DTYPES
from conformance.judge.scoring import PASSED, Clause, score
from conformance.ops.definition import Definition, Pole
from conformance.oracle.arb import truth_of
from conformance.results.faults import CAUSES
from conformance.spec.tolerance import Limit

F32 = DTYPES["float32"]


def truth(value, fmt=F32):
    definition = Definition("made-up", lambda x: value() if callable(value) else value, lambda x: None)
    return truth_of(definition, [np.ones(1)], fmt, cached=False)


def judged(got, want, condition=None, **limit):
    enclosure = truth(want) if condition is None else replace(truth(want), terms=np.log2([[condition * want]]))
    scores = score(np.array([[got]]), enclosure, [Clause(Limit(**(limit or {"ulp": 2, "conditioned": True})))])
    return abs(scores.error.item()), None if scores.cause.item() == PASSED else CAUSES[scores.cause.item()]


@pytest.mark.parametrize(
    ("got", "want", "ulp", "cause"),
    [
        (1 + 2**-23, 1.0, 1, None),
        (1 + 2**-23, 1 - 2**-26, 2.25, "inaccurate"),
        (3.0, 1.0, 2**24, "wrong-value"),
        (0.0, 2**-149, 1, None),
        (-0.0, 2**-160, 2**-11, None),
        (0.0, 1.0, 2**23, "spurious-zero"),
        (0.0, -0.0, inf, "sign-of-zero"),
        (-0.0, arb(0), 0, None),
        (2**-149, 0.0, inf, "wrong-value"),
        (nan, 1.0, inf, "spurious-nan"),
        (nan, inf, inf, "spurious-nan"),
        (inf, nan, inf, "missing-nan"),
        (nan, nan, 0, None),
        (-inf, inf, inf, "wrong-value"),
        (F32.max, inf, inf, "wrong-value"),
        (inf, 1e38, inf, "spurious-inf"),
        (inf, F32.max, 1, None),
        (inf, 2.0**127, 2**23, "spurious-inf"),
        (inf, 1e300, 0, None),
        (-inf, 1e300, inf, "spurious-inf"),
        (F32.max, 2.0**128, 0.5, None),
        (-inf, Pole(), 0, None),
        (1e30, Pole(inf), inf, "wrong-value"),
    ],
)
def test_errors_and_causes(got, want, ulp, cause):
    assert judged(got, want) == (ulp, cause)


def test_limits():
    assert judged(1.01, 1.0, rtol=0.011)[1] is None
    assert judged(1.01, 1.0, rtol=0.009)[1] == "inaccurate"
    assert judged(1e-12, 0.0, atol=1e-11)[1] is None
    assert judged(1e-10, 0.0, atol=1e-11)[1] == "wrong-value"
    assert judged(nan, 1.0, rtol=1e300, atol=1e300)[1] == "spurious-nan"
    assert judged(1 + 2**-23, 1.0, exact=True)[1] == "inaccurate"
    assert judged(1 + 2**-13, 1.0, condition=512) == (1024, None)
    assert judged(1 + 2**-13, 1.0, condition=511)[1] == "inaccurate"
    assert judged(inf, 1.0, condition=1e300)[1] == "spurious-inf"
    assert judged(2**-130, 2**-200, condition=1e9)[1] == "wrong-value"


@given(st.sampled_from(list(DTYPES.values())), st.integers(1, 2**100), st.floats(0, 1), st.integers(-3, 3))
def test_error_matches_exact_arithmetic(fmt, mantissa, where, steps):
    binade = round(fmt.emin - fmt.precision + where * (fmt.emax - fmt.emin + fmt.precision - 1))
    scale = binade + 1 - mantissa.bit_length()
    exact, proved = mantissa * Fraction(2) ** scale, truth(lambda: arb((mantissa, scale)), fmt)
    got = fmt.from_ordinal(fmt.ordinal(proved.rounded) + steps)
    want = abs(Fraction(got.item()) - exact) / Fraction(2) ** (max(binade, fmt.emin) - fmt.precision + 1)
    assert abs(score(got, proved, [Clause(Limit(ulp=1))]).error.item()) == pytest.approx(float(want), abs=1e-6)
    assert steps or want <= 0.5
