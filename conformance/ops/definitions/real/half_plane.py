"""Tools for ops that grow or decay exponentially, and are analytic right of the imaginary axis."""

from flint import arb

from conformance.ops.balls import OUT_OF_RANGE, Ball, NotAnalytic

FAR = 1e5
"""Beyond this, e^x and e^-x are out of every format's range, whatever small power of x they are multiplied by."""


def out_of_range(direction: int) -> arb:
    """A rule's stand-in for a positive value that overflows (1) or underflows (-1) every format."""
    return arb((1, direction * (OUT_OF_RANGE + 1)))


def left_end(z: Ball) -> arb:
    """An exact lower bound on the real part of a ball that must lie right of the imaginary axis."""
    least = z.real.lower()
    if not least > 0:
        raise NotAnalytic
    return least


def height(z: Ball) -> arb:
    """An exact upper bound on the size of the imaginary part."""
    return z.imag.abs_upper()
