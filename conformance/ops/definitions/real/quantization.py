"""Rounding to an even grid over a range that is nudged, as TensorFlow's is, to put zero on the grid."""

import math
from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np
from flint import arb

from conformance.errors import UsageError
from conformance.ops.balls import Ball, floor
from conformance.ops.definition import Undecided, define


@cache
def _grid(min: float, max: float, num_bits: int, narrow_range: bool) -> tuple[Fraction, int, int] | None:
    """The step, and the lowest and highest multiples of it. None if float32 would nudge the range the other way."""
    if not (min < max and num_bits in range(2, 17)):
        raise UsageError("fake_quant needs min below max, and num_bits from 2 to 16")
    first = int(narrow_range)
    steps = 2 ** int(num_bits) - 1 - first
    step = (Fraction(max) - Fraction(min)) / steps
    rounded_step = (np.float32(max) - np.float32(min)) / np.float32(steps)
    zeros = first - Fraction(min) / step, Fraction(float(first - np.float32(min) / rounded_step))
    below, rounded_below = (sorted([0, math.floor(zero + Fraction(1, 2)) - first, steps])[1] for zero in zeros)
    return (step, -below, steps - below) if below == rounded_below else None


def _multiple(count: int, step: Fraction) -> arb:
    return arb(count * step.numerator) / step.denominator


def _fake_quant_rule(x: float, **attributes: Any) -> arb | Undecided | None:
    if (grid := _grid(**attributes)) is None:
        return Undecided()
    step, lowest, highest = grid
    if math.isinf(x):
        return _multiple(highest if x > 0 else lowest, step)
    # Kernels count steps from the bottom of the range in float32, so a tie is blurred by a few ULP of the range.
    position = x / float(step)
    if lowest < position < highest and abs(position % 1 - 0.5) <= (highest - lowest) * 2.0**-21:
        return Undecided(float(math.floor(position + 0.5) * step))
    return None


@define(rule=_fake_quant_rule)
def fake_quant(x: Ball, **attributes: Any) -> Ball:
    grid = _grid(**attributes)
    assert grid is not None
    step, lowest, highest = grid
    position = x * step.denominator / step.numerator
    count = lowest if position.real < lowest else highest if position.real > highest else floor(position + 0.5)
    return type(x)(_multiple(count, step))
