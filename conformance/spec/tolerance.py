"""How much error a spec accepts."""

from collections.abc import Sequence
from typing import Any, Self

from pydantic import Field, model_validator

from conformance.documents import Model
from conformance.dtypes.dtype import DTYPES
from conformance.errors import UsageError
from conformance.spec.fields import BY_DTYPE, Size, with_dtype_keys

USUAL_ULP, NARROW_ULP = 16, 2


class Limit(Model):
    """`ulp`, or `rtol` with `atol`, or `exact`, or a reason to `skip`."""

    ulp: Size | None = None
    conditioned: bool | None = None
    floor: Size | None = None
    """With `ulp`, an absolute error that always passes."""
    rtol: Size | None = None
    atol: Size | None = None
    exact: bool = False
    skip: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _spelled_out(cls, value: Any) -> Any:
        if isinstance(value, str) and value.lower() == "exact":
            return {"exact": True}
        return cls._gathered(value) if isinstance(value, dict) else value

    @classmethod
    def _gathered(cls, table: dict[str, Any]) -> dict[str, Any]:
        return table

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = [
            self.ulp is not None or bool(self.conditioned),
            self.is_relative,
            self.exact,
            bool(self.skip),
        ]
        if sum(kinds) > 1:
            raise UsageError("give one kind of limit: ulp (with conditioned), rtol with atol, exact, or skip")
        if self.floor is not None and self.ulp is None:
            raise UsageError("'floor' goes with 'ulp'. With 'rtol', write 'atol'")
        if not self.model_fields_set:
            raise UsageError("the limit is empty. Give ulp, rtol with atol, exact, or skip")
        return self

    @property
    def is_relative(self) -> bool:
        return self.rtol is not None or self.atol is not None

    @property
    def is_complete(self) -> bool:
        return self.ulp is not None or self.is_relative or self.exact or bool(self.skip)

    def __str__(self) -> str:
        if self.is_relative:
            return f"rtol {self.rtol or 0:g}, atol {self.atol or 0:g}"
        if self.ulp is None:
            return "exact" if self.exact else "skipped"
        return f"{self.ulp:g} ULP{' × condition' * bool(self.conditioned)}" + (
            f", or {self.floor:.2g}" if self.floor else ""
        )


class Tolerance(Limit):
    """A limit for all dtypes, and exceptions for some."""

    by_dtype: dict[str, Limit] = Field({}, validation_alias=BY_DTYPE)
    GATHERED_KEYS = tuple(DTYPES)

    @classmethod
    def _gathered(cls, table: dict[str, Any]) -> dict[str, Any]:
        return with_dtype_keys(table)


def pick_limit(layers: Sequence[Tolerance | None], dtype: str, default: Limit | None = None) -> Limit:
    """The first limit among `layers`, most specific first. A skip holds at any depth.

    `conditioned` without a number applies to the ULP limit that is found further down.
    """
    limits = [limit for layer in layers if layer for limit in (layer.by_dtype.get(dtype), layer) if limit]
    for layer in filter(None, layers):
        own = layer.by_dtype.get(dtype) or layer
        if own.skip:
            return Limit(skip=own.skip)
    conditioned = None
    for limit in [*limits, default or Limit(ulp=NARROW_ULP if DTYPES[dtype].is_narrow else USUAL_ULP)]:
        conditioned = limit.conditioned if conditioned is None else conditioned
        if limit.is_complete and not limit.skip:
            break
    if limit.ulp is not None:
        return Limit(ulp=limit.ulp, conditioned=bool(conditioned), floor=limit.floor)
    return Limit(exact=True) if limit.exact else Limit(rtol=limit.rtol or 0, atol=limit.atol or 0)
