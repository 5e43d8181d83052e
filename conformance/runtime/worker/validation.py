"""The one place where what a call gives back is checked for its form, before any number in it is judged."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from conformance.dtypes.dtype import Array
from conformance.ops.signature import Shape


@dataclass(frozen=True)
class Form:
    shape: Shape
    dtypes: Collection[str]


@dataclass(frozen=True)
class Defect:
    cause: Literal["changed-input", "wrong-shape", "wrong-dtype"]
    got: str
    want: str
    message: str


@dataclass(frozen=True)
class Returned:
    array: Array | None
    """With several outputs stacked on a last axis. None unless it holds numbers in the right shape."""
    defects: Sequence[Defect]

    def sound(self) -> Array:
        if self.defects or self.array is None:
            raise Malformed("; ".join(f"{defect.cause}: {defect.message}" for defect in self.defects))
        return self.array


class BackendError(RuntimeError):
    """The backend cannot be judged: it does not start, or does not run what was asked for."""


class Malformed(BackendError):
    """A call's result has the wrong form, so its numbers are not those that were asked for."""


def watching(inputs: Sequence[Array]) -> Callable[[], bool]:
    """Gives a test of whether the arrays are still as they are now."""
    before = [array.tobytes() for array in inputs]
    return lambda: before == [array.tobytes() for array in inputs]


def validated(result: Any, form: Form, inputs_are_intact: bool) -> Returned:
    defects = []
    if not inputs_are_intact:
        defects.append(Defect("changed-input", "changed-input", "the same input", "the call wrote to its input"))
    given = result if isinstance(result, tuple) and result else (result,)
    parts = [np.asarray(part) for part in given]
    shapes = [(*part.shape, len(parts)) if given is result else part.shape for part in parts]
    if (shape := next((shape for shape in shapes if shape != form.shape), None)) is not None:
        message = f"the result has shape {shape}, not {form.shape}"
        defects.append(Defect("wrong-shape", str(shape), str(form.shape), message))
    names = ("a masked array" if _is_masked(own) else part.dtype.name for own, part in zip(given, parts, strict=True))
    if name := next((name for name in names if name not in form.dtypes), None):
        want = " or ".join(form.dtypes)
        defects.append(Defect("wrong-dtype", name, want, f"the result is {name}, not {want}"))
    foreign = "OSUmM" + "c" * (not any(name.startswith("complex") for name in form.dtypes))
    if shape is not None or any(part.dtype.kind in foreign or part.dtype.names for part in parts):
        return Returned(None, defects)
    return Returned(np.stack(parts, axis=-1) if given is result else parts[0], defects)


def _is_masked(result: Any) -> bool:
    """NumPy imports `ma` on first use, which a plain array should not pay for."""
    return type(result) is not np.ndarray and isinstance(result, np.ma.MaskedArray)
