"""A baseline: which cells of one backend on one device were judged, on which platforms, and what was wrong there."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple

from pydantic import Field, PlainValidator

from conformance.documents import Model
from conformance.dtypes.numbers import exact_text, parse_number
from conformance.errors import UsageError
from conformance.results.faults import Cause
from conformance.results.fields import Point
from conformance.results.point_sets import PointSet
from conformance.results.records import CellId
from conformance.spec.fields import listed


class Share(NamedTuple):
    failing: int
    points: int


def _share(value: Any) -> Share:
    if isinstance(value, Share):
        return value
    match = re.fullmatch(r"\s*(\d{1,12})\s*/\s*(\d{1,12})\s*", str(value))
    if not match or not int(match[1]) <= int(match[2]) > 0:
        raise UsageError(f"'{value}' is not a share. Write failing points over all points, such as 12/2048")
    return Share(int(match[1]), int(match[2]))


def _float(value: Any) -> float:
    if isinstance(number := parse_number(value), str):
        raise UsageError(f"write '{value}' as a number")
    return number


def _ceiling(value: Any) -> float:
    if not (number := _float(value)) >= 0:
        raise UsageError(f"'{value}' is not an error in ULP")
    return number


def _point(value: Any) -> Point:
    return [
        [exact_text(_float(x)) for x in arg] if isinstance(arg, list) else exact_text(_float(arg))
        for arg in listed(value)
    ]


class KnownFault(Model):
    failing: Annotated[Share, PlainValidator(_share)]
    ulp: Annotated[float, PlainValidator(_ceiling)]
    at: Annotated[Point, PlainValidator(_point)]
    case: str = ""
    """For an op of whole arrays, the shapes. The cell's region and the seed say what fills them."""
    batch: list[Annotated[Point, PlainValidator(_point)]] | None = None
    length: Annotated[int, Field(ge=1, le=1 << 20)] | None = None
    not_run: Annotated[int, Field(ge=0)] = 0
    seed: int = 0
    where: PointSet = ""
    bits: Annotated[int, Field(ge=0)] | None = None
    left_out: PointSet = ""


class Remarks(Model):
    """On one cause in one op."""

    seen: str = ""
    note: str | None = None
    link: str | None = None


@dataclass(frozen=True)
class Known:
    """One cell on one platform."""

    faults: dict[Cause, KnownFault] = field(default_factory=dict)
    digest: str | None = None
    """The sets of points in the faults hold for a cell with this one."""
    revision: int = 0
    refused: int = 0
    """The points that the backend rules out, or whose results its documentation excuses."""
    slow: str = ""
    """The set of points that were too slow to run."""


CellKey = tuple[str, str]
"""The op, and `dtype/check/name`."""


def key_of(cell: CellId) -> CellKey:
    return cell.op, f"{cell.dtype}/{cell.check}/{cell.name}"


@dataclass
class Baseline:
    backend: str
    device: str
    cells: dict[CellKey, dict[str, Known]] = field(default_factory=dict)
    """Then by platform."""
    remarks: dict[tuple[str, Cause], Remarks] = field(default_factory=dict)
    presumed: tuple[str, ...] = ()
    """The platforms on which a cell that is not listed has passed. Format 1 listed faults alone."""
    parent: "Baseline | None" = field(default=None, compare=False)
    """Its file leaves out the faults that this one has too. `cells` holds them all the same."""

    def by_platform(self, cell: CellId) -> dict[str, Known]:
        return self.cells.get(key_of(cell)) or dict.fromkeys(self.presumed, Known())

    def lists(self, cell: CellId) -> bool:
        return key_of(cell) in self.cells

    def notes(self, op: str, causes: Sequence[Cause]) -> list[str]:
        own = filter(None, (self.remarks.get((op, cause)) for cause in causes))
        return list(dict.fromkeys(text for each in own for text in (each.note, each.link) if text))

    def cell_ids(self) -> Iterator[CellId]:
        return (CellId(op, self.backend, self.device, *key.split("/")) for op, key in self.cells)
