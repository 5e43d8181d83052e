"""What a reproducer needs beside a witness's point, for each check that is not about one point."""

from conformance.results.fields import FloatText, Interval, Point, Record
from conformance.spec.fields import Attributes


class GapLimit(Record):
    """How far apart two backends may be."""

    ulp: float | None = None
    conditioned: bool | None = None
    floor: float | None = None
    rtol: float | None = None
    atol: float | None = None
    exact: bool | None = None


class AgreementDetails(Record):
    peer_got: FloatText
    attributes: Attributes
    limit: GapLimit


class ArrayPattern(Record):
    """An array that repeats `values` from its last element backward."""

    values: Point
    shape: list[int]
    layout: str
    dtype: str


class ShapeDetails(Record):
    arrays: list[ArrayPattern]
    axis: int
    backward: bool
    output: int | None = None
    """Which of several outputs a backward call is for."""
    index: list[int] | None = None
    """Of the wrong element."""
    shape: list[int] | None = None
    """The one that the result should have."""


class CallDetails(Record):
    call: str
    raises: str | None = None


class SamplerDetails(Record):
    function: str | None = None
    """Source text. Without it, a reproducer goes through the adapter."""
    set_seed: str | None = None
    tensor_seed: bool
    rows: list[list[FloatText]]
    spread: int | None = None
    draws: int
    one_per_row: bool
    output: str | None = None
    seeds: list[int | None]
    row: int = 0
    """The one that fails. The fields below are each for one cause."""
    ends: Interval | None = None
    band: Interval | None = None
    plausible: tuple[int, int] | None = None
    series: list[tuple[int, int, int, int, int]] | None = None
    bands: list[Interval] | None = None
    shape: list[int] | None = None
    dtypes: list[str] | None = None


class ArrayDetails(Record):
    case: str
    """Its shapes, layout and keywords, in words."""
    elements: int = 0
    values: str
    """What the arrays hold, in words."""
    recipe: list[str]
    """Lines of NumPy that make the arrays."""
    arrays: dict[str, str]
    """By name, their dtypes. A gradient's last is the incoming one."""
    layout: str
    keywords: Attributes
    fused: str | None = None
    """Source text of the program around the kernel."""
    place: int | None = None
    """Of the result, where the kernel returns a tuple."""
    seconds: float
    """After these, the call counts as hung."""
    shape: list[int]
    dtype: str
    """Both as the result should have them."""
    index: list[int] | None = None
    """Of the wrong element. In a complex result, a last 0 or 1 is for the part."""


Details = AgreementDetails | ShapeDetails | CallDetails | SamplerDetails | ArrayDetails
