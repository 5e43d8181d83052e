"""The records of what goes wrong in a cell: its faults by cause, their sites, and their witnesses."""

from typing import Literal, get_args

from conformance.results.details import Details
from conformance.results.fields import Interval, Point, Record, Ulp
from conformance.results.point_sets import PointSet
from conformance.spec.fields import Name

Cause = Literal[
    "inaccurate",
    "wrong-value",
    "spurious-nan",
    "missing-nan",
    "spurious-inf",
    "spurious-zero",
    "sign-of-zero",
    "subnormal",
    "hang",
    "crash",
    "raised",
    "disagrees",
    "wrong-shape",
    "wrong-dtype",
    "changed-input",
    "did-not-raise",
    "warned",
    "out-of-range",
    "bad-fit",
    "not-random",
    "not-repeatable",
    "dependent",
]
CAUSES: tuple[Cause, ...] = get_args(Cause)
LETHAL: tuple[Cause, ...] = ("hang", "crash")

Zone = Literal["moderate", "zero", "tiny", "huge", "subnormal", "inf", "nan"]
"""Of an input. With several arguments, the last in this order that one of them is in."""
ZONES: tuple[Zone, ...] = get_args(Zone)
Harm = Literal["underflow", "tail", "brink", "limit", "sensitive", "near", "far", "gross"]
"""An error among the subnormals; one in a tail that the op's users do not need; one in the last binades of the dtype;
NaN for a mere limit at infinity; an error that the input's last bit explains; a near miss; one of many times the limit;
and no result or under half the digits right."""
HARMS: tuple[Harm, ...] = get_args(Harm)
Severity = Literal["minor", "major", "critical"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)


class Witness(Record):
    args: Point
    call: str | None = None
    """In place of `args`, for an op of whole arrays: the shapes, and the output."""
    got: str
    want: str
    ulp: Ulp | None = None
    output: int | None = None
    """Which output, for ops that have several."""
    batch: list[Point] | None = None
    """All points of the call, where no single one fails by itself."""
    length: int | None = None
    """The length of the call, if it is known to matter. The points are repeated to fill it."""
    message: str | None = None
    limit: str | None = None
    """For a failing point, the limit that it breaks, where that is not the cell's."""
    within: Interval | None = None
    """For a failing point, the results that the limit allows."""
    also_within: list[Interval] | None = None
    """Further such intervals, where several answers are right."""
    accepts: list[str] | None = None
    """Likewise, single answers: `nan`, signed zeros, infinities, `raises`."""
    details: Details | None = None

    @property
    def has_input(self) -> bool:
        return bool(self.args or self.call)


class Site(Record):
    """Failing points of one fault that lie together and do the same harm."""

    harm: Harm
    zone: Zone = "moderate"
    negative: bool = False
    """Whether an argument is."""
    special: bool = False
    """Whether the truth is no moderate number, or a pole or a zero is near."""
    count: int = 1
    among: int = 1
    """All points that were judged within `spans`."""
    spans: list[Interval] = []
    """Of each argument."""
    witness: Witness | None = None
    """Its worst point, where that is not the fault's."""
    allowed: Ulp | None = None
    """At the witness."""
    fresh: bool = False
    """Whether its points were sound when the baseline was recorded."""
    known: bool = False
    """In a cell that fails its baseline, whether this part is no news."""
    inherited_from: Name | None = None
    """A compiler's front end, if that fails at the same inputs."""


class Fault(Record):
    """The failing points of one cell that share a cause."""

    count: int
    max_ulp: Ulp
    witness: Witness
    replayed: bool = False
    """True if the baseline's witness fails, but none of this run's points."""
    at_witness: Ulp | None = None
    """The error at the baseline's witness, if this run has other points than the baseline's."""
    where: PointSet | None = None
    """The points at twice their limit or more."""
    gross: PointSet | None = None
    """Those at three times or more, where they are fewer. The gap keeps a last bit from making news."""
    bits: int | None = None
    """For `inaccurate`, the bits that are lost beyond the limit, summed over `where`."""
    sites: list[Site] = []


class Excused(Record):
    """The points of one cell that miss the spec just as the framework documents. They fail nothing."""

    says: str
    source: str
    count: int
    witness: Witness
