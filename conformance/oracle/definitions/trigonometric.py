"""Circular functions and their inverses."""

from math import inf, nan

from conformance.oracle.balls import Ball
from conformance.oracle.definition import define


@define(at={inf: nan, -inf: nan})
def cos(x: Ball) -> Ball:
    return x.cos()
