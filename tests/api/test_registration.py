import math

import numpy as np
import pytest
from flint import arb
from kernels import wide

import conformance
from conformance.ops.definition import definitions
from conformance.spec.loader import registered

SPEC = {"regions": {"small": {"x": {"log": [1e-4, 1]}, "samples": 64}}}


@pytest.fixture(autouse=True)
def forget_the_op():
    yield
    definitions().pop("mine", None)
    registered.pop("mine", None)


@pytest.mark.parametrize(
    "formula",
    [lambda x: 1 - math.cos(x), lambda x: 1 - np.cos(float(x)), lambda x: arb(1 - math.cos(x)), lambda x: x * math.sin(x)],
)  # fmt: skip
def test_a_formula_in_floats_is_refused(formula):
    with pytest.raises(conformance.UsageError, match="float"):
        conformance.register("mine", formula)
    with pytest.raises(conformance.UsageError, match="unknown op"):
        conformance.reference("mine", 1)


def test_the_formula_on_balls_accuses_the_naive_kernel_alone():
    conformance.register("mine", lambda x: 1 - x.cos(), spec=SPEC)
    assert conformance.check(lambda x: 2 * np.sin(x / 2) ** 2, "mine", dtype="float64")
    assert not conformance.check(lambda x: 1 - np.cos(x), "mine", dtype="float64")


def test_a_formula_that_reads_changed_state_gets_a_new_truth():
    state = {"scale": 2}
    conformance.register("mine", lambda x: x.exp() * state["scale"], spec=SPEC)
    for scale, other in ((2, 3), (3, 2)):
        state["scale"] = scale
        assert conformance.reference("mine", 0.0) == scale
        for factor, passes in ((scale, True), (other, False)):
            kernel = wide(lambda x, factor=factor: np.exp(x) * factor)
            assert conformance.check(kernel, "mine").passed == passes
            assert conformance.sweep(kernel, "mine", range=(0.5, 0.51)).passed == passes
