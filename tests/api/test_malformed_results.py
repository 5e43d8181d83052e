"""Right numbers in the wrong form pass through no interface."""

import numpy as np
import pytest
from kernels import wide

import conformance

tanh = wide(np.tanh)


def overwrites(x):
    result = tanh(x)
    x[...] = 0
    return result


MALFORMED = [
    (lambda x: np.tanh(x.astype("f8")), "wrong-dtype"),
    (lambda x: tanh(x)[..., None], "wrong-shape"),
    (lambda x: (tanh(x), tanh(x)), "wrong-shape"),
    (lambda x: np.ma.masked_greater(tanh(x), 0.5), "wrong-dtype"),
    (overwrites, "changed-input"),
]
SEARCHES = {
    "check": lambda kernel: conformance.check(kernel, "tanh", checks=["values", "edges"], samples=64),
    "range": lambda kernel: conformance.check(kernel, "tanh", range=(-5, 5), samples=64),
    "shapes": lambda kernel: conformance.check(kernel, "tanh", checks="shapes"),
    "sweep": lambda kernel: conformance.sweep(kernel, "tanh", range=(0.9, 1)),
    "hunt": lambda kernel: conformance.hunt(kernel, "tanh", range=(-5, 5), seconds=0.01),
}


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize(("kernel", "cause"), MALFORMED)
def test_it_fails_and_says_why(search, kernel, cause):
    result = SEARCHES[search](kernel)
    assert not result.passed
    assert cause in str(result)


@pytest.mark.parametrize("search", SEARCHES)
def test_the_same_numbers_pass_in_the_right_form(search):
    SEARCHES[search](tanh).assert_passed()


def test_a_sweep_sees_an_input_that_is_changed_in_large_calls_only():
    assert not conformance.sweep(lambda x: overwrites(x) if x.size > 5000 else tanh(x), "tanh", range=(0.9, 1))


@pytest.mark.parametrize("constant", [np.nan, 0.0, 7.0])
def test_shapes_does_not_pass_a_kernel_that_is_never_right(constant):
    assert not conformance.check(lambda x: np.full_like(x, constant), "tanh", checks="shapes")


@pytest.mark.slow
@pytest.mark.parametrize("command", ["eval log 2", "sweep log --backend toy --range 2 2.1", "hunt log --backend toy --seconds 0.01"])  # fmt: skip
def test_commands_refuse_it_too(project, command):
    project.kernel("x[...] = 1")
    assert "changed-input" in project.run(command, status=1)
