"""Keep complex balls off the branch cuts, across which Arb's own functions stay finite."""

from collections.abc import Callable

from flint import acb, arb

from conformance.ops.balls import Ball, NotAnalytic


def off_the_cut(x: Ball) -> Ball:
    """x itself, once it is safe to take its logarithm or a power of it."""
    if type(x) is acb and not x.real > 0:
        raise NotAnalytic
    return x


def log_of_one_plus(x: Ball) -> Ball:
    if type(x) is acb and not x.real > -1:
        raise NotAnalytic
    return x.log1p()


def continued(function: Callable[[arb], arb], slope: Callable[[acb], acb], x: Ball) -> Ball:
    """A real function, taken to complex balls by the mean value form.

    Arb builds its complex inverse functions from logarithms, which lose the magnitude of a small result.
    """
    if type(x) is arb:
        return function(x)
    middle, hull = x.real.mid(), acb(x.real, arb(0, x.imag.abs_upper()))
    return function(middle) + slope(hull) * (x - middle)
