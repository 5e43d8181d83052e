"""A user's tensors and modules, of whichever framework. Nothing here imports one."""

import copy
import sys
from typing import Any

import numpy as np

from conformance.dtypes.dtype import DTYPES, Array
from conformance.errors import UsageError, describe


def framework_of_tensor(value: Any) -> str | None:
    """None for what is no array, such as a Python number."""
    if isinstance(value, np.ndarray | np.generic):
        return "numpy"
    if "torch" in sys.modules and sys.modules["torch"].is_tensor(value):
        return "torch"
    return "jax" if "jax" in sys.modules and isinstance(value, sys.modules["jax"].Array) else None


def dtype_of(tensor: Any) -> str:
    return str(tensor.dtype).removeprefix("torch.")


def as_array(tensor: Any) -> Array:
    """A copy, in the same dtype."""
    if framework_of_tensor(tensor) != "torch":
        return np.array(tensor)
    try:
        if dtype := DTYPES.get(dtype_of(tensor)):
            return dtype.narrow(tensor.double().numpy(force=True))
        return np.array(tensor.numpy(force=True))
    except (TypeError, RuntimeError) as error:
        raise UsageError(f"a tensor must be dense, hold data and have a usual dtype: {describe(error)}") from None


def is_module(function: Any) -> bool:
    return "torch" in sys.modules and isinstance(function, sys.modules["torch"].nn.Module)


def module_in(function: Any, dtype: str) -> Any:
    """A module that has no parameter in the dtype is copied and converted. Anything else stays as it is."""
    own = {dtype_of(each) for each in function.parameters()} if is_module(function) else set()
    return copy.deepcopy(function).to(getattr(sys.modules["torch"], dtype)) if own and dtype not in own else function
