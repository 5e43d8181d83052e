import math
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.dtypes.dtype import DTYPES, DType, identical
from conformance.dtypes.numbers import exact_text, parse_number, resolve
from conformance.dtypes.spelling import dtype_name
from conformance.errors import UsageError

formats = st.sampled_from(list(DTYPES.values()))


@given(formats, st.floats(allow_nan=False, allow_infinity=False))
def test_rounding_is_to_nearest_even(fmt, value):
    unit = Fraction(2) ** (max(math.frexp(value)[1] - 1, fmt.emin) - fmt.precision + 1)
    want = round(Fraction(value) / unit) * unit
    got = float(fmt.round([value])[0])
    assert got == (float(want) if abs(want) <= fmt.max else math.copysign(math.inf, value))
    assert math.copysign(1, got) == math.copysign(1, value)


@pytest.mark.parametrize("name", ["float16", "bfloat16"])
def test_every_midpoint_of_the_half_types(name):
    fmt = DTYPES[name]
    ordinals = np.arange(fmt.ordinal(fmt.max))
    below, above = fmt.from_ordinal(ordinals), fmt.from_ordinal(ordinals + 1)
    middle = (below + above) / 2
    assert (fmt.round(middle) == np.where(ordinals % 2, above, below)).all()
    mantissa, exponent = np.frexp(middle)
    assert (fmt.round_parts(mantissa, exponent, np.full(len(middle), 1e-30)) == above).all()
    assert (fmt.round_parts(mantissa, exponent, np.full(len(middle), -1e-30)) == below).all()


@pytest.mark.parametrize(
    "row",
    [
        DType("float8_e5m2", 8, 3, -14, 15),
        DType("float8_e4m3fn", 8, 4, -6, 8, overflow="nan", reserved=1),
        DType("float8_e4m3fnuz", 8, 4, -7, 7, overflow="nan", has_negative_zero=False),
        DType("float4_e2m1fn", 4, 2, 0, 2, overflow="saturate"),
    ],
    ids=lambda row: row.name,
)
def test_a_row_of_data_describes_a_format(row):
    x = np.arange(2**16, dtype=np.uint16).view(np.float16)
    x = x[np.isfinite(x)].astype(np.float32)
    assert row.max == float(ml_dtypes.finfo(row.numpy).max)
    assert identical(row.round(x), x.astype(row.numpy).astype(np.float64)).all()


@given(formats, st.floats(-6e4, 6e4))
def test_ordinals_count_floats(fmt, value):
    x = fmt.round([value])
    assert fmt.from_ordinal(fmt.ordinal(x)) == x
    assert fmt.from_ordinal(fmt.ordinal(x) + 1) == np.nextafter(fmt.narrow(x), fmt.narrow(np.array([np.inf])))


@given(st.floats())
def test_text_reads_back(value):
    assert identical(np.float64(parse_number(exact_text(value))), value)
    assert identical(np.float64(parse_number(value.hex())), value)


@pytest.mark.parametrize(
    ("text", "want"),
    [("1E-3", 0.001), ("-0", -0.0), (".inf", math.inf), ("-Inf", -math.inf), ("NaN", math.nan), ("010", 10.0),
     ("-tiny", -(2.0**-126)), ("0x1p-3", 0.125), ("−2", -2.0)],
)  # fmt: skip
def test_spellings(text, want):
    assert identical(np.float64(resolve(parse_number(text), DTYPES["float32"])), want)


@pytest.mark.parametrize(
    ("text", "cause"), [("0,5", "comma"), ("1e400", "beyond"), ("1e-400", "beyond"), ("1:30", "not a number")]
)
def test_ambiguous_numbers_are_refused(text, cause):
    with pytest.raises(UsageError, match=cause):
        parse_number(text)


@pytest.mark.parametrize("spelling", ["fp32", "F32", "FLOAT32", np.float32, np.dtype("float32"), "torch.float32"])
def test_dtype_spellings(spelling):
    assert dtype_name(spelling) == "float32"
