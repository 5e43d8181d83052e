"""Logarithms and exponentials."""

from math import inf

from flint import arb

from conformance.ops.balls import Ball
from conformance.ops.definition import define


@define(domain=(0, inf), at={0: -inf, 1: 0.0, inf: inf})
def log(x: Ball) -> Ball:
    return x.log()


@define(domain=(-1, inf), at={-1: -inf, inf: inf}, rule=lambda x: x if x == 0 else None)
def log1p(x: Ball) -> Ball:
    return x.log1p()


@define(domain=(0, inf), at={0: -inf, 1: 0.0, inf: inf})
def log2(x: Ball) -> Ball:
    return x.log() / arb.const_log2()


@define(domain=(0, inf), at={0: -inf, 1: 0.0, inf: inf})
def log10(x: Ball) -> Ball:
    return x.log() / arb.const_log10()


@define(at={inf: inf, -inf: 0.0})
def exp(x: Ball) -> Ball:
    return x.exp()


@define(at={inf: inf, -inf: 0.0})
def exp2(x: Ball) -> Ball:
    if type(x) is arb and x.is_integer():  # exact, and quick for huge arguments, which are all integers
        return arb((1, x.unique_fmpz()))
    return (x * arb.const_log2()).exp()


@define(at={inf: inf, -inf: -1.0}, rule=lambda x: x if x == 0 else None)
def expm1(x: Ball) -> Ball:
    return x.expm1()
