"""The cells whose verdicts a release has changed, other than through their points and limits.

A user's record from before such a change does not speak of the cell any more, which is then held to the shipped
baseline. Patterns are `op/adapter/dtype/check/name`. Only add to them.
"""

import re
from fnmatch import translate
from functools import cache

from conformance.results.records import CellId

REVISED = (
    # XLA's default flags, under which NaN is lost.
    "maximum/tf-xla/*/edges/*",
    "minimum/tf-xla/*/edges/*",
    "hypot/tf-xla/*/edges/*",
    # NaN for a row with +inf is one framework's convention.
    "*softmax/*/edges/table",
    # Their points are held to the limits of their own vector length.
    "*softmax/scipy/float16/shapes/*",
    # `shapes` fails a kernel that is wrong at most points.
    "expn/iree*/shapes/*",
    # More points come back from both sides.
    "exp[in]/iree/*/agreement/*",
)


@cache
def _patterns() -> list[re.Pattern[str]]:
    return [re.compile(translate(pattern)) for pattern in REVISED]


def revision_of(cell: CellId, adapter: str) -> int:
    name = "/".join([cell.op, adapter, cell.dtype, cell.check, cell.name])
    return sum(bool(pattern.match(name)) for pattern in _patterns())
