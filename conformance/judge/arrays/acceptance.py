"""What is accepted at each output of one call, and the unit in which its error is given."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.dtypes.dtype import Array, DType, Floats
from conformance.lazy import lazy
from conformance.ops.arrays.bounded import finite_size
from conformance.ops.signature import Shape
from conformance.spec.tolerance import Limit

_EXPONENT_BITS = np.int64(0x7FF << 52)


@dataclass(frozen=True, eq=False)
class ArrayAcceptance:
    mid: Array
    radius: Any
    """Around `mid`, it holds the truth and all that a sound kernel has before its last rounding."""
    dtype: DType
    limit: Limit | None = None
    """If given, `radius` holds the truth alone, and this says how far from it a result may be."""
    for_nan: Sequence[float] = ()
    is_complex: bool = False
    """The two parts then lie along a last axis."""
    whole_dtype: str | None = None
    """Of a result of integers or truth values."""

    @property
    def shape(self) -> Shape:
        return self.mid.shape[:-1] if self.is_complex else self.mid.shape

    @property
    def dtype_name(self) -> str:
        return f"complex{2 * self.dtype.bits}" if self.is_complex else self.whole_dtype or self.dtype.name

    @lazy
    def typical(self) -> float:
        """The mean magnitude of the outputs."""
        return float(min((finite_size(self.mid) / max(1, self.mid.size)).sum(), self.dtype.max))

    def ulp(self, size: Floats) -> Floats:
        clipped = np.clip(size, self.dtype.tiny, self.dtype.max)
        return (clipped.view(np.int64) & _EXPONENT_BITS).view(np.float64) * self.dtype.eps

    def unit(self, size: Floats, radius: Floats) -> Floats:
        """One ULP of the truth. Where terms cancel, of those terms, up to the typical output."""
        if self.whole_dtype:
            return np.ones_like(size)
        if self.limit:
            return self.ulp(np.maximum(size, self.typical) if self.limit.conditioned else size)
        scale = np.fmax(size, np.minimum(radius / self.dtype.eps, self.typical))
        return self.ulp(scale if scale.all() else np.where(scale == 0, self.typical or 1, scale))

    def reach(self, size: Floats, radius: Floats, unit: Floats) -> Floats:
        """How far from `mid` a result may be, whatever its rounding."""
        if not (limit := self.limit):
            return radius
        if limit.is_relative:
            return radius + (limit.atol or 0) + (limit.rtol or 0) * size
        return radius + np.maximum((limit.ulp or 0) * unit, limit.floor or 0)

    def ends(self, mid: Array, radius: Floats, reach: Floats) -> tuple[Floats, Floats]:
        """The least and the largest result that are accepted. The last rounding of a bound may go either way."""
        if not self.limit:
            return -self._rounded_up(radius - mid), self._rounded_up(mid + radius)
        nearest = (self.dtype.round(mid + sign * radius) for sign in (-1, 1))
        low, high = (
            pick(each, mid + sign * reach)
            for pick, each, sign in zip((np.fmin, np.fmax), nearest, (-1, 1), strict=True)
        )
        return self._rounded_up(low), -self._rounded_up(-high)

    def _rounded_up(self, values: Array) -> Floats:
        """Past the last binade, the largest number is no neighbour any more."""
        dtype = self.dtype
        nearest = dtype.round(values)
        is_short = (nearest < values) & (values / 2 > -math.ldexp(1, dtype.emax))
        nearest[is_short] = dtype.from_ordinal(dtype.ordinal(nearest[is_short]) + 1)
        return nearest
