"""Refuse shapes that are too large to judge, before anything is allocated."""

import numpy as np
import psutil

from conformance.dtypes.dtype import DType
from conformance.errors import UsageError
from conformance.ops.arrays.latitude import working_type

COPIES, GRADIENT_COPIES = 16, 64
"""Of each element, the most that a formula holds at once in the oracle's type."""


def require_memory(what: str, elements: int, dtype: DType, copies: int = COPIES) -> None:
    needed = elements * copies * np.dtype(working_type(dtype)).itemsize
    if needed > 1 << 30 and needed > (free := psutil.virtual_memory().available):
        raise UsageError(
            f"judging {what} may take {needed / 2**30:,.1f} GiB of memory, and {free / 2**30:.1f} are free. "
            "Give smaller shapes: the summed axis matters most"
        )
