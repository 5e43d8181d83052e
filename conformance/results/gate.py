"""Decide whether a cell's faults are news."""

import math
from collections.abc import Iterator

from conformance.dtypes.numbers import ulp_text
from conformance.results.baseline import Baseline, KnownFault, Share
from conformance.results.records import LETHAL, Cause, Cell

ERROR_SLACK = 1.25
"""Room for the last bits that differ between CPUs. It is well short of a doubled error."""
OTHER_CPU_ERROR_SLACK = 1.75
"""On another instruction set, libraries choose other code."""
SHARE_SLACK = 0.05
"""Room for points whose error lies right at the limit."""
SIGNIFICANCE = 1e-7
"""For each cause in each cell. A full run makes some 10,000 such tests."""


def apply_baseline(cell: Cell, baseline: Baseline, seed: int, instruction_set: str) -> Cell:
    known = baseline.known(cell.id)
    if not known or not cell.was_judged:
        return cell
    if not cell.faults:
        return cell.model_copy(update={"verdict": "fixed"})
    same_cpu = instruction_set in baseline.instruction_sets or not baseline.instruction_sets
    news = [text for cause in cell.faults for text in fault_news(cell, cause, known.get(cause), seed, same_cpu)]
    notes = baseline.notes(cell.op, list(cell.faults)) or None
    verdict = "fail" if news else "known"
    return cell.model_copy(update={"verdict": verdict, "reason": "; ".join(news) or None, "notes": notes})


def fault_news(cell: Cell, cause: Cause, known: KnownFault | None, seed: int, same_cpu: bool) -> Iterator[str]:
    if known is None:
        yield f"{cause} is a new cause"
        return
    if cause in LETHAL:
        return  # how many points are run after it depends on the machine's speed
    fault, before = cell.faults[cause], known.failing
    now = Share(0 if fault.replayed else fault.count, cell.points)
    same_points = seed == known.seed and cell.points == before.points
    if _exceeds(now, before, cell.check, same_cpu) if same_points else is_significantly_larger(now, before):
        yield f"{cause} at {now.failing} of {now.points} points, was {before.failing} of {before.points}"
    slack = ERROR_SLACK if same_cpu else OTHER_CPU_ERROR_SLACK
    if (same_points or fault.replayed) and fault.max_ulp > known.ulp * slack:
        yield f"{cause} up to {ulp_text(fault.max_ulp)} ULP, was {ulp_text(known.ulp)}"


def _exceeds(now: Share, before: Share, check: str, same_cpu: bool) -> bool:
    slack = 0 if check == "edges" else SHARE_SLACK * before.failing
    return now.failing > before.failing + slack + (0 if same_cpu else 3 * math.sqrt(before.failing))


def is_significantly_larger(now: Share, before: Share) -> bool:
    """Fisher's exact test, one-sided."""
    if now.failing * before.points <= before.failing * now.points:
        return False
    from scipy.stats import hypergeom

    total, failing = now.points + before.points, now.failing + before.failing
    return bool(hypergeom.sf(now.failing - 1, total, failing, now.points) < SIGNIFICANCE)
