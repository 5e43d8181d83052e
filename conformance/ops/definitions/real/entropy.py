"""Products with a logarithm, in which 0 log 0 is 0."""

import math
from math import inf, nan
from typing import Any

from flint import arb

from conformance.ops.balls import Ball, NotAnalytic
from conformance.ops.definition import Undecided, define


def _log(x: Ball) -> Ball:
    if not x.real > 0:
        raise NotAnalytic
    return x.log()


def _entr_rule(x: float) -> Any:
    return -inf if x < 0 or x == inf else arb(0) if x == 0 else None


@define(rule=_entr_rule)
def entr(x: Ball) -> Ball:
    return -x * _log(x)


def _product_rule(x: float, y: float, pole: float) -> Any:
    """For x log(y - pole)."""
    is_regular = pole < y < inf
    if is_regular and math.isfinite(x):
        return None
    if x == 0:
        return arb(0)
    if y < pole:
        return nan
    return Undecided() if y == pole + 1 else math.copysign(inf, x if y > pole + 1 else -x)


@define(rule=lambda x, y: _product_rule(x, y, 0))
def xlogy(x: Ball, y: Ball) -> Ball:
    return x * _log(y)


@define(rule=lambda x, y: _product_rule(x, y, -1))
def xlog1py(x: Ball, y: Ball) -> Ball:
    if not y.real > -1:
        raise NotAnalytic
    return x * y.log1p()


def _rel_entr_rule(x: float, y: float) -> Any:
    """As in convex analysis, the value outside the domain is +inf."""
    if x == 0 and y >= 0:
        return arb(0)
    if x <= 0 or y <= 0:
        return inf
    if x == inf:
        return Undecided() if y == inf else inf
    return -inf if y == inf else None


@define(rule=_rel_entr_rule)
def rel_entr(x: Ball, y: Ball) -> Ball:
    if not y.real > 0:
        raise NotAnalytic
    return x * _log(x / y)


def _kl_div_rule(x: float, y: float) -> Any:
    if x == 0 and y >= 0:
        return y or arb(0)
    return inf if y == inf and x < inf else _rel_entr_rule(x, y)


@define(rule=_kl_div_rule)
def kl_div(x: Ball, y: Ball) -> Ball:
    return rel_entr(x, y) + (y - x)
