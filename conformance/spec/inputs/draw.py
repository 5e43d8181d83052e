"""How a spec describes the values of one argument."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from conformance.documents import Model
from conformance.dtypes.dtype import DTYPES, FLOAT64
from conformance.dtypes.numbers import Number, parse_number, resolve
from conformance.errors import UsageError
from conformance.spec.fields import BY_DTYPE, NUMERIC, Count, Size, Value, listed, with_dtype_keys

SOURCES = ("values", "uniform", "log", "exp", "integers", "bits", "every", "normal", "near", "around", "mix")
MAX_LENGTH = 4096


@dataclass(frozen=True)
class Argument:
    """Stands for the value that an earlier argument has at the same point."""

    name: str


def _operand(value: Any) -> Number | Argument:
    try:
        return parse_number(value)
    except UsageError:
        if isinstance(value, str) and value.isidentifier():
            return Argument(value)
        raise


def _range(value: Any) -> tuple[Number, Number]:
    if value == "all":
        return "-max", "max"
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise UsageError("a range is [low, high], with decimal points and not commas in its numbers")
    low, high = map(parse_number, value)
    if not resolve(low, FLOAT64) <= resolve(high, FLOAT64):
        raise UsageError(f"the range [{value[0]}, {value[1]}] is empty. Write the lower end first")
    return low, high


Operand = Annotated[Number | Argument, PlainValidator(_operand), NUMERIC]
Range = Annotated[tuple[Value, Value], BeforeValidator(_range)]


class Draw(Model):
    """One source of values, then modifiers in this order: `signs`, `away`, `times`, `plus`."""

    values: Annotated[tuple[Value, ...], BeforeValidator(listed), Field(min_length=1)] | None = None
    uniform: Range | None = None
    log: Range | None = None
    exp: Range | None = None
    integers: Range | None = None
    bits: Range | None = None
    every: Range | None = None
    normal: Size | None = None
    near: Operand | None = None
    within: Size | None = None
    closest: Size | None = None
    around: "Draw | None" = None
    ulps: Size | None = None
    mix: "Annotated[tuple[Draw, ...], Field(min_length=1)] | None" = None

    signs: Literal["positive", "negative", "both"] = "positive"
    away: Size = 0.0
    times: Operand | None = None
    plus: Operand | None = None
    length: Annotated[Count, Field(le=MAX_LENGTH)] | None = None

    by_dtype: "dict[str, Draw]" = Field({}, validation_alias=BY_DTYPE)
    GATHERED_KEYS = tuple(DTYPES)

    @model_validator(mode="before")
    @classmethod
    def _spelled_out(cls, value: Any) -> Any:
        if value is None:
            raise UsageError("no values are given. Write a number, a list, or a range such as {uniform: [0, 1]}")
        if isinstance(value, Draw):
            return value
        return with_dtype_keys(value) if isinstance(value, dict) else {"values": value}

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if len(self._sources) > 1 or not (self._sources or self.by_dtype):
            raise UsageError(f"give exactly one of: {', '.join(SOURCES)}")
        if not self._sources and self.model_fields_set - {"by_dtype"}:
            raise UsageError("put modifiers inside the entry of each dtype")
        if (self.near is None) != (self.within is None) or (self.closest is not None and self.near is None):
            raise UsageError("'near' needs 'within', and 'within' and 'closest' need 'near'")
        if self.closest is not None and not 0 < self.closest <= (self.within or 0):
            raise UsageError("'closest' must be above 0 and at most 'within'")
        if self.ulps is not None and (self.around is None or self.ulps < 1):
            raise UsageError("'ulps' needs 'around', and is at least 1")
        if self.log and resolve(self.log[0], FLOAT64) <= 0 <= resolve(self.log[1], FLOAT64):
            raise UsageError("a log range cannot reach 0. Start at tiny or least, and add 'signs: both'")
        if self.integers:
            low, high = (max(-FLOAT64.max, min(FLOAT64.max, resolve(end, FLOAT64))) for end in self.integers)
            if math.ceil(low) > math.floor(high):
                raise UsageError("the range is empty: it holds no integer. Widen it")
        return self

    @property
    def _sources(self) -> list[str]:
        return [name for name in SOURCES if getattr(self, name) is not None]

    @property
    def source(self) -> str:
        return self._sources[0]

    def for_dtype(self, dtype: str) -> "Draw | None":
        if own := self.by_dtype.get(dtype):
            return own.for_dtype(dtype)
        return self if self._sources else None

    def parts(self) -> Iterator["Draw"]:
        """This draw and all that are nested in it."""
        yield self
        for inner in filter(None, [self.around, *(self.mix or ()), *self.by_dtype.values()]):
            yield from inner.parts()

    def references(self) -> set[str]:
        operands = (operand for part in self.parts() for operand in (part.near, part.times, part.plus))
        return {operand.name for operand in operands if isinstance(operand, Argument)}
