import hashlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.documents import as_document
from conformance.dtypes.dtype import DTYPES, identical
from conformance.errors import UsageError
from conformance.spec.inputs.points import Points
from conformance.spec.loader import load_specs, spec_from


def points(draw, dtype="float32", samples=512, **others):
    fields = {"op": "log", "args": ["x", *others], "dtypes": dtype, "regions": {"r": {"x": draw, **others}}}
    spec = spec_from(as_document(fields, "test"))
    return Points.of(spec, spec.regions["r"], DTYPES[dtype], samples)


def drawn(*args, seed=0, **options):
    return tuple(map(np.concatenate, zip(*points(*args, **options).blocks(seed, "r"), strict=True)))


DRAWS = [
    {"uniform": [0.3, 1]},
    {"log": ["least", "max"], "signs": "both"},
    {"log": [-100, -1]},
    {"exp": [-5, 3], "signs": "negative"},
    {"integers": [-3, 9]},
    {"bits": "all"},
    {"normal": 3, "away": 0.1},
    {"near": 2, "within": 0.05, "closest": 1e-9},
    {"around": [0, 1, "max"], "ulps": 8},
    {"around": {"integers": [-9, 9], "times": "pi"}},
    {"mix": [[5], {"uniform": [0, 1]}]},
]


@given(st.sampled_from(DRAWS), st.sampled_from(list(DTYPES)), st.integers(0, 2**32))
def test_points_are_floats_of_the_dtype_inside_their_draw(draw, dtype, seed):
    [x] = drawn(draw, dtype, seed=seed)
    assert len(x) == 512
    assert np.isfinite(x).all()
    assert identical(x, DTYPES[dtype].round(x)).all()
    assert points(draw, dtype).covers([x]).all()


def test_covers_can_say_no():
    outside = np.array([-0.2, 1.5, np.nan, np.inf])
    for draw in ({"uniform": [0.3, 1]}, {"integers": [-3, 9]}, {"around": [0, 1], "ulps": 8}, [0, 1]):
        assert not points(draw).covers([outside]).any()


def test_points_are_the_same_on_every_machine():
    digest = hashlib.sha256(b"".join(drawn(draw, "float64")[0].tobytes() for draw in DRAWS)).hexdigest()
    assert digest[:16] == "1a128aa0214e0a02"


def test_another_seed_gives_other_points():
    assert not np.array_equal(drawn(DRAWS[0], seed=1), drawn(DRAWS[0], seed=2))


@pytest.mark.parametrize(("dtype", "finite"), [("float16", 63488), ("bfloat16", 65280)])
def test_every_visits_each_finite_float_once(dtype, finite):
    [x] = drawn({"every": "all"}, dtype)
    assert len(x) == len(set(x.view(np.int64))) == finite


def test_lists_are_crossed_and_near_follows_its_argument():
    assert sorted(zip(*drawn([1, 2], y=[3, 4]), strict=True)) == [(1, 3), (1, 4), (2, 3), (2, 4)]
    x, y = drawn({"near": "y", "within": 0.05}, y={"log": [10, 1e6]})
    assert 0.04 < np.abs(x / y - 1).max() <= 0.0501


def test_bits_reach_the_last_bit_of_float64():
    assert 0.3 < (drawn({"bits": "all"}, "float64")[0].view(np.int64) % 2).mean() < 0.7


@given(st.integers(0, 2**32))
def test_dense_leaves_no_stretch_of_half_a_percent(seed):
    [spec] = load_specs(ops=["cos"])
    [x] = next(Points.of(spec, spec.regions["dense"], DTYPES["float32"]).blocks(seed, "dense"))
    for side in (np.sort(x[x > 0]), np.sort(-x[x < 0])):
        assert (side[1:] / side[:-1]).max() < 1.005


def test_an_edge_table_past_the_limit_is_refused():
    values = list(range(1, 401))
    fields = {"op": "betainc", "args": ["a", "b", "x"], "edges": [{"a": values, "b": values, "x": values}]}
    with pytest.raises(UsageError, match="10,000,000"):
        spec_from(as_document(fields, "test"))
