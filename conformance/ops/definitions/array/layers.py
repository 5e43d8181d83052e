"""Products, convolution and normalisation."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from conformance.ops.arrays.bounded import Bounded
from conformance.ops.arrays.definition import define_array
from conformance.ops.definitions.array.reductions import variance


@define_array("n", "n", adds="n")
def dot(a: Bounded, b: Bounded) -> Bounded:
    return (a.reshape(1, *a.shape) @ b.reshape(*b.shape, 1)).reshape()


@define_array("... m k", "... k n", summed="k", largest="m n", adds="k")
def matmul(a: Bounded, b: Bounded) -> Bounded:
    return a @ b


def _filter_fits(sizes: Mapping[str, int], stride: int = 1, padding: int = 0) -> bool:
    are_whole = all(type(each) is int for each in (stride, padding)) and stride > 0 and padding >= 0
    return are_whole and all(0 < sizes[tap] <= sizes[side] + 2 * padding for tap, side in ("rh", "sw"))


@define_array(
    "images c h w",
    "filters c r s",
    summed="c",
    largest="images h w r s c, images h w filters",
    adds="c r s",
    has_result=_filter_fits,
)
def conv2d(x: Bounded, w: Bounded, stride: Any = 1, padding: Any = 0) -> Bounded:
    """Winograd's method and the FFT mix the elements of an image, so each output may err by the largest of them."""
    (down, across), margins = np.broadcast_to(stride, 2), [(each, each) for each in np.broadcast_to(padding, 2)]
    images, taps = x.shape[0], int(np.prod(w.shape[1:]))
    places = np.pad(np.arange(x.mid.size).reshape(x.shape), [(0, 0), (0, 0), *margins], constant_values=-1)
    windows = sliding_window_view(places, w.shape[2:], (2, 3))[:, :, ::down, ::across]
    height, width = windows.shape[2:4]
    columns = x.gathered(windows.transpose(0, 1, 4, 5, 2, 3).reshape(images, taps, height * width))
    direct = (w.reshape(w.shape[0], taps) @ columns).reshape(images, w.shape[0], height, width)
    scale = np.abs(x.mid).max((1, 2, 3), keepdims=True, initial=0) * np.abs(w.mid).sum((1, 2, 3))[:, None, None]
    return direct.widened(np.where(np.isnan(direct.mid), 0, x.latitude.normwise * x.latitude.arithmetic * scale))


@define_array("... n", "n", "n")
def layer_norm(x: Bounded, weight: Bounded, bias: Bounded, eps: float = 1e-5) -> Bounded:
    """A kernel may scale x and its mean apart, and fold the latter into the bias."""
    mean, step = x.mean(), x.latitude.step
    centred = x - mean
    apart = centred.widened(step * (x.size + 2 * mean.size))
    return apart / (variance(centred) + eps).sqrt() * weight + bias.widened(step * bias.size)


@define_array("... n", "n")
def rms_norm(x: Bounded, weight: Bounded, eps: float = 1e-6) -> Bounded:
    return x / (variance(x) + eps).sqrt() * weight
