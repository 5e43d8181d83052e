"""Decide whether a cell's faults are news."""

import math
from collections.abc import Iterator

from conformance.floats.text import ulp_text
from conformance.results.baseline import Baseline, KnownFault, Share
from conformance.results.records import LETHAL, Cause, Cell, Fault

ERROR_SLACK = 1.25
"""Room for the last bits that differ between CPUs. It is well short of a doubled error."""
SHARE_SLACK = 0.05
"""Likewise, for points whose error lies right at the limit."""
SIGNIFICANCE = 1e-7
"""For each cause in each cell. A full run makes some 10,000 such tests."""


def apply_baseline(cell: Cell, baseline: Baseline, seed: int) -> Cell:
    known = baseline.known(cell.id)
    if not known or not cell.was_judged:
        return cell
    if not cell.faults:
        return cell.model_copy(update={"verdict": "fixed"})
    news = [
        text for cause, fault in cell.faults.items() for text in fault_news(cell, cause, fault, known.get(cause), seed)
    ]
    notes = baseline.notes(cell.op, list(cell.faults)) or None
    return cell.model_copy(
        update={"verdict": "fail" if news else "known", "reason": "; ".join(news) or None, "notes": notes}
    )


def fault_news(cell: Cell, cause: Cause, fault: Fault, known: KnownFault | None, seed: int) -> Iterator[str]:
    if known is None:
        yield f"{cause} is a new cause"
        return
    if cause in LETHAL:
        return  # how many points are run after it depends on the machine's speed
    now = Share(0 if fault.replayed else fault.count, cell.points)
    same_points = seed == known.seed and cell.points == known.failing.points
    if _exceeds(now, known.failing, cell.check) if same_points else is_significantly_larger(now, known.failing):
        yield f"{cause} at {now.failing} of {now.points} points, was {known.failing.failing} of {known.failing.points}"
    if (same_points or fault.replayed) and fault.max_ulp > known.ulp * ERROR_SLACK:
        yield f"{cause} up to {ulp_text(fault.max_ulp)} ULP, was {ulp_text(known.ulp)}"


def _exceeds(now: Share, before: Share, check: str) -> bool:
    slack = 0 if check == "edges" else math.floor(SHARE_SLACK * before.failing)
    return now.failing > before.failing + slack


def is_significantly_larger(now: Share, before: Share) -> bool:
    """Fisher's exact test, one-sided."""
    if now.failing * before.points <= before.failing * now.points:
        return False
    from scipy.stats import hypergeom

    total, failing = now.points + before.points, now.failing + before.failing
    return bool(hypergeom.sf(now.failing - 1, total, failing, now.points) < SIGNIFICANCE)
