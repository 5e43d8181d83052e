import contextlib
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import SPEC

from conformance.dtypes.dtype import DTYPES
from conformance.errors import UsageError
from conformance.judge.scope import Scope
from conformance.spec.loader import load_spec, load_specs


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("spécs") / "log.yml"

    def load(text):
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return load_spec(path)

    return load


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + SPEC.encode(),
        SPEC.replace("\n", "\r\n"),
        SPEC.encode("utf-16"),
        f"---\n# größe\n{SPEC}...\n",
        SPEC.replace("1e6", '"1E+6"').replace("-inf", "-.Inf").replace("nan", "NaN"),
        SPEC.replace("float32, float64", "FP32, f64"),
        SPEC.replace("[2, 3]", "[0x1p1,3.0]"),
    ],
)
def test_files_as_people_save_them(load, saved):
    assert repr(load(saved)) == repr(load(SPEC))


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("tolerance:", "tolerence:", 5, "Did you mean 'tolerance'"),
        ("ulp: 8", "ulps: 8", 5, "Did you mean 'ulp'"),
        ("uniform", "unifrom", 7, "Did you mean 'uniform'"),
        ("samples: 512}\n  high", "sample: 512}\n  high", 7, "Did you mean 'samples'"),
        ("high:", "low:", 8, "duplicate key 'low' (first on line 7)"),
        ("[2, 3]", "[3, 2]", 7, "is empty. Write the lower end first"),
        ("[2, 3]", "[2,5, 3]", 7, "decimal comma"),
        ("ulp: 8", "ulp: 0,5", 5, "decimal comma"),
        ("[100, 1e6]", "[0, 1e6]", 8, "cannot reach 0"),
        ("  high", "\thigh", 8, "tab"),
        ("ulp: 8", "ulp: 8, rtol: 1", 5, "one kind of limit"),
        ("ulp: 8", "ulp: nan", 5, "finite"),
        ("float64]", "float46]", 4, "Did you mean 'float64'"),
        ("{x: 0,", "{y: 0,", 10, "unknown key 'y'"),
        ("high:", "../high:", 8, "not a valid name"),
        ("op: log", "op:\u00a0log", 2, "no-break space"),
        ("{ulp: 8}", "{ulp:\u00a08}", 5, "no-break space"),
        ("  high:", "\u00a0\u00a0high:", 8, "no-break space"),
        ("op: log", "```yaml\nop: log", 2, "Markdown"),
        ("op: log", "op: log\nsummary:", 3, "summary: it has no value"),
        ("op: log", "op: !!python/object/apply:os.system [ls]", 2, "not allowed"),
        ("samples: 512}\nedges", "samples: 1e12}\nedges", 8, "100,000,000"),
        ("{log: [100, 1e6]}", "{near: x, within: 1}", 8, "circle"),
        ("{log: [100, 1e6]}", "{every: all}", 8, "over the limit"),
        ("op: log", "extends: lgo", 2, "Did you mean 'log'"),
    ],
)
def test_errors_give_file_line_and_fix(load, old, new, line, words):
    with pytest.raises(UsageError) as error:
        load(SPEC.replace(old, new))
    assert f"log.yml:{line}:" in str(error.value)
    assert words in str(error.value)


def test_a_range_beyond_every_dtype_is_empty(load):
    with pytest.raises(UsageError, match=r"log\.yml:8.*empty"):
        load(SPEC.replace("float32, float64", "float16").replace("[100, 1e6]", "[1e5, 1e6]"))


def test_bombs_are_refused(load):
    aliases = "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(30))
    for text, words in [
        ("a0: &a0 [1]\n" + aliases, "aliases"),
        ("a: " + "[" * 10**5, "deep|depth"),
        ("#" * 10**7, "larger"),
    ]:
        with pytest.raises(UsageError, match=words):
            load(text)


def limit_of(spec, region, dtype, device):
    return next(claim.limit for claim in Scope(spec, DTYPES[dtype], device).regions if claim.name == region)


def test_extends_changes_only_what_it_names(load):
    [base] = load_specs(ops=["log"])
    spec = load("extends: log\nregions: {near-one: {tolerance: {ulp: 1}}}\ndevices: {GPU: {ulp: 9}}")
    assert (spec.op, spec.regions.keys(), len(spec.edges)) == ("log", base.regions.keys(), len(base.edges))
    assert spec.regions["near-one"].named == base.regions["near-one"].named
    assert limit_of(spec, "near-one", "float32", "cpu").ulp == 1
    assert limit_of(spec, "dense", "float32", "cuda").ulp == 9
    assert limit_of(spec, "dense", "float32", "cpu").ulp == 3


@pytest.mark.parametrize(
    ("op", "region", "dtype", "device", "want"),
    [
        ("gammainc", "medium", "float32", "cpu", "rtol 0.01, atol 1e-11"),
        ("gammainc", "medium", "float32", "tpu", "rtol 0.02, atol 1e-07"),
        ("gammainc", "medium", "float64", "tpu", "skipped"),
        ("gammainc", "medium", "float16", "cpu", "2 ULP × condition"),
        ("gammainc", "large", "float32", "tpu", "skipped"),
        ("zeta", "large", "float32", "tpu", "rtol 0.02, atol 1e-05"),
        ("zeta", "small", "float64", "tpu", "rtol 0.0002, atol 1e-20"),
        ("log1p", "below-one", "float64", "cpu", "rtol 3e-14, atol 0"),
        ("log1p", "tiny", "float32", "tpu", "rtol 0.0004, atol 0"),
    ],
)
def test_shipped_limits(op, region, dtype, device, want):
    [spec] = load_specs(ops=[op])
    assert str(limit_of(spec, region, dtype, device)) == want


WORDS = [*set(re.findall(r"[\w.-]+", SPEC)), "all", "mix", "around", "extends", "omit", "vectors", "null", "[]", "{}"]


@given(st.lists(st.tuples(st.sampled_from(sorted(WORDS)), st.sampled_from(sorted(WORDS)) | st.text()), max_size=3))
def test_any_edit_loads_or_is_a_usage_error(load, edits):
    text = SPEC
    for old, new in edits:
        text = text.replace(old, new, 1)
    with contextlib.suppress(UsageError):
        assert load(text.encode(errors="replace")).op
