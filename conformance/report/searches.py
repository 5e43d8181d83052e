"""The outcome of a sweep or a hunt, as text."""

from conformance.dtypes.numbers import ulp_text
from conformance.report.documented import documented_lines
from conformance.report.wording import witness_text
from conformance.results.records import Cell

MAX_INTERVALS_SHOWN = 6


def _share(count: float, total: float) -> str:
    """Never 0% or 100% unless it is so."""
    text = f"{100 * count / total:.4g}"
    return "over 99.99%" if text == "100" and count < total else f"{text}%"


def search_lines(cell: Cell) -> list[str]:
    if not (search := cell.search):
        return [f"{cell.id}: {cell.verdict}: {cell.reason}"]
    where = "".join(f", {name} in [{', '.join(ends)}]" for name, ends in search.range.items())
    lines = [
        f"{cell.op} on {cell.backend} in {cell.dtype}{where}: {cell.verdict}"
        + (f" ({cell.reason})" if cell.reason else ""),
        f"{cell.points:,} points in {search.seconds:.1f} s, limit {cell.limit}",
    ]
    if cell.worst:
        lines.append(f"maximum {ulp_text(cell.max_ulp)} ULP; worst: {witness_text(cell, cell.worst)}")
    counts = {"proved": search.proved, "screened": search.screened, "sampled": search.sampled}
    counts |= {
        "flushed": cell.flushed,
        "not run": cell.not_run,
        "unsettled": cell.unsettled,
        "not judged": cell.unjudged,
    }
    if shares := [f"{name} {_share(count, cell.points)}" for name, count in counts.items() if count]:
        lines.append(", ".join(shares))
    if total := sum(search.histogram.values()):
        lines.append(f"correctly rounded: {_share(search.histogram.get('0.5', 0), total)}")
        lines += [
            f"  {end if end[0].isalpha() else f'≤ {end}':>13} {count:>15,}" for end, count in search.histogram.items()
        ]
    lines += [f"documented limit: {line}" for line in documented_lines([cell])]
    for cause, fault in cell.faults.items():
        lines.append(f"{cause} at {fault.count:,} points: {witness_text(cell, fault.witness)}")
        if simplest := search.simplest.get(cause):
            lines.append(f"  simplest: {witness_text(cell, simplest)}")
        if intervals := search.intervals.get(cause):
            more = f" and {len(intervals) - MAX_INTERVALS_SHOWN} more" * (len(intervals) > MAX_INTERVALS_SHOWN)
            lines.append(
                f"  within {', '.join(f'[{low}, {high}]' for low, high in intervals[:MAX_INTERVALS_SHOWN])}{more}"
            )
        lines += [
            f"  fails at {each.arg} = {each.fails}, and not at {each.ends}" for each in search.boundaries.get(cause, [])
        ]
    return lines
