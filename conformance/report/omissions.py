"""Name what was asked for and not judged, so that silence is never taken for a pass."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from conformance.results.records import Cell

NOTHING_JUDGED = "nothing was judged: every cell is unsupported or skipped"
MAX_NAMED = 20
MAX_OPS_NAMED = 6
_VACUOUS = "outputs have a bound that is too wide to say anything"
_OP, _DTYPE = "\0op", "\0dtype"


def not_judged(cells: Iterable[Cell]) -> list[str]:
    """A line for each reason. What we left out comes before what a backend lacks."""
    groups: dict[tuple[bool, str], list[Cell]] = defaultdict(list)
    for cell in cells:
        if cell.verdict in ("skipped", "unsupported"):
            reason = re.sub(
                rf"(?<=has no ){re.escape(cell.op)}\b|(?<=of ){re.escape(cell.op)}$", _OP, cell.reason or ""
            )
            groups[
                cell.verdict == "unsupported", reason.replace(f"{_OP} in {cell.dtype}", f"{_OP} in {_DTYPE}")
            ].append(cell)
        elif cell.array:
            for reason in [*(cell.array.left_out or ()), *[_VACUOUS] * bool(cell.array.unjudged)]:
                groups[False, reason].append(cell)
        elif cell.slow:
            groups[False, "at points that do return, but are too slow to run. A longer --timeout runs more"].append(
                cell
            )
        elif cell.check == "shapes" and cell.verdict == "pass" and cell.unjudged:
            groups[False, "at the points that fail in an ordinary call already"].append(cell)
    return [_line(reason, group) for (_, reason), group in sorted(groups.items(), key=_order)]


def _order(item: tuple[tuple[bool, str], list[Cell]]) -> tuple[bool, int, str]:
    (is_unsupported, reason), group = item
    return is_unsupported, -len(group), reason


def _line(reason: str, cells: Sequence[Cell]) -> str:
    checks, ops, dtypes = (sorted({getattr(cell, name) for cell in cells}) for name in ("check", "op", "dtype"))
    reason = reason.replace(_OP, ops[0] if len(ops) == 1 else "such op")
    reason = reason.replace(_DTYPE, dtypes[0] if len(dtypes) == 1 else "that dtype")
    if reason == _VACUOUS:
        counts = (sum(getattr(cell.array, name) for cell in cells) for name in ("unjudged", "outputs"))
        reason = "{:,} of {:,} ".format(*counts) + reason
    more = f" and {len(ops) - MAX_OPS_NAMED} more ops" * (len(ops) > MAX_OPS_NAMED)
    return f"{', '.join(checks)} of {', '.join(ops[:MAX_OPS_NAMED])}{more} in {', '.join(dtypes)}: {reason}"
