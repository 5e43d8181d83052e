"""The cells whose verdicts a release has changed, other than through their points and limits.

A user's record from before such a change does not speak of the cell any more, which is then held to the shipped
baseline. Patterns are `op/adapter/dtype/check/name`. Only add to them.
"""

import re
from fnmatch import translate
from functools import cache

from conformance.results.records import CellId

REVISED = (
    # Judged under the framework's default flags and keywords.
    "*/tf-xla/*",
    "softplus/torch*",
    "softplus/paddle*",
)


@cache
def _patterns() -> list[re.Pattern[str]]:
    return [re.compile(translate(pattern)) for pattern in REVISED]


def revision_of(cell: CellId, adapter: str) -> int:
    name = "/".join([cell.op, adapter, cell.dtype, cell.check, cell.name])
    return sum(bool(pattern.match(name)) for pattern in _patterns())
