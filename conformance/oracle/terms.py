"""The magnitude of an op's terms, from the same definition as its values. Conditioned limits grow with it."""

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
from conformance.oracle.enclosure import VANISHING_EXPONENT
from conformance.oracle.process import settle_all

_STEP_BITS = 64
"""The relative step. It is far smaller than the gap from a float to any pole beside it."""
_ACCURACY = 8
_NOTHING = -math.inf
_VANISHING, _OVERFLOWING = arb(2) ** VANISHING_EXPONENT, arb(2) ** -VANISHING_EXPONENT
_NEGLIGIBLE = _VANISHING * 2 ** (_STEP_BITS + 8)
"""What the difference of two vanishing values may come to."""


def terms_of(
    definition: Definition,
    args: Sequence[Floats],
    attributes: Mapping[str, Any],
    fixed: tuple[int, ...] = (),
    needed: Mask | None = None,
    cached: bool = True,
) -> Floats:
    """log2 Σ |x ∂f/∂x| over the arguments not in `fixed`, for each output. NaN where unsettled.

    Over |f|, it is the condition number. Unlike that, it has a value where f is zero. Each point costs several
    evaluations, so only `needed` rows are worked out. The others get -inf, and so do sums that are below |f|.
    """
    count = len(args[0])
    needed = np.ones(count, bool) if needed is None else needed
    question = ("terms", own_digest(__name__), fixed, sorted(attributes.items()))
    with cache_slot(definition, question, args, cached) as slot:
        stored = slot.read()
        terms = np.frombuffer(stored).reshape(count, -1) if stored else np.full((count, definition.width(args)), np.nan)
        if len(rows := np.flatnonzero(np.isnan(terms).any(axis=1) & needed)):
            terms = terms.copy()
            terms[rows] = settle_all(_terms(definition, fixed), [v[rows] for v in args], attributes, _ACCURACY)[..., 1]
            slot.write(terms.tobytes())
    return np.where(needed[:, None], terms, _NOTHING)


@cache
def _terms(definition: Definition, fixed: tuple[int, ...]) -> Definition:
    def rule(*point: Any, **attributes: Any) -> float | None:
        return None if definition.rule(*point, **attributes) is None else _NOTHING

    def formula(*balls: Any, **attributes: Any) -> Any:
        values = _outputs(definition.formula(*balls, **attributes))
        totals = [arb(0)] * len(values)
        for moved in _moved(balls, fixed):
            for index, other in enumerate(_outputs(definition.formula(*moved, **attributes))[: len(values)]):
                if type(other) is arb and type(values[index]) is arb:
                    totals[index] += abs(other - values[index]) * 2**_STEP_BITS
        sizes = [_logarithm(total, value) for total, value in zip(totals, values, strict=True)]
        return sizes if len(sizes) > 1 else sizes[0]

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


def _logarithm(total: arb, value: Any) -> Any:
    """A float, or a ball that asks for more precision."""
    if type(value) is not arb or value.abs_lower() > _OVERFLOWING or total < abs(value):
        return _NOTHING
    if value.abs_upper() < _VANISHING and not total.abs_upper() > _NEGLIGIBLE:
        return _NOTHING
    if not total.is_finite() or total.rel_accuracy_bits() < _ACCURACY:
        return arb.nan()
    return float(total.mid().log()) / math.log(2)
