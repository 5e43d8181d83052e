"""Derivatives with a proved error, from an op's one definition.

They are central differences of exact points. If f stays within M of a constant on a complex box of half-width r,
Cauchy's estimate bounds its k-th Taylor coefficient by M / r^k, and with it all that the difference leaves out.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

from flint import acb, arb, ctx

from conformance.ops.balls import EXACT_EXTRA_BITS, NotAnalytic
from conformance.ops.definition import Beyond, Definition, Pole, Undecided
from conformance.oracle.settle import START_PRECISION

MAX_OUTPUTS = 2
"""Of an op with more outputs, these first ones are differentiated: for softmax, on and off the diagonal."""
_STENCILS = {1: {-1: -0.5, 1: 0.5}, 2: {-1: 1.0, 0: -2.0, 1: 1.0}}
_SHRINKS = (10, 32, 70)
_NEGLIGIBLE = arb(2) ** -1110
_MODEST = arb(2) ** 20
_GIVE_UP_PRECISION = 512


@cache
def derivative_of(definition: Definition, positions: tuple[int, ...], factor: float = 1.0) -> Definition:
    """`factor` times the first or second derivative in the arguments at `positions`, or in a vector's first element.

    It is undecided where the op is not finite, and where no box around the point is analytic.
    """
    differences = _Differences(definition, Counter(positions), factor)

    def rule(*point: Any, **attributes: Any) -> Any:
        answer = definition.rule(*point, **attributes)
        if isinstance(answer, Beyond):
            return answer
        if isinstance(answer, Pole | Undecided) or (isinstance(answer, float) and not math.isfinite(answer)):
            return Undecided()
        numbers = (x for value in point for x in (value if type(value) is list else [value]))
        return None if all(map(math.isfinite, numbers)) else Undecided()

    def formula(*balls: Any, **attributes: Any) -> Any:
        if (found := differences.at(balls, attributes)) is None:
            return Undecided() if ctx.prec >= _GIVE_UP_PRECISION else arb(math.nan)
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


@lru_cache(maxsize=8192)
def _two_to(exponent: int) -> arb:
    return arb((1, exponent))


class _Box(NamedTuple):
    radii: list[int]
    """Each half-width, as a power of two."""
    spreads: list[arb]
    """M, for each output."""


class _Differences:
    """This runs for every point of every gradient, so all that does not depend on the point is done once."""

    def __init__(self, definition: Definition, orders: Counter[int], factor: float) -> None:
        self._formula, self._positions, self._orders = definition.formula, list(orders), list(orders.values())
        self._total_order, self._factor = orders.total(), arb(factor)
        self._factorials = arb(math.prod(map(math.factorial, self._orders)))
        self._nodes = [
            ([offset for offset, _ in node], arb(math.prod(weight for _, weight in node)))
            for node in product(*(_STENCILS[order].items() for order in self._orders))
        ]

    def at(self, balls: Sequence[Any], attributes: Mapping[str, Any]) -> list[arb] | None:
        """None where no box is analytic."""
        centres = [balls[p][0] if type(balls[p]) is list else balls[p] for p in self._positions]
        if not (box := self._best_box(balls, attributes, centres)):
            return None
        volume = sum(map(int.__mul__, box.radii, self._orders))
        bounds = [spread * self._factorials * _two_to(-volume) for spread in box.spreads]
        if all(bound < _NEGLIGIBLE for bound in bounds):
            return [self._factor * arb(0, bound.upper()) for bound in bounds]
        precision = ctx.prec
        bits = precision * 7 // 16
        try:
            ctx.prec = precision + EXACT_EXTRA_BITS
            steps = [_two_to(radius - bits) for radius in box.radii]
            moves = [[x + k * h for x, k, h in zip(centres, node, steps, strict=True)] for node, _ in self._nodes]
            ctx.prec = precision + bits * self._total_order
            values = [self._outputs(balls, attributes, moved) for moved in moves]
            ctx.prec = precision + EXACT_EXTRA_BITS
            totals = [
                sum([weight * value for (_, weight), value in zip(self._nodes, column, strict=True)])
                for column in zip(*values, strict=True)
            ]
        finally:
            ctx.prec = precision
        # The terms left out are a geometric series in (step / radius)² for each argument.
        left_out, per_step = 3 * _two_to(-2 * bits), _two_to(bits * self._total_order - volume)
        return [
            self._factor * (total * per_step + arb(0, (bound * left_out).upper()))
            for total, bound in zip(totals, bounds, strict=True)
        ]

    def _outputs(self, balls: Sequence[Any], attributes: Mapping[str, Any], moved: list[Any]) -> Sequence[Any]:
        point = list(balls)
        for position, ball in zip(self._positions, moved, strict=True):
            point[position] = [ball, *point[position][1:]] if type(point[position]) is list else ball
        answer = self._formula(*point, **attributes)
        return answer[:MAX_OUTPUTS] if type(answer) in (tuple, list) else [answer]

    def _best_box(self, balls: Sequence[Any], attributes: Mapping[str, Any], centres: list[arb]) -> _Box | None:
        """An op's own scale is that of its argument, or 1, or even its inverse.

        At first the widest box that is analytic will do. If that did not settle the point, all are compared.
        """
        sizes = [math.frexp(float(x))[1] for x in centres]
        scales, is_first_try = [sizes], ctx.prec <= START_PRECISION
        if max(sizes) > 4 or (min(sizes) < -4 and not is_first_try):
            scales.append([0] * len(sizes))
        if max(sizes) > 4 and not is_first_try:
            scales.append([-abs(size) for size in sizes])
        best = None
        for shrink in _SHRINKS:
            for scale in scales:
                box = self._box(balls, attributes, centres, [size - shrink for size in scale])
                if box and (not best or self._error(box) < self._error(best)):
                    best = box
            if best and (is_first_try or all(spread < _MODEST for spread in best.spreads)):
                break
        return best

    def _box(
        self, balls: Sequence[Any], attributes: Mapping[str, Any], centres: list[arb], radii: list[int]
    ) -> _Box | None:
        around = [acb(arb(x, r), arb(0, r)) for x, r in zip(centres, map(_two_to, radii), strict=True)]
        try:
            bounds = self._outputs(balls, attributes, around)
        except NotAnalytic:
            return None
        if any(type(bound) is float or not bound.is_finite() for bound in bounds):
            return None
        return _Box(radii, [acb(bound).rad() for bound in bounds])

    def _error(self, box: _Box) -> arb:
        """What the differences leave out, at a given step."""
        exponent = sum(radius * (order + 2) for radius, order in zip(box.radii, self._orders, strict=True))
        return (sum(box.spreads) * _two_to(-exponent)).mid()
