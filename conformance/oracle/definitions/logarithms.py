"""Logarithms and exponentials."""

from math import inf

from conformance.oracle.balls import Ball
from conformance.oracle.definition import define


@define(domain=(0, inf), at={0: -inf, 1: 0.0, inf: inf})
def log(x: Ball) -> Ball:
    return x.log()


@define(domain=(-1, inf), at={-1: -inf, inf: inf}, rule=lambda x: x if x == 0 else None)
def log1p(x: Ball) -> Ball:
    return x.log1p()
