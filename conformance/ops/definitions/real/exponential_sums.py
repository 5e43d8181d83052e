"""Ops built on a sum of exponentials. An element of -inf is a mask: it adds nothing to the sum."""

import math
from functools import partial
from math import inf
from typing import Any

from flint import arb

from conformance.ops.balls import Ball, centre
from conformance.ops.definition import Undecided, define
from conformance.ops.definitions.real.branches import log_of_one_plus


def _split(x: list[Ball]) -> tuple[Ball, Ball]:
    """The largest element, and the sum of the other exponentials relative to its own.

    Keeping the leading 1 out of the sum keeps the digits of a logarithm that is close to zero.
    """
    *others, top = sorted((each for each in x if each.is_finite()), key=centre)
    return top, sum(((each - top).exp() for each in others), arb(0))


def _logsumexp_rule(x: list[float]) -> float | None:
    return top if math.isinf(top := max(x)) else None


@define(rule=_logsumexp_rule)
def logsumexp(x: list[Ball]) -> Ball:
    top, rest = _split(x)
    return top + log_of_one_plus(rest)


@define(rule=lambda x, y: _logsumexp_rule([x, y]))
def logaddexp(x: Ball, y: Ball) -> Ball:
    return logsumexp([x, y])


def _softmax_rule(winner: Any, loser: float, x: list[float]) -> Any:
    """A lone +inf has a limit. With more, or with nothing but -inf, the quotient is inf / inf or 0 / 0."""
    if x.count(inf) == 1:
        return [winner if each == inf else loser for each in x]
    return Undecided() if math.isinf(max(x)) else None


@define(rule=partial(_softmax_rule, 1.0, 0.0), outputs=len)
def softmax(x: list[Ball]) -> list[Ball]:
    top = max(x, key=centre)
    terms = [(each - top).exp() if each.is_finite() else arb(0) for each in x]
    total = sum(terms)
    return [term / total for term in terms]


@define(rule=partial(_softmax_rule, arb(0), -inf), outputs=len)
def log_softmax(x: list[Ball]) -> list[Ball]:
    top, rest = _split(x)
    excess = log_of_one_plus(rest)
    return [(each - top) - excess if each.is_finite() else -inf for each in x]
