"""Fourier transforms of real rows, with NumPy's scaling."""

import math
from functools import partial

import numpy as np

from conformance.ops.arrays import proved
from conformance.ops.arrays.bounded import Bounded, grown
from conformance.ops.arrays.definition import define_array
from conformance.ops.definitions.array.reductions import has_elements

transform = partial(define_array, "... n", is_complex=True, has_result=has_elements)


@transform()
def fft(x: Bounded) -> Bounded:
    """It may be a plain sum in any order, or three transforms of four times the length, as in Bluestein's method."""
    length, latitude = x.shape[-1], x.latitude
    mid, own = (each.reshape(*x.shape, 2) for each in proved.fourier(x.mid.reshape(math.prod(x.shape[:-1]), length)))
    operations = np.count_nonzero(x.mid, -1) + latitude.normwise * math.log2(4 * max(length, 1))
    allowed = grown(operations, latitude.arithmetic) * x.size.sum(-1)
    return x.result(mid, own + allowed[..., None, None])


@transform()
def rfft(x: Bounded) -> Bounded:
    return fft(x).rearranged(lambda parts: parts[..., : x.shape[-1] // 2 + 1, :], lambda g: g)


@transform()
def ifft(x: Bounded) -> Bounded:
    """Of a real row, it is the conjugate of the forward transform, over the length."""
    forward = fft(x)
    error = (forward.error + 2 * x.latitude.unit * forward.size) / x.shape[-1]
    return x.result(forward.mid * np.array([1, -1]) / x.shape[-1], error)
