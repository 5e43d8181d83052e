"""Arrays as users really hold them. Workers import this, and reproducers quote it, so it needs only NumPy."""

from typing import Any

import numpy as np

LAYOUTS = ("contiguous", "strided", "fortran", "transposed", "offset")


def laid_out(array: Any, layout: str) -> Any:
    """The same elements, placed otherwise in memory."""
    if layout == "contiguous" or array.ndim == 0:
        return array.copy()
    if layout == "fortran":
        return array.copy(order="F")
    if layout == "transposed":  # with two axes swapped, and not all
        return array.swapaxes(0, array.ndim // 2).copy().swapaxes(0, array.ndim // 2)
    if layout == "offset":
        view = np.full(array.size + 1, 7, array.dtype)[1:].reshape(array.shape)
    else:
        view = np.full((*array.shape[:-1], 2 * array.shape[-1]), 7, array.dtype)[..., ::2]
    view[...] = array
    return view
