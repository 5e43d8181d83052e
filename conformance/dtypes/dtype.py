"""The float formats, each a row of data. Their values are held in float64 arrays, which is exact."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Floats = NDArray[np.float64]
Ints = NDArray[np.signedinteger[Any]]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class DType:
    name: str
    bits: int
    precision: int
    emin: int
    emax: int
    spellings: tuple[str, ...] = ()
    overflow: Literal["inf", "nan", "saturate"] = "inf"
    """What a number beyond the largest rounds to. Only a format with "inf" has infinities."""
    reserved: int = 0
    """How many patterns at the top of the last binade are not numbers."""
    has_negative_zero: bool = True
    leads: str | None = None
    """A format of NumPy's own whose leading bits are this one's, so that planning need not import ml_dtypes."""

    @property
    def numpy(self) -> np.dtype[Any]:
        if not hasattr(np, self.name):
            import ml_dtypes  # noqa: F401  (it teaches NumPy the name, and takes half a second)
        return np.dtype(self.name)

    @property
    def _carrier(self) -> "DType":
        return DTYPES[self.leads] if self.leads else self

    @property
    def is_narrow(self) -> bool:
        """Kernels compute such a format in float32 and round, and it has few enough values to try them all."""
        return self.bits < FLOAT32.bits

    @property
    def fills_float64(self) -> bool:
        """Whether float64 arithmetic has no bits to spare for measuring this format's errors."""
        return self.precision >= FLOAT64.precision

    @property
    def eps(self) -> float:
        return 2.0 ** (1 - self.precision)

    @property
    def tiny(self) -> float:
        """The smallest normal number."""
        return 2.0**self.emin

    @property
    def least(self) -> float:
        """The smallest subnormal number."""
        return self.tiny * self.eps

    @property
    def max(self) -> float:
        return math.ldexp(2 - self.eps * (1 + self.reserved), self.emax)

    def unit_exponent(self, exponent: Ints) -> Ints:
        """log2 of one ULP for numbers in [2^exponent, 2^(exponent+1))."""
        return np.maximum(exponent, self.emin) - (self.precision - 1)

    def round(self, values: ArrayLike) -> Floats:
        """Round to nearest, ties to even."""
        return self.round_parts(*np.frexp(widen(values)))

    def round_parts(self, mantissa: Floats, exponent: Ints, rest: Floats | None = None) -> Floats:
        """Round (mantissa + rest) * 2^exponent once. `rest` is under half a float64 ULP: it breaks ties."""
        with np.errstate(all="ignore"):
            unit = self.unit_exponent(exponent - 1)
            scaled = np.ldexp(mantissa, exponent - unit)
            whole = np.rint(scaled)
            if rest is not None:
                broken_tie = (np.abs(scaled - whole) == 0.5) & (rest != 0)
                whole = np.where(broken_tie, scaled + np.copysign(0.5, rest), whole)
            result = np.ldexp(np.abs(whole), unit)
            beyond = {"inf": np.inf, "nan": np.nan, "saturate": self.max}[self.overflow]
            result = np.copysign(np.where(result > self.max, beyond, result), mantissa)
            return result if self.has_negative_zero else result + 0.0

    def narrow(self, values: Floats) -> NDArray[Any]:
        """Values that this format holds exactly, in its own dtype."""
        with np.errstate(all="ignore"):
            return values.astype(self.numpy)

    def ordinal(self, values: ArrayLike) -> NDArray[np.int64]:
        """Positions on the line of floats: neighbours differ by one, and both zeros are 0."""
        values = self.round(values) if self._carrier is not self else values
        carrier = self._carrier
        signed = carrier.narrow(widen(values)).view(f"int{carrier.bits}").astype(np.int64) >> (carrier.bits - self.bits)
        magnitude = signed & ((1 << (self.bits - 1)) - 1)
        return np.where(signed < 0, -magnitude, magnitude)

    def from_ordinal(self, ordinals: ArrayLike) -> Floats:
        carrier = self._carrier
        patterns = np.asarray(np.abs(ordinals) << (carrier.bits - self.bits)).astype(f"uint{carrier.bits}")
        magnitude = widen(patterns.view(carrier.numpy))
        return np.where(np.asarray(ordinals) < 0, -magnitude, magnitude)

    def inside(self, low: float, high: float) -> tuple[float, float] | None:
        """The first and last finite floats in [low, high], or None if there are none."""
        return _inside(self, max(low, -self.max), min(high, self.max))

    def is_subnormal(self, values: Floats) -> Mask:
        return (np.abs(values) < self.tiny) & (values != 0)


@lru_cache(maxsize=4096)
def _inside(dtype: DType, low: float, high: float) -> tuple[float, float] | None:
    if low > high:
        return None
    ends = dtype.round([low, high])
    first, last = dtype.from_ordinal(dtype.ordinal(ends) + np.array([int(ends[0] < low), -int(ends[1] > high)]))
    return (float(first), float(last)) if first <= last else None


def widen(values: ArrayLike) -> Floats:
    with np.errstate(invalid="ignore"):  # signalling NaNs
        return np.asarray(values).astype(np.float64, copy=False)


def with_bits(values: ArrayLike, bits: int, rounding: Callable[[Floats], Floats] = np.rint) -> Floats:
    """Only so many significant bits, at any exponent."""
    fraction, exponent = np.frexp(widen(values))
    return np.asarray(np.ldexp(rounding(fraction * 2.0**bits) / 2.0**bits, exponent))


def identical(left: Floats, right: Floats | float) -> Mask:
    """Equality that tells the zeros apart and takes all NaNs as one."""
    return ((left == right) & (np.signbit(left) == np.signbit(right))) | (np.isnan(left) & np.isnan(right))


DTYPES = {
    row.name: row
    for row in (
        DType("float16", bits=16, precision=11, emin=-14, emax=15, spellings=("f16", "fp16", "half")),
        DType("bfloat16", bits=16, precision=8, emin=-126, emax=127, spellings=("bf16",), leads="float32"),
        DType("float32", bits=32, precision=24, emin=-126, emax=127, spellings=("f32", "fp32", "single")),
        DType("float64", bits=64, precision=53, emin=-1022, emax=1023, spellings=("f64", "fp64", "double")),
    )
}
FLOAT32, FLOAT64 = DTYPES["float32"], DTYPES["float64"]
