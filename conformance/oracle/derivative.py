"""Derivatives with a proved error, from an op's one definition.

They are central differences of exact points. If f stays within M of a constant on a complex box of half-width r,
Cauchy's estimate bounds its k-th Taylor coefficient by M / r^k, and with it all that the difference leaves out.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from typing import Any

import numpy as np
from flint import acb, arb, ctx

from conformance.oracle.balls import NotAnalytic, centre, exactly
from conformance.oracle.definition import Beyond, Definition, Pole, Undecided
from conformance.oracle.settle import START_PRECISION

MAX_OUTPUTS = 2
"""Of an op with more outputs, these first ones are differentiated: for softmax, on and off the diagonal."""
_STENCILS = {1: {-1: -0.5, 1: 0.5}, 2: {-1: 1.0, 0: -2.0, 1: 1.0}}
_SHRINKS = (10, 32, 70)
_NEGLIGIBLE = arb(2) ** -1110
_GIVE_UP_PRECISION = 512

Radii = dict[int, arb]


@cache
def derivative_of(definition: Definition, positions: tuple[int, ...], factor: float = 1.0) -> Definition:
    """`factor` times the first or second derivative in the arguments at `positions`, or in a vector's first element.

    It is undecided where the op is not finite, and where no box around the point is analytic.
    """
    orders = Counter(positions)

    def rule(*point: Any, **attributes: Any) -> Any:
        answer = definition.rule(*point, **attributes)
        if isinstance(answer, Beyond):
            return answer
        is_singular = isinstance(answer, Pole | Undecided) or (isinstance(answer, float) and not math.isfinite(answer))
        return Undecided() if is_singular or not all(np.isfinite(value).all() for value in point) else None

    def formula(*balls: Any, **attributes: Any) -> Any:
        if not (box := _best_box(definition, balls, attributes, orders)):
            return Undecided() if ctx.prec >= _GIVE_UP_PRECISION else arb(math.nan)
        found = [factor * each for each in _differences(definition, balls, attributes, orders, *box)]
        return found if definition.outputs else found[0]

    def outputs(*point: Any) -> int:
        return min(MAX_OUTPUTS, definition.outputs(*point)) if definition.outputs else 1

    return replace(
        definition,
        op=f"{definition.op}'{positions}*{factor}",
        rule=rule,
        formula=formula,
        outputs=outputs if definition.outputs else None,
        base=definition,
    )


def _coordinate(balls: Sequence[Any], position: int) -> arb:
    return balls[position][0] if isinstance(balls[position], list) else balls[position]


def _at(
    definition: Definition, balls: Sequence[Any], attributes: Mapping[str, Any], moved: dict[int, Any]
) -> list[Any]:
    point = [
        ball if index not in moved else [moved[index], *ball[1:]] if isinstance(ball, list) else moved[index]
        for index, ball in enumerate(balls)
    ]
    answer = definition.formula(*point, **attributes)
    return list(answer[:MAX_OUTPUTS]) if isinstance(answer, tuple | list) else [answer]


def _best_box(
    definition: Definition, balls: Sequence[Any], attributes: Mapping[str, Any], orders: Counter[int]
) -> tuple[Radii, list[arb]] | None:
    """Half-widths, and M for each output. An op's own scale is that of its argument, or 1, or even its inverse.

    At first the widest box that is analytic will do. If that did not settle the point, all are compared.
    """
    sizes = {position: math.frexp(centre(_coordinate(balls, position)))[1] for position in orders}
    scales, is_first_try = [sizes], ctx.prec <= START_PRECISION
    if any(abs(size) > 4 for size in sizes.values()):
        scales += [dict.fromkeys(sizes, 0), *([] if is_first_try else [{p: -abs(s) for p, s in sizes.items()}])]
    boxes = []
    for shrink in _SHRINKS:
        for scale in scales:
            radii = {position: arb((1, size - shrink)) for position, size in scale.items()}
            around = {p: acb(arb(_coordinate(balls, p), r), arb(0, r)) for p, r in radii.items()}
            try:
                bounds = _at(definition, balls, attributes, around)
            except NotAnalytic:
                continue
            if all(not isinstance(bound, float) and bound.is_finite() for bound in bounds):
                spreads = [acb(bound).rad() for bound in bounds]
                boxes.append((sum(spreads) / math.prod(radii[p] ** (n + 2) for p, n in orders.items()), radii, spreads))
        if boxes and (is_first_try or all(spread < 2**20 for spread in min(boxes, key=_merit)[2])):
            break
    return min(boxes, key=_merit)[1:] if boxes else None


def _merit(box: tuple[arb, Radii, list[arb]]) -> arb:
    return box[0].mid()


def _differences(
    definition: Definition,
    balls: Sequence[Any],
    attributes: Mapping[str, Any],
    orders: Counter[int],
    radii: Radii,
    spreads: list[arb],
) -> list[arb]:
    scale = math.prod(math.factorial(order) / radii[position] ** order for position, order in orders.items())
    if all(spread * scale < _NEGLIGIBLE for spread in spreads):
        return [arb(0, (spread * scale).upper()) for spread in spreads]
    bits = ctx.prec * 7 // 16
    with exactly():
        steps = {position: radius * arb((1, -bits)) for position, radius in radii.items()}
        stencils = [
            [(_coordinate(balls, position) + k * steps[position], weight) for k, weight in _STENCILS[order].items()]
            for position, order in orders.items()
        ]
    totals = [arb(0)] * len(spreads)
    for nodes in product(*stencils):
        with ctx.workprec(ctx.prec + bits * orders.total()):
            values = _at(definition, balls, attributes, dict(zip(orders, (node for node, _ in nodes), strict=True)))
        weight = math.prod(weight for _, weight in nodes)
        with exactly():
            totals = [total + weight * arb(value) for total, value in zip(totals, values, strict=True)]
    # The terms left out are a geometric series in (step / radius)² for each argument.
    left_out = scale * arb((3, -2 * bits))
    divisor = math.prod(steps[position] ** order for position, order in orders.items())
    return [
        total / divisor + arb(0, (spread * left_out).upper()) for total, spread in zip(totals, spreads, strict=True)
    ]
