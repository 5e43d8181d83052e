"""`check` at its defaults fails every faulty kernel, and no sound one."""

import numpy as np
import pytest
from kernels import FAULTY, SOUND, wide

import conformance
from conformance.spec.loader import load_specs


@pytest.mark.slow
@pytest.mark.parametrize("name", FAULTY)
def test_a_faulty_kernel_fails(name):
    result = conformance.check(FAULTY[name], name.partition(":")[0])
    assert [cell for cell in result.cells if cell.verdict == "fail" and cell.check in ("values", "edges")]


@pytest.mark.slow
@pytest.mark.parametrize("op", sorted({name.partition(":")[0] for name in FAULTY}))
def test_its_sound_twin_passes(op):
    """So each failure above is due to the planted fault."""
    conformance.check(wide(SOUND[op]), op).assert_passed()


@pytest.mark.slow
@pytest.mark.parametrize("spec", [spec for spec in load_specs() if spec.regions], ids=lambda spec: spec.op)
def test_correctly_rounded_results_pass(spec):
    result = conformance.check("reference", spec.op, checks=["values", "edges"])
    result.assert_passed()
    assert result.max_ulp <= 0.5


def wrong_tail(x):
    y = np.array(wide(np.exp)(x)).reshape(-1)
    y[y.size - y.size % 8 :] *= np.float32(1.00001)
    return y.reshape(x.shape)


def tail_drops_nan(x):
    y = np.array(wide(np.exp)(x)).reshape(-1)
    y[y.size - y.size % 8 :] = np.nan_to_num(y[y.size - y.size % 8 :], posinf=np.inf)
    return y.reshape(x.shape)


def ignores_strides(x):
    return wide(np.exp)(np.lib.stride_tricks.as_strided(x, strides=np.empty(x.shape, x.dtype).strides))


def changes_input(x):
    x[...] = wide(np.exp)(x)
    return x


def refuses_empty(x):
    x.max()
    return wide(np.exp)(x)


def threads_overlap(x):
    y = np.array(wide(np.exp)(x))
    y.reshape(-1)[65536:65537] = 0
    return y


@pytest.mark.parametrize(
    ("kernel", "cell", "cause", "smallest"),
    [
        (wrong_tail, "lengths", "inaccurate", "shape (1,)"),
        (tail_drops_nan, "lengths", "missing-nan", "shape (1,)"),
        (threads_overlap, "lengths", "spurious-zero", "shape (6"),
        (ignores_strides, "layouts", "wrong-value", ""),
        (changes_input, "ranks", "changed-input", "shape ()"),
        (refuses_empty, "ranks", "raised", "shape (0,)"),
        (lambda x: np.exp(x.astype(np.float64)), "ranks", "wrong-dtype", ""),
        (lambda x: np.atleast_1d(wide(np.exp)(x)), "ranks", "wrong-shape", "shape ()"),
    ],
)
def test_faults_of_shape_are_caught_and_shrunk(kernel, cell, cause, smallest):
    result = conformance.check(kernel, "exp")
    assert {each.check for each in result.cells if each.verdict == "fail"} == {"shapes"}
    [found] = (each for each in result.cells if each.name == cell)
    assert smallest in found.faults[cause].witness.message


def test_a_kernel_that_does_not_broadcast_fails():
    result = conformance.check(lambda x, y: wide(np.hypot)(x, np.resize(y, x.shape)), "hypot", checks="shapes")
    assert [cell.name for cell in result.cells if cell.verdict == "fail"] == ["broadcasting"]


def test_variation_within_the_limit_is_reported_and_passes():
    def kernel(x):
        y = wide(np.exp)(x)
        return y if x.flags.c_contiguous else np.where(np.isfinite(x) & (x != 0), np.nextafter(y, np.float32(0)), y)

    result = conformance.check(kernel, "exp", checks="shapes")
    assert result.passed
    assert [cell.name for cell in result.cells if cell.reason and "vary with layout" in cell.reason] == ["layouts"]
