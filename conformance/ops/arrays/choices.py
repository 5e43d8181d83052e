"""Comparisons, and the steps that choose or jump. A truth value is 0 or 1, with an error of 1 if too close to call."""

from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.dtypes.dtype import Array
from conformance.ops.arrays.bounded import Bounded, overshoot


def _whole(like: Bounded, mid: Array, error: Array) -> Bounded:
    is_exact, latitude = not np.any(error), like.latitude
    mid = np.asarray(mid, latitude.working)
    is_stored = bool(np.nanmax(np.abs(mid) + error, initial=0) * latitude.step <= 1)
    return Bounded(mid, 0.0 if is_exact else error, latitude, is_exact, is_stored)


def compared(test: Callable[[Array, Array], Array], a: Bounded, b: Bounded, *, ties_are_open: bool = False) -> Bounded:
    left, right = a.stored, b.stored
    slack, gap = left.error + right.error, np.abs(left.mid - right.mid)
    is_open = (gap <= slack) & ((slack > 0) | ties_are_open) | ~np.isfinite(slack)
    is_open &= ties_are_open or a.mid is not b.mid  # x != x is a test for NaN
    return _whole(a, test(left.mid, right.mid), np.asarray(is_open, float))


def negated(truth: Bounded) -> Bounded:
    return _whole(truth, truth.mid == 0, truth.error)


def chosen(condition: Bounded, a: Bounded, b: Bounded) -> Bounded:
    """Where the condition is open, the bound holds both branches."""
    left, right, is_true = a.stored, b.stored, condition.mid != 0
    error: Any = 0.0
    if not (condition.is_exact and left.is_exact and right.is_exact):
        error = np.where(is_true, left.error, right.error)
        other = np.where(left.mid == right.mid, 0, np.abs(left.mid - right.mid)) + np.where(
            is_true, right.error, left.error
        )
        error = np.where(
            condition.error == 0, error, np.maximum(error, np.nan_to_num(other, nan=np.inf, posinf=np.inf))
        )
    zero = Bounded.constant(0, a.latitude)
    sources = (
        (a, lambda g: a.unbroadcast(chosen(condition, g, zero))),
        (b, lambda g: b.unbroadcast(chosen(condition, zero, g))),
    )
    is_whole = left.is_whole and right.is_whole and condition.is_exact
    return a.result(np.where(is_true, left.mid, right.mid), error, *sources, is_whole=is_whole, is_stored=True)


def maximum(a: Bounded, b: Bounded) -> Bounded:
    """At a tie, either may take the gradient, or a share."""
    left, right = a.stored, b.stored
    mid = np.maximum(left.mid, right.mid)
    error = 0.0 if left.is_exact and right.is_exact else np.maximum(overshoot(left, mid), overshoot(right, mid))

    def share(own: Bounded, other: Bounded) -> Callable[[Bounded], Bounded]:
        zero = Bounded.constant(0, own.latitude)
        return lambda g: own.unbroadcast(chosen(compared(np.greater, own, other, ties_are_open=True), g, zero))

    is_whole = left.is_whole and right.is_whole
    return a.result(mid, error, (a, share(a, b)), (b, share(b, a)), is_whole=is_whole, is_stored=True)


def minimum(a: Bounded, b: Bounded) -> Bounded:
    return -maximum(-a, -b)


def stepped(function: Callable[[Array], Array], x: Bounded) -> Bounded:
    """Of a rising function with whole values, such as the floor. Its gradient is 0."""
    x = x.stored
    mid = function(x.mid)
    error = np.maximum(function(x.mid + x.error) - mid, mid - function(x.mid - x.error))
    return _whole(x, mid, np.where(np.isfinite(x.mid), error, x.error))


def unknown_where(x: Bounded, is_unknown: Array) -> Bounded:
    return x.widened(np.where(is_unknown, np.inf, 0)) if np.any(is_unknown) else x
