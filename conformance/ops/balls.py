"""Tools for formulas that work on real and complex balls alike."""

import math
from contextlib import AbstractContextManager
from typing import Any

from flint import acb, arb, ctx

Ball = Any
"""An `arb` or an `acb`."""
EXACT_EXTRA_BITS = 2200
OUT_OF_RANGE = 30000
"""The exponent given to values that are only known to overflow or underflow every format."""


class NotAnalytic(ArithmeticError):
    """A ball reaches across a kink or a jump of the op."""


def is_complex(*balls: Ball) -> bool:
    return acb in map(type, balls)


def centre(x: Ball) -> float:
    """For choosing among formulas that are all true. At a kink or a jump, use `sign` or `floor`."""
    return float(x.real)


def sign(x: Ball) -> int:
    """-1, 0 or 1, the same for the whole ball."""
    real = x.real
    if real > 0:
        return 1
    if real < 0:
        return -1
    if x.is_zero():
        return 0
    raise NotAnalytic


def floor(x: Ball) -> int:
    """The floor, the same for the whole ball."""
    with exactly():
        whole = x.real.floor().unique_fmpz()
    if whole is None or (is_complex(x) and x.contains_integer()):
        raise NotAnalytic
    return int(whole)


def exactly() -> AbstractContextManager[None]:
    """Inside, sums and products of a few floats are exact."""
    return ctx.workprec(ctx.prec + EXACT_EXTRA_BITS)


def more_bits(*sizes: Ball) -> AbstractContextManager[None]:
    """Extra precision for logarithms of about these sizes that cancel, or are exponentiated."""
    return ctx.workprec(ctx.prec + 12 + max(0, *(math.frexp(centre(size))[1] for size in sizes)))


def is_sharp(x: arb) -> bool:
    """Whether a quick route kept nearly all of the working precision."""
    return x.is_finite() and x.rel_accuracy_bits() > ctx.prec - 32


def within(bound: Ball, like: Ball) -> Ball:
    """A ball, real or complex as `like` is, that holds every number up to |bound| in size."""
    error = arb(0, bound.abs_upper())
    return acb(error, error) if is_complex(like) else error


def is_integer(x: float) -> bool:
    return math.isfinite(x) and x == math.floor(x)


def is_negative(x: float) -> bool:
    """True for -0 too."""
    return math.copysign(1, x) < 0
