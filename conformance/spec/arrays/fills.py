"""What an array is filled with, as lines of NumPy. The harness runs the very lines that a reproducer shows.

Only validated numbers reach those lines. They draw from `RandomState`, whose stream no release of NumPy changes.
"""

import math
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from conformance.documents import Model
from conformance.dtypes.dtype import DTYPES, DType
from conformance.dtypes.numbers import Number, literal, resolve
from conformance.errors import UsageError
from conformance.ops.signature import Shape
from conformance.spec.fields import BY_DTYPE, Count, Value, Whole, listed, with_dtype_keys

KINDS = ("normal", "uniform", "integers", "balanced", "ramp", "constant")
Values = Annotated[tuple[Value, ...], BeforeValidator(listed)]


class Fill(Model):
    """One kind, and then the other fields in their order. A row lies along the axis that the op sums."""

    normal: Value | None = None
    uniform: tuple[Value, Value] | None = None
    integers: tuple[Whole, Whole] | None = None
    balanced: Count | None = None
    """Whole numbers up to this, and then their negatives in another order."""
    ramp: tuple[Value, Value] | None = None
    constant: Value | None = None
    times: Values = ()
    plus: Values = ()
    """The rows take the values of these two in turn."""
    keep: Count | None = None
    """About so many elements of a row stay, and the others become `rest`."""
    rest: Value = 0.0
    spike: Value | None = None
    """It replaces one element of a row, at an end or beside a power of two. If not finite, of every other row."""
    within: tuple[Value, Value] | None = None
    """What falls outside is drawn again, evenly."""
    by_dtype: dict[str, "Fill"] = Field({}, validation_alias=BY_DTYPE)
    GATHERED_KEYS = tuple(DTYPES)

    @model_validator(mode="before")
    @classmethod
    def _spelled_out(cls, value: Any) -> Any:
        if isinstance(value, dict):
            return with_dtype_keys(value)
        return value if isinstance(value, Fill) else {"constant": value}

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = self.model_fields_set.intersection(KINDS)
        if len(kinds) > 1 or not (kinds or self.by_dtype):
            raise UsageError(f"give one of {', '.join(KINDS)}")
        if not kinds and self.model_fields_set != {"by_dtype"}:
            raise UsageError("each dtype's entry stands alone. Move the other keys into it")
        if self.integers and self.integers[0] > self.integers[1]:
            raise UsageError("the low end of 'integers' comes first")
        if any(isinstance(end, float) and not math.isfinite(end) for end in self.uniform or self.ramp or ()):
            raise UsageError("the ends of a range must be finite")
        return self

    def for_dtype(self, dtype: str) -> "Fill | None":
        if own := self.by_dtype.get(dtype):
            return own.for_dtype(dtype)
        return self if self.model_fields_set.intersection(KINDS) else None

    def lines(self, name: str, shape: Shape, dtype: DType, turn: int = 0) -> Iterator[str]:
        """For rows along the last axis. `turn` moves the spikes on."""

        def number(value: Number) -> str:
            return literal(resolve(value, dtype))

        length, column = shape[-1] if shape else 1, (*shape[:-1], 1)

        def by_row(texts: list[str]) -> str:
            return texts[0] if len(texts) == 1 or not shape else f"np.resize([{', '.join(texts)}], {column})"

        if self.normal is not None:
            yield f"{name} = rng.normal(0, {number(self.normal)}, {shape})"
        elif self.uniform:
            yield f"{name} = rng.uniform({', '.join(map(number, self.uniform))}, {shape})"
        elif self.ramp:
            ends = ", ".join(map(number, self.ramp))
            yield f"{name} = np.resize(np.linspace({ends}, {length}), {shape}) * rng.uniform(0.9, 1, {shape})"
        elif self.constant is not None:
            yield f"{name} = np.full({shape}, {number(self.constant)})"
        else:
            first, last = self.integers or (1, self.balanced or 1)
            yield f"{name} = rng.randint({first}, {last + 1}, {shape}).astype(float)"
        if self.balanced and (half := length // 2):
            yield f"{name}[..., -{half}:] = -{name}[..., rng.permutation({half})]"
        for sign, values in (("*", self.times), ("+", self.plus)):
            if values:
                yield f"{name} = {name} {sign} {by_row(list(map(number, values)))}"
        if self.keep and self.keep < length:
            yield f"{name}[rng.rand(*{name}.shape) > {self.keep} / {length}] = {number(self.rest)}"
        if self.spike is not None and shape and length:
            spikes = [number(self.spike)] + ["1.0"] * (not math.isfinite(resolve(self.spike, dtype)))
            places = _edge_places(length)
            places = [places[(turn + row) % len(places)] for row in range(min(len(places), math.prod(column)) or 1)]
            yield f"np.put_along_axis({name}, np.resize({places}, {column}), {by_row(spikes)}, -1)"
        if self.within:
            if not (ends_inside := dtype.inside(*(resolve(end, dtype) for end in self.within))):
                raise UsageError(f"no {dtype.name} lies in the range {list(self.within)} of {name}")
            low, high = ends_inside
            drawn = (
                max(low, min(high, 0) - 4 if low == -dtype.max else low),
                min(high, max(low, 0) + 4 if high == dtype.max else high),
            )
            yield f"{name} = np.where(({name} < {low}) | ({name} > {high}), rng.uniform{(*drawn, shape)}, {name})"


def _edge_places(length: int) -> list[int]:
    """Their number is odd, so that every other row still meets them all."""
    tile = 1 << max(0, (length - 1).bit_length() - 1)
    return [place % length for place in (length - 1, length // 2, 0, tile - 1, tile)]
