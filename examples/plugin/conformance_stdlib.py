"""Python's math module as a backend: `conformance run --backend stdlib`."""

import platform
from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.backends import Backend, Binding


class Stdlib(Backend):
    modules = ("math",)  # imported in the worker, where the bindings are evaluated
    bindings = {op: Binding(f"math.{op}", dtypes=["float64"]) for op in ("erf", "erfc", "tanh", "cbrt")}

    def versions(self) -> dict[str, str]:
        return {"python": platform.python_version()}

    def compile(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """The harness passes NumPy arrays, and math takes one float at a time."""
        return np.vectorize(function, otypes=[np.float64])
