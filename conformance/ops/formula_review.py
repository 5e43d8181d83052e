"""Refuse a user's formula that computes in floats. Its result would be taken for the truth, errors and all."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import wraps
from typing import Any

from flint import arb, ctx

from conformance.errors import UsageError
from conformance.ops.definition import Definition, Formula

ADVICE = "Use the ball's own methods, as in x.cos(), and neither math nor float(x). Write a constant as arb('0.1')"
SHORT_BITS = 12
"""A float of so few bits is a constant that was typed, such as 0.5, and no rounded result."""
_PRECISION = 256
_SEEN_STEP, _UNSEEN_STEP = 2.0**-40, 2.0**-90
"""Relative steps in an argument, one that its float shows and one that it does not."""
_SLOPES_DIFFER = 2.0**-10


def balls_only(formula: Formula) -> Formula:
    @wraps(formula)
    def guarded(*balls: Any, **attributes: Any) -> Any:
        answer = formula(*balls, **attributes)
        for part in _parts(answer):
            if isinstance(part, float) and not _is_short(part):
                raise UsageError(f"the formula gave the float {part!r}, which is rounded, and not a ball. {ADVICE}")
        return answer

    return guarded


def review(definition: Definition, points: Sequence[Sequence[Any]], attributes: Mapping[str, Any]) -> None:
    """A float on the way to a ball shows in the slope, which then depends on whether floats can see the step."""
    for point in points:
        try:
            with ctx.workprec(_PRECISION):
                uses_floats = definition.rule(*point, **attributes) is None and any(
                    _slopes_differ(definition.formula, point, position, attributes) for position in _floats(point)
                )
        except UsageError as error:
            raise UsageError(f"{definition.op}: {error}") from None
        except Exception:  # the oracle will name what it raises, where that matters
            continue
        if uses_floats:
            raise UsageError(f"{definition.op}: the formula rounds an argument to a float on its way. {ADVICE}")


def _is_short(number: float) -> bool:
    return not math.isfinite(number) or number.is_integer() or (math.frexp(number)[0] * 2**SHORT_BITS).is_integer()


def _parts(answer: Any) -> Sequence[Any]:
    return answer if isinstance(answer, tuple | list) else [answer]


def _floats(point: Sequence[Any]) -> Iterator[int]:
    """Whole numbers may be orders, or lie on a jump."""
    return (position for position, value in enumerate(point) if isinstance(value, list) or not _is_short(value))


def _slopes_differ(formula: Formula, point: Sequence[Any], position: int, attributes: Mapping[str, Any]) -> bool:
    def values(step: float) -> list[arb]:
        balls: list[Any] = [list(map(arb, each)) if isinstance(each, list) else arb(each) for each in point]
        moved = balls[position]
        balls[position] = [x + x * step for x in moved] if isinstance(moved, list) else moved + moved * step
        return [arb(part) for part in _parts(formula(*balls, **attributes))]

    for here, far, near in zip(*map(values, (0.0, _SEEN_STEP, _UNSEEN_STEP)), strict=True):
        seen, unseen = (far - here) / _SEEN_STEP, (near - here) / _UNSEEN_STEP
        if abs(seen - unseen) > _SLOPES_DIFFER * (abs(seen) + abs(unseen) + abs(here) * _SLOPES_DIFFER):
            return True
    return False
