"""The cases of a random sampler."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from conformance.documents import Model
from conformance.errors import UsageError
from conformance.spec.fields import Count, DTypes, Value, listed

MAX_ELEMENTS = 1 << 25
"""Of draws times parameters in one call. Gumbel's method holds them all in memory."""

Row = Annotated[tuple[Value, ...], BeforeValidator(listed), Field(min_length=1)]


class SamplerCase(Model):
    core: bool = False
    why: str | None = None
    dtypes: DTypes | None = None
    rows: Annotated[tuple[Row, ...], BeforeValidator(listed), Field(min_length=1, max_length=16)]
    """The batch. Each row holds the op's arguments in order, or its logits."""
    spread: Count = 1
    """Each logit stands for this many neighbouring classes."""
    draws: Count = 16384
    """For each row."""
    one_per_row: bool = False
    """Repeat the rows `draws` times, and ask for one draw from each."""
    output: Literal["int32", "int64"] | None = None
    repeats: bool = True
    """Whether to call again, with the same seed and with another."""
    seeded: bool = True
    """False takes the function that keeps its own state, in frameworks that have both kinds."""

    @property
    def most_draws(self) -> int:
        return MAX_ELEMENTS // (len(self.rows) * len(self.rows[0]) * self.spread)

    @model_validator(mode="after")
    def _fits_in_one_call(self) -> Self:
        if len({len(row) for row in self.rows}) > 1:
            raise UsageError("the rows differ in length. Fill short rows of logits with -inf")
        if self.draws > self.most_draws:
            raise UsageError(f"one call would be too large. These rows allow {self.most_draws:,} draws")
        return self
