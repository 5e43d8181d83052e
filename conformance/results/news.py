"""What is worse in a cell than in a record of it. The gate and `diff` both ask here."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import ROUND_CEILING, Context
from typing import NamedTuple

from conformance.dtypes.dtype import Mask
from conformance.dtypes.numbers import ulp_text
from conformance.results.baseline import Known, KnownFault, Share
from conformance.results.details import ArrayDetails
from conformance.results.faults import LETHAL, Cause, Fault, Site
from conformance.results.point_sets import as_mask, union_of
from conformance.results.records import Cell
from conformance.results.sites import holds

MAX_VECTOR = 64
"""A longer witness would make the file unreadable. The gate's own points hold it."""
SHARE_SLACK = 0.05
"""Room for points whose error lies right at the limit."""
BITS_SLACK = 8
ARRAY_SLACK = 2
"""In calls."""
SIGNIFICANCE = 1e-7
"""For each cause in each cell. A full run makes some 10,000 such tests."""
STEP_SLACK = 1 / 16
"""Points are given up in steps, so at most this share is lost with the deadly ones."""
LEAST_MOVED = 16


@dataclass(frozen=True)
class Room:
    """What may differ without being news."""

    error: float
    deviations: float
    """Of the count of failing points."""
    scatter: bool
    """Whether rounding may choose other points to fail."""
    upgrade: bool = False
    """Whether a cell that has changed was changed by this package, and not by the user."""


SAME_PLATFORM = Room(error=1.25, deviations=0, scatter=False)
OTHER_PLATFORM = Room(error=1.75, deviations=3, scatter=True)
"""There, libraries choose other code."""


class News(NamedTuple):
    cause: Cause | None
    """None where less is judged."""
    text: str


def as_known(cell: Cell, seed: int) -> Known:
    faults = {cause: _known_fault(cell, cause, seed) for cause in cell.faults}
    return Known(faults, cell.digest, cell.revision or 0, exempt(cell), (cell.left_out or "") if cell.slow else "")


def exempt(cell: Cell) -> int:
    return (cell.refused or 0) + sum(each.count for each in cell.documented or ())


def _known_fault(cell: Cell, cause: Cause, seed: int) -> KnownFault:
    fault = cell.faults[cause]
    ceiling = Context(prec=3, rounding=ROUND_CEILING).create_decimal(repr(fault.max_ulp))
    is_long = any(isinstance(arg, list) and len(arg) > MAX_VECTOR for arg in fault.witness.args)
    is_culprit = fault.witness.message and not cell.slow and not cell.array
    return KnownFault(
        failing=Share(0 if fault.replayed else fault.count, cell.points),
        ulp=float(ceiling) if math.isfinite(fault.max_ulp) else math.inf,
        at=[] if is_long else fault.witness.args,
        case=fault.witness.details.case if isinstance(fault.witness.details, ArrayDetails) else "",
        batch=fault.witness.batch,
        length=fault.witness.length,
        not_run=cell.not_run if is_culprit else 0,
        seed=seed,
        where=fault.where or "",
        bits=fault.bits or None,
        left_out=(cell.left_out or "") if is_culprit else "",
    )


def news_in(cell: Cell, known: Known, seed: int, room: Room) -> list[News]:
    has_its_points = bool(cell.digest) and cell.digest == known.digest
    has_its_points &= all(fault.failing.points == cell.points for fault in known.faults.values() if fault.where)
    found = [News(cause, text) for cause in cell.faults for text in _in_figures(cell, cause, known, seed, room)]
    found = found or (list(_in_places(cell, known, room)) if has_its_points else [])
    return found + [News(None, text) for text in _in_coverage(cell, known, has_its_points, room)]


def with_known_sites(cell: Cell, known: Known, news: list[News]) -> dict[Cause, Fault]:
    """The cell's faults, with the sites marked that are not what the news is about."""
    causes = {each.cause for each in news} - {None} or {cause for cause in LETHAL if cause in cell.faults}
    faults = dict(cell.faults)
    for cause, fault in faults.items() if causes else ():
        new = _new_sites(fault, known.faults.get(cause)) if cause in causes else [s for s in fault.sites if s.fresh]
        faults[cause] = fault.model_copy(
            update={"sites": [s.model_copy(update={"known": s not in new}) for s in fault.sites]}
        )
    return faults


def _new_sites(fault: Fault, old: KnownFault | None) -> list[Site]:
    if not old:
        return fault.sites
    fresh = [site for site in fault.sites if site.fresh]
    grown = [site for site in fault.sites if ((site.witness or fault.witness).ulp or 0) > old.ulp * SAME_PLATFORM.error]
    return fresh + grown or [site for site in fault.sites if not holds(site, old.at)] or fault.sites


