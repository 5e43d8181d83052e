"""The four float formats. Values of every format are held in float64 arrays, which is exact."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from conformance.errors import UsageError, suggest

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

    @property
    def numpy(self) -> np.dtype[Any]:
        if self.name == "bfloat16":
            import ml_dtypes  # noqa: F401  (it teaches NumPy the name, and takes half a second)
        return np.dtype(self.name)

    @property
    def _carrier(self) -> "DType":
        """A format of NumPy's own whose leading bits are this one's, so that planning need not import ml_dtypes."""
        return DTYPES["float32"] if self.name == "bfloat16" else self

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
        return math.ldexp(2 - self.eps, self.emax)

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
            return np.copysign(np.where(result > self.max, np.inf, result), mantissa)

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


def identical(left: Floats, right: Floats | float) -> Mask:
    """Equality that tells the zeros apart and takes all NaNs as one."""
    return ((left == right) & (np.signbit(left) == np.signbit(right))) | (np.isnan(left) & np.isnan(right))


DTYPES = {
    "float16": DType("float16", 16, 11, -14, 15),
    "bfloat16": DType("bfloat16", 16, 8, -126, 127),
    "float32": DType("float32", 32, 24, -126, 127),
    "float64": DType("float64", 64, 53, -1022, 1023),
}
FLOAT32, FLOAT64 = DTYPES["float32"], DTYPES["float64"]

DTYPE_SPELLINGS = {name: name for name in DTYPES} | {
    **dict.fromkeys(["f16", "fp16", "half"], "float16"),
    **dict.fromkeys(["bf16"], "bfloat16"),
    **dict.fromkeys(["f32", "fp32", "single"], "float32"),
    **dict.fromkeys(["f64", "fp64", "double"], "float64"),
}


def dtype_name(spelling: object) -> str:
    """The format that a name, or a NumPy, JAX, PyTorch or TensorFlow dtype, stands for."""
    text = str(getattr(spelling, "__name__", None) or getattr(spelling, "name", spelling)).strip()
    try:
        return DTYPE_SPELLINGS[text.lower().removeprefix("torch.")]
    except KeyError:
        raise UsageError(f"unknown dtype '{text}'. {suggest(text, DTYPES)}") from None
