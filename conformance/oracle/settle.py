"""Raise the precision at one point until its ball decides the result."""

import math
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any

from flint import arb, ctx

from conformance.ops.balls import OUT_OF_RANGE, NotAnalytic
from conformance.ops.definition import Beyond, Definition, Pole, Undecided

START_PRECISION = 128
MAX_PRECISION = 8192
EXACT_BITS = 1 << 20

_ZERO = arb(0)
_OVERFLOW = arb(2) ** 1025
_UNDERFLOW = arb(2) ** -1100


class Kind(IntEnum):
    UNSETTLED = 0
    VALUE = 1
    """Finite and not zero, though perhaps beyond the range of every format."""
    SPECIAL = 2
    """NaN, an infinity or a signed zero."""
    ANY_ZERO = 3
    POLE = 4
    UNDECIDED = 5
    BEYOND = 6


Settled = tuple[int, float, float, int, int]
"""Kind, then high, low and exponent for (high + low) * 2^exponent, then the bits that are proved."""

UNSETTLED: Settled = (Kind.UNSETTLED, math.nan, 0.0, 0, 0)
_VALUE = int(Kind.VALUE)


def settle(definition: Definition, point: Sequence[Any], attributes: Mapping[str, Any], bits: int) -> list[Settled]:
    """An entry for each output, good to `bits` relative bits. `ctx.prec` must be the starting precision."""
    width = definition.outputs(*point) if definition.outputs else 0
    answer = definition.rule(*point, **attributes)
    if answer is not None:
        return [_entry(part, bits) or UNSETTLED for part in _parts(answer, width)]
    balls = [arb(value) if type(value) is float else list(map(arb, value)) for value in point]
    start = None
    while True:
        try:
            answer = definition.formula(*balls, **attributes)
        except NotAnalytic:
            answer = arb.nan()
        entries = [_entry(part, bits) for part in _parts(answer, width)] if width else [_entry(answer, bits)]
        if None not in entries or ctx.prec >= MAX_PRECISION:
            break
        start = start or ctx.prec
        ctx.prec *= 2
    if start:
        ctx.prec = start
    return [entry or UNSETTLED for entry in entries]


def _parts(answer: Any, width: int) -> Sequence[Any]:
    return answer if isinstance(answer, tuple | list) else [answer] * (width or 1)


def _entry(answer: Any, bits: int) -> Settled | None:
    if type(answer) is not arb:
        return _decided(answer)
    if not answer.is_finite():
        return None
    accuracy = answer.rel_accuracy_bits()
    if accuracy < bits:
        if answer.abs_upper() < _UNDERFLOW:
            return _out_of_range(answer, overflows=False)
        return _out_of_range(answer, overflows=True) if answer.abs_lower() > _OVERFLOW else None
    high, exponent = float(answer), 0
    if not 1e-200 < abs(high) < 1e200:
        if answer.is_zero():
            return Kind.ANY_ZERO, 0.0, 0.0, 0, EXACT_BITS
        mantissa, scale = answer.mid().man_exp()
        exponent = int(scale) + mantissa.bit_length()
        if abs(exponent) >= OUT_OF_RANGE - 1:
            return _out_of_range(answer, overflows=exponent > 0)
        answer *= arb((1, -exponent))
        high = float(answer)
    rest = answer - high
    # A low part that is not zero has a proved sign: it breaks ties, and tells the binade.
    low = (float(rest) or 1e-300) if rest > _ZERO else (float(rest) or -1e-300) if rest < _ZERO else 0.0
    return _VALUE, high, low, exponent, accuracy if accuracy < EXACT_BITS else EXACT_BITS


def _out_of_range(answer: arb, overflows: bool) -> Settled:
    return (
        _VALUE,
        -0.5 if answer.mid() < 0 else 0.5,
        0.0,
        OUT_OF_RANGE if overflows else -OUT_OF_RANGE,
        EXACT_BITS,
    )


def _decided(answer: Any) -> Settled:
    if isinstance(answer, float | int):
        return _VALUE if answer and math.isfinite(answer) else Kind.SPECIAL, answer, 0.0, 0, EXACT_BITS
    if isinstance(answer, Pole | Undecided):
        return Kind.POLE if isinstance(answer, Pole) else Kind.UNDECIDED, answer.customary, 0.0, 0, EXACT_BITS
    if isinstance(answer, Beyond):
        return Kind.BEYOND, math.nan, 0.0, 0, EXACT_BITS
    raise TypeError(f"a definition must return an arb or a float, not {type(answer).__name__}")
