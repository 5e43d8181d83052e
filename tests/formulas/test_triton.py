"""A real Triton kernel, in Triton's interpreter."""

import os

import pytest

import conformance

os.environ["TRITON_INTERPRET"] = "1"
pytestmark = pytest.mark.slow
triton = pytest.importorskip("triton")
tl = pytest.importorskip("triton.language")
torch = pytest.importorskip("torch")


@triton.jit
def softmax_rows(out, logits, length, padding, BLOCK: tl.constexpr):
    places = tl.program_id(0) * length + tl.arange(0, BLOCK)
    is_inside = tl.arange(0, BLOCK) < length
    row = tl.load(logits + places, is_inside, padding)
    terms = tl.exp(row - tl.max(row, 0))
    tl.store(out + places, terms / tl.sum(terms, 0), is_inside)


def check(padding):
    def kernel(x):
        out = torch.empty_like(x)
        softmax_rows[(len(x),)](out, x, x.shape[1], padding, BLOCK=triton.next_power_of_2(x.shape[1]))
        return out

    return conformance.check(kernel, formula=lambda x: x.softmax(-1), shapes=(4, 100), framework="torch")


def test_a_sound_kernel_passes_and_one_that_pads_with_zero_fails():
    check(-float("inf")).assert_passed()
    assert check(0.0).findings[0].severity == "critical"
