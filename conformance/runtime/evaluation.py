"""What a kernel did at some points."""

from dataclasses import dataclass, field

import numpy as np

from conformance.dtypes.dtype import Floats, Mask
from conformance.ops.signature import Args
from conformance.runtime.runners import NoResult


@dataclass(frozen=True)
class Culprit:
    """The smallest call that was seen to fail: `args`, repeated to fill `length` places."""

    cause: NoResult
    message: str
    args: Args
    length: int


@dataclass(frozen=True)
class KnownCulprit:
    """What a baseline knows of the calls of a block."""

    args: Args | None
    """None where no call hung. Points that did not run were then only too slow."""
    length: int
    ran: Mask | None
    """The points that ran when it was recorded, if these are the same points."""


@dataclass
class Evaluation:
    got: Floats
    returned: Mask
    raised: dict[int, str] = field(default_factory=dict)
    """The message for each point that raises by itself."""
    culprit: Culprit | None = None
    is_slow: bool = False
    """Whether points were left out for their cost alone, with no culprit."""
    deadly: Mask | None = None
    """The points that were given up at a call that failed, and not because calls got slow."""

    @property
    def raised_rows(self) -> Mask:
        raised = np.zeros(len(self.got), bool)
        raised[list(self.raised)] = True
        return raised

    @classmethod
    def of(cls, got: Floats) -> "Evaluation":
        return cls(got, np.ones(len(got), bool))

    @classmethod
    def empty(cls, points: int, outputs: int) -> "Evaluation":
        return cls(np.full((points, outputs), np.nan), np.zeros(points, bool))
