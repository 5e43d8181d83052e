"""What a cell of whole arrays records. Its points are calls."""

from typing import Literal

from conformance.results.fields import Record


class Arithmetic(Record):
    """What a kernel's sums and products were seen to keep. None is for what the probes could not tell."""

    product_bits: int | None = None
    """The significant bits of each factor that reach a product."""
    rounds_products: bool = False
    """Whether each product of a narrow type is rounded to that type, before it is added."""
    accumulator_bits: int | None = None
    """Of the narrowest partial sum."""
    is_lower_bound: bool = False
    """Whether the accumulator kept all that the dtype's range can show."""
    rounding: Literal["nearest", "truncates"] | None = None
    summary: str = ""
    shortfall: str | None = None
    """The part of the summary that is less than the limits assume."""

    def __str__(self) -> str:
        return self.summary


class FailureMap(Record):
    """Where the outputs of one call are wrong. The last axis runs across, and all others run down."""

    call: str
    shape: list[int]
    rows: list[str]
    """A digit for each patch of outputs: 0 if all are right, and up to 9 if all are wrong."""


class ArraySummary(Record):
    result: int | None = None
    """Which of several."""
    outputs: int = 0
    unjudged: int = 0
    """Outputs whose bound is so wide that it says nothing."""
    left_out: list[str] | None = None
    """Why some calls were not made."""
    lengths: str = ""
    """For each length of the summed axis: it, the levels of the error and the limit where the room is least, and `!`
    if that fails. Levels are those of an error profile."""
    failures: FailureMap | None = None
    arithmetic: Arithmetic | None = None
    explanations: dict[str, float] | None = None
    """The changes of a formula that a wrong result agrees with, and how closely: over 1 for an exact match."""
