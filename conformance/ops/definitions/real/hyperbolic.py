"""Hyperbolic functions and their inverses."""

from math import inf

from flint import arb

from conformance.ops.balls import Ball, centre, is_complex
from conformance.ops.definition import define
from conformance.ops.definitions.real.branches import continued, off_the_cut


@define(odd=True, at={inf: inf})
def sinh(x: Ball) -> Ball:
    return x.sinh()


@define(at={inf: inf, -inf: inf})
def cosh(x: Ball) -> Ball:
    return x.cosh()


@define(odd=True, at={inf: 1.0})
def tanh(x: Ball) -> Ball:
    if is_complex(x) and abs(centre(x)) > 1:  # on a wide ball, the quotient of two large numbers has no bound
        side = 1 if centre(x) > 0 else -1
        return side * (2 / (1 + (-2 * side * x).exp()) - 1)
    return x.tanh()


@define(odd=True, at={inf: inf})
def arcsinh(x: Ball) -> Ball:
    return continued(arb.asinh, lambda z: off_the_cut(1 + z * z).rsqrt(), x)


@define(domain=(1, inf), at={1: 0.0, inf: inf})
def arccosh(x: Ball) -> Ball:
    return continued(arb.acosh, lambda z: off_the_cut(z - 1).rsqrt() * (z + 1).rsqrt(), x)


@define(odd=True, domain=(-1, 1), at={1: inf})
def arctanh(x: Ball) -> Ball:
    return continued(arb.atanh, lambda z: 1 / off_the_cut(1 - z) / off_the_cut(1 + z), x)
