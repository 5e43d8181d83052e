"""Condition numbers, from the same definition as the values."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np
from flint import arb

from conformance.dtypes.dtype import Floats, Mask
from conformance.ops.definition import Definition
from conformance.oracle.cache import cache_slot, own_digest
from conformance.oracle.process import settle_all

_STEP_BITS = 64
"""The relative step. It is far smaller than the gap from a float to any pole beside it."""
_ACCURACY = 8
_NOT_YET = -1.0


def condition_of(
    definition: Definition,
    args: Sequence[Floats],
    attributes: Mapping[str, Any],
    fixed: tuple[int, ...] = (),
    needed: Mask | None = None,
    cached: bool = True,
) -> Floats:
    """max(1, Σ |x ∂f/∂x| / |f|) over the arguments not in `fixed`, for each output. NaN where unsettled.

    Where f is exactly zero the ratio has no value, and the sum itself is returned. Each point costs several
    evaluations, so only `needed` rows are worked out; the others hold a negative number or an earlier result.
    """
    count = len(args[0])
    with cache_slot(
        definition, ("condition", own_digest(__name__), fixed, sorted(attributes.items())), args, cached
    ) as slot:
        numbers = np.frombuffer(slot.read() or np.full(count, _NOT_YET).tobytes()).reshape(count, -1)
        rows = np.flatnonzero(~(numbers >= 0).all(axis=1) & (True if needed is None else needed))
        if len(rows):
            found = settle_all(_condition(definition, fixed), [v[rows] for v in args], attributes, _ACCURACY)
            numbers = np.broadcast_to(numbers, (count, found.shape[1])).copy()
            with np.errstate(all="ignore"):
                numbers[rows] = np.minimum(np.ldexp(found[..., 1], found[..., 3].astype(np.int32)), 1e300)
            slot.write(numbers.tobytes())
    return numbers


@cache
def _condition(definition: Definition, fixed: tuple[int, ...]) -> Definition:
    def rule(*point: Any, **attributes: Any) -> float | None:
        answer = definition.rule(*point, **attributes)
        return None if answer is None else 0.0 if answer == 0 else 1.0

    def formula(*balls: Any, **attributes: Any) -> Any:
        values = _outputs(definition.formula(*balls, **attributes))
        totals = [arb(0)] * len(values)
        for moved in _moved(balls, fixed):
            for index, other in enumerate(_outputs(definition.formula(*moved, **attributes))[: len(values)]):
                if type(other) is arb and type(values[index]) is arb:
                    totals[index] += abs(other - values[index]) * 2**_STEP_BITS
        ratios = [_ratio(total, value) for total, value in zip(totals, values, strict=True)]
        return ratios if len(ratios) > 1 else ratios[0]

    return replace(definition, rule=rule, formula=formula)


def _outputs(answer: Any) -> Sequence[Any]:
    return answer if isinstance(answer, tuple | list) else [answer]


def _moved(balls: Sequence[Any], fixed: tuple[int, ...]) -> Iterator[list[Any]]:
    """The point with one number at a time moved toward zero."""
    shrink = 1 - arb(math.ldexp(1, -_STEP_BITS))
    for index, ball in enumerate(balls):
        if index in fixed:
            continue
        if isinstance(ball, list):
            options = [[*ball[:k], x * shrink, *ball[k + 1 :]] for k, x in enumerate(ball) if x.is_finite()]
        else:
            options = [ball * shrink] if ball.is_finite() else []
        yield from ([*balls[:index], option, *balls[index + 1 :]] for option in options)


def _ratio(total: arb, value: Any) -> Any:
    if type(value) is not arb or value.abs_upper() < arb(2) ** -1100:
        return total if type(value) is arb and value.is_zero() else 1.0
    if value.abs_lower() > arb(2) ** 1100:
        return 1.0
    ratio = total / abs(value)
    return 1.0 if ratio < 1 else ratio
