"""What a sound kernel may do to its numbers."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.dtypes.dtype import DType


@dataclass(frozen=True)
class Latitude:
    """By default none, which leaves the oracle's own errors."""

    working: Any
    """The oracle's float type."""
    arithmetic: float = 0.0
    """The relative error of one operation in the accumulator, which may truncate."""
    floor: float = 0.0
    """Its absolute error, since it may flush."""
    largest: float = math.inf
    whole_limit: float = math.inf
    """Up to this, the accumulator holds every whole number."""
    stored: DType | None = None
    """A narrower type, to which the result of each step may be rounded before the next one uses it."""
    stored_floor: float = 0.0
    rounds_to: DType | None = None
    """In a formula, a type that every step may round to, however wide its arguments are."""
    sums_in: DType | None = None
    """A type that sums alone are rounded to."""
    rounds_inputs: bool = False
    """Whether the accumulator is narrower than the arguments."""
    factor_bits: int | None = None
    """The factors of a matrix product may be cut to so many."""
    function_ulp: float = 0.0
    """Of exp, log, the square root and the reciprocal."""
    depth: float = math.inf
    """The most additions that a term may pass through."""
    normwise: float = 0.0
    """In operations, the error of an algorithm that mixes all elements, such as Winograd's or the FFT."""

    @classmethod
    def of(cls, dtype: DType, accumulator: DType, **more: Any) -> "Latitude":
        return cls(
            working_type(dtype),
            arithmetic=accumulator.eps,
            floor=_floor_of(accumulator),
            largest=accumulator.max,
            whole_limit=2.0**accumulator.precision,
            rounds_inputs=dtype.precision > accumulator.precision,
            **more,
        ).storing(dtype)

    def storing(self, dtype: DType) -> "Latitude":
        """With steps that may round to this type, if it is narrower than the accumulator."""
        is_narrower = dtype.eps > self.arithmetic
        return replace(self, stored=dtype if is_narrower else None, stored_floor=_floor_of(dtype) * is_narrower)

    @property
    def own(self) -> float:
        """The relative error of one operation of the oracle's."""
        return max(float(np.finfo(self.working).eps), 2.0**-63)

    @property
    def unit(self) -> float:
        """Bounds are around the oracle's value, so they cover its errors too."""
        return self.arithmetic + self.own

    @property
    def addition(self) -> float:
        return self.sums_in.eps / 2 if self.sums_in else self.arithmetic

    @property
    def step(self) -> float:
        return self.stored.eps / 2 if self.stored else 0.0

    def rescaling(self) -> "Latitude":
        """For a kernel that must keep its intermediates in range."""
        return replace(self, floor=0.0, stored_floor=0.0, largest=math.inf)


def _floor_of(dtype: DType) -> float:
    """No hardware flushes float16."""
    return dtype.tiny if dtype.emin < -100 else dtype.least


def working_type(dtype: DType) -> Any:
    """Where long double is only float64, the bounds of float64 kernels come out twice as wide."""
    return np.longdouble if dtype.fills_float64 else np.float64
