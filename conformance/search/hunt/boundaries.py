"""Along each argument, the two neighbouring floats between which a witness's stretch of a fault ends."""

from collections.abc import Callable, Iterator

import numpy as np

from conformance.checks.window import Window
from conformance.dtypes.numbers import exact_text
from conformance.judge.judgement import Judgement
from conformance.judge.scope import Scope
from conformance.judge.scoring import CODE
from conformance.judge.witness import args_of
from conformance.ops.signature import Args
from conformance.results.faults import Cause, Witness
from conformance.results.records import Boundary

STRIDE_BITS = 3
"""Going outward, each try is 2^this times as far as the last."""
BRANCHES = 16
"""The tries in each round of narrowing."""

Observe = Callable[[Args], Judgement | None]
"""None when there is no time or no worker left."""


def boundaries(scope: Scope, window: Window, observe: Observe, cause: Cause, witness: Witness) -> Iterator[Boundary]:
    point = args_of([witness.args])
    for position, parameter in enumerate(scope.signature.arguments):
        reach = scope.dtype.inside(*window.get(parameter.name, (-np.inf, np.inf))) or ()
        for farthest in reach if parameter.is_plain and np.isfinite(point[position][0]) else ():
            if ends := _ends(scope, observe, cause, point, position, farthest):
                fails, passes = (exact_text(float(scope.dtype.from_ordinal(end))) for end in ends)
                yield Boundary(arg=parameter.name, fails=fails, ends=passes)


def _ends(
    scope: Scope, observe: Observe, cause: Cause, point: Args, position: int, farthest: float
) -> tuple[int, int] | None:
    dtype = scope.dtype
    last, inside, outside = int(dtype.ordinal(farthest)), int(dtype.ordinal(point[position][0])), None
    strides = (min(1 << bits, abs(last - inside)) for bits in range(0, dtype.bits + STRIDE_BITS, STRIDE_BITS))
    tries = list(dict.fromkeys(inside + (stride if last > inside else -stride) for stride in strides))
    while tries:
        args = [np.repeat(values, len(tries), 0) for values in point]
        args[position] = dtype.from_ordinal(tries)
        if not (judgement := observe(tuple(args))):
            return None
        is_gone = judgement.judged & (judgement.scores.cause != CODE[cause]).all(axis=1)
        first = int(np.argmax(is_gone)) if is_gone.any() else len(is_gone)
        inside, outside = tries[first - 1] if first else inside, tries[first] if is_gone.any() else outside
        between = [] if outside is None else [inside + (outside - inside) * k // BRANCHES for k in range(BRANCHES)]
        tries = [each for each in dict.fromkeys(between) if each not in (inside, outside)]
    return None if outside is None else (inside, outside)