def _in_figures(cell: Cell, cause: Cause, known: Known, seed: int, room: Room) -> Iterator[str]:
    if not (old := known.faults.get(cause)):
        yield f"{cause} is a new cause"
        return
    if cause in LETHAL:
        return  # there is one culprit, however many points share its fate
    fault, before = cell.faults[cause], old.failing
    now = Share(0 if fault.replayed else fault.count, cell.points)
    is_upgraded = room.upgrade and known.digest not in (None, cell.digest)
    same_points = (seed, cell.points) == (old.seed, before.points) and not is_upgraded
    slack = room.deviations * math.sqrt(before.failing)
    if cell.array and same_points and cause == "inaccurate":  # near their limits, calls fail by the order of a sum
        has_grown = now.failing > before.failing + max(ARRAY_SLACK, slack)
    elif cell.check == "edges" and seed == old.seed:  # a table is no sample
        has_grown = now.failing > before.failing + slack + is_upgraded * max(0, now.points - before.points)
    elif same_points:
        has_grown = now.failing > before.failing * (1 + SHARE_SLACK) + slack
    else:
        has_grown = is_significantly_larger(now, before)
    if has_grown:
        yield f"{cause} at {now.failing} of {now.points} points, was {before.failing} of {before.points}"
    error = fault.max_ulp if same_points or fault.replayed else fault.at_witness or 0
    if error > old.ulp * room.error:
        yield f"{cause} up to {ulp_text(error)} ULP, was {ulp_text(old.ulp)}"


def _in_places(cell: Cell, known: Known, room: Room) -> Iterator[News]:
    """A point may change its cause, so all the recorded ones are taken together."""
    if not (located := {cause: fault for cause, fault in cell.faults.items() if fault.where}):
        return
    before = union_of([fault.where for fault in known.faults.values()], cell.points)
    now = union_of([fault.where for fault in located.values()], cell.points)
    before_or_hidden = before | _left_out(known, cell.points)
    for cause, fault in located.items():
        gross = as_mask(fault.where if fault.gross is None else fault.gross, cell.points)
        fresh = int((gross & ~before_or_hidden).sum())
        has_moved = fresh >= LEAST_MOVED and not (now & before).any()
        if fresh and (not room.scatter or has_moved or not (before & ~now).any()):
            yield News(cause, f"{cause} at {fresh} of the points that were sound")
        elif (old := known.faults[cause].bits) and (fault.bits or 0) > old * room.error + BITS_SLACK:
            yield News(cause, f"{cause} by {fault.bits} bits in all, was {old}")


def _in_coverage(cell: Cell, known: Known, has_its_points: bool, room: Room) -> Iterator[str]:
    slack = bool(cell.documented) * (SHARE_SLACK * known.refused + room.deviations * math.sqrt(known.refused))
    if has_its_points and exempt(cell) > known.refused + slack:
        yield f"the backend rules out or excuses {exempt(cell)} points, was {known.refused}"
    if has_its_points and cell.slow and not _left_out(known, cell.points).any():
        yield f"{cell.slow} points that ran before are now too slow"
    elif cell.deadly and (known.faults or (known.slow and has_its_points)):
        yield from _in_deadly_points(cell, known, has_its_points)


def _in_deadly_points(cell: Cell, known: Known, has_its_points: bool) -> Iterator[str]:
    deadly = as_mask(cell.deadly, cell.points)
    if has_its_points:
        if lost := (deadly & ~_left_out(known, cell.points)).sum():
            yield f"{lost} points that ran before no longer run"
        return
    now = Share(int(deadly.sum()), cell.points)
    old = max(known.faults.values(), key=lambda fault: fault.not_run)
    before = Share(min(1 + old.not_run + int(STEP_SLACK * old.failing.points), old.failing.points), old.failing.points)
    if now > before if now.points == before.points else is_significantly_larger(now, before):
        yield f"{now.failing} of {now.points} points do not run, was {old.not_run + 1} of {before.points}"


def _left_out(known: Known, points: int) -> Mask:
    return union_of([known.slow, *(fault.left_out for fault in known.faults.values())], points)


def is_significantly_larger(now: Share, before: Share) -> bool:
    """Fisher's exact test, one-sided."""
    if now.failing * before.points <= before.failing * now.points:
        return False
    from scipy.stats import hypergeom

    total, failing = now.points + before.points, now.failing + before.failing
    return bool(hypergeom.sf(now.failing - 1, total, failing, now.points) < SIGNIFICANCE)
