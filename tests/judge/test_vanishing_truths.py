"""A truth of zero, or one that underflows, has no ULP of its own to count in."""

import json

import numpy as np
import pytest

import conformance
from conformance.backends.protocol import Backend, Differentiation
from conformance.dtypes.dtype import DTYPES
from conformance.judge.block import Block
from conformance.judge.contract import Contract
from conformance.judge.judgement import judge
from conformance.judge.scope import Scope
from conformance.runtime.evaluation import Evaluation
from conformance.spec.loader import load_specs


def scores_for_slope_of_beta(got):
    """beta(2, b) is 1 / (b (b + 1)), which turns at b = -0.5."""
    scope = Scope(load_specs(ops=["beta"])[0], DTYPES["float64"], differentiation=Differentiation((1,), "reverse", 1.0))
    block = Block(scope, (np.array([2.0]), np.array([-0.5])), {})
    return judge(Contract(scope, Backend()).acceptance(block), Evaluation.of(np.array([[got]]))).scores


def test_rounding_noise_passes_for_a_derivative_of_zero():
    scores = scores_for_slope_of_beta(-7.7e-16)
    assert scores.passed.all()
    assert 0 < scores.error.item() < 1


@pytest.mark.parametrize("got", [1e-5, -1.0, np.nan])
def test_more_than_noise_fails_there(got):
    assert not scores_for_slope_of_beta(got).passed.any()


@pytest.mark.parametrize(("got", "passes"), [(1e-11, True), (1e-9, False), (1.0, False)])
def test_an_absolute_limit_holds_where_the_truth_underflows(tmp_path, got, passes):
    """Both the error and the limit are then too large to count in ULP."""
    spec = {"op": "exp", "args": ["x"], "regions": {"far": {"x": [-800], "tolerance": {"atol": 1e-10}}}}
    (path := tmp_path / "exp.yaml").write_text(json.dumps(spec))
    assert conformance.check(lambda x: np.full_like(x, got), "exp", dtype="float64", specs=path).passed == passes
