"""No sound kernel is accused, and no faulty one passes."""

import pytest
from array_kernels import FAULTY, SOUND

import conformance

QUICK = ("sum in lanes", "matmul that truncates", "online softmax", "TF32", "one-pass variance", "sum that loses NaN")


def each_of(suite):
    marked = (
        pytest.param(each, id=name, marks=[] if name in QUICK else pytest.mark.slow) for name, each in suite.items()
    )
    return pytest.mark.parametrize("kernel", list(marked))


def array_cells(kernel):
    result = conformance.check(kernel.function, kernel.op, dtype=kernel.dtype, checks=["values", "edges"])
    return result, [cell for cell in result.cells if cell.array]


@each_of(SOUND)
def test_a_sound_kernel_passes(kernel):
    result, cells = array_cells(kernel)
    assert {cell.verdict for cell in cells} == {"pass"}, str(result)


@each_of(FAULTY)
def test_a_faulty_kernel_is_caught(kernel):
    result, cells = array_cells(kernel)
    causes = {cause for cell in cells for cause in cell.causes}
    assert not result.passed
    assert causes and not causes & {"raised", "wrong-shape", "wrong-dtype"}, str(result)
