"""Any op, or its derivative, at arguments that are known only to within an error."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from flint import acb, arb

from conformance.dtypes.dtype import FLOAT64, Array, Floats
from conformance.ops.balls import NotAnalytic
from conformance.ops.definition import Definition
from conformance.oracle.arb import truth_of
from conformance.oracle.derivative import derivative_of
from conformance.oracle.fits.local import fitted_range
from conformance.oracle.process import settle_all
from conformance.oracle.settle import Kind

WIDE, SPLITS = 2.0**-6, 5
"""A wider interval that no polynomial spans well is halved up to so many times."""


def range_of(
    definition: Definition,
    mids: Sequence[Array],
    errors: Sequence[Floats],
    *,
    position: int | None = None,
    floor: float = 0.0,
    output: int = 0,
    attributes: Mapping[str, Any] | None = None,
) -> tuple[Array, Array]:
    """For flat arrays: the value at `mids`, and a radius that holds all values within `errors`, or is infinite.

    With a `position`, of the derivative in that argument. Digits far below `floor` are not needed.
    """
    attributes = attributes or {}
    value, radius = np.full_like(mids[0], np.nan), np.full_like(mids[0], np.inf)
    is_open = np.logical_and.reduce([np.isfinite(each) for each in errors])
    if len(mids) == 1:
        [mid], [error], (low, high) = mids, errors, definition.domain
        is_open &= ~((mid < low) | (mid > high))
        rows = np.flatnonzero(is_open & (mid - error > low) & (mid + error < high) & ((mid != 0) | (error > 0)))
        question = int(position is not None), floor, {**attributes, "output": output}
        value[rows], radius[rows] = _by_halves(definition, mid[rows], error[rows], question, SPLITS)
        is_open &= np.isinf(radius) & (error <= WIDE)  # a ball would say no more
    if is_open.any():
        near = [each[is_open].astype(np.float64) for each in mids]
        slack = (
            error[is_open] + np.nan_to_num(np.abs(mid[is_open] - own))
            for mid, own, error in zip(mids, near, errors, strict=True)
        )
        points, back = np.unique(np.column_stack([*near, *slack]).astype(np.float64), axis=0, return_inverse=True)
        found = _one_by_one(definition, list(points.T.copy()), position, output, attributes)
        value[is_open], radius[is_open] = (each[back.ravel()] for each in found)
    return value, radius


def _by_halves(definition: Definition, mid: Array, error: Floats, question: Any, splits: int) -> tuple[Array, Array]:
    value, radius = fitted_range(definition, mid, error, *question)
    rows = np.flatnonzero((error > WIDE) & ~(radius < error * np.maximum(2, 2 * np.abs(value))))
    if splits and len(rows):
        mid, half = mid[rows], error[rows] / 2
        centre = fitted_range(definition, mid, 0 * half, *question)
        halves = _by_halves(
            definition, np.concatenate([mid - half, mid + half]), np.tile(half * 1.001, 2), question, splits - 1
        )
        farthest = (np.abs(halves[0].reshape(2, -1) - centre[0]) + halves[1].reshape(2, -1)).max(axis=0)
        is_better = farthest < radius[rows]
        value[rows[is_better]], radius[rows[is_better]] = centre[0][is_better], farthest[is_better]
    return value, radius


def _one_by_one(
    definition: Definition, columns: list[Floats], position: int | None, output: int, attributes: Mapping[str, Any]
) -> tuple[Floats, Floats]:
    """`columns` are the arguments, and then their errors."""
    count = len(columns) // 2
    asked = definition if position is None else derivative_of(definition, (position,))
    truth = truth_of(asked, columns[:count], FLOAT64, attributes, cached=False)
    value, is_decided = (
        truth.nearest_float64[:, output],
        np.isin(truth.kind[:, output], (Kind.VALUE, Kind.SPECIAL, Kind.ANY_ZERO)),
    )
    radius = np.where(is_decided, np.where(np.isfinite(value), np.abs(value) * FLOAT64.eps, 0), np.inf)
    rows = np.flatnonzero(is_decided & np.any(columns[count:], axis=0) & np.isfinite(columns).all(axis=0))
    if len(rows):
        question = {**attributes, "position": position, "output": output}
        entries = settle_all(_spreading(definition), [each[rows] for each in columns], question, 0)[:, 0]
        spread = np.ldexp(entries[:, 1], entries[:, 3].astype(np.int32)) * 1.001
        radius[rows] += np.where((entries[:, 0] != Kind.UNSETTLED) & (spread >= 0), spread, np.inf)
    return value, radius


@cache
def _spreading(definition: Definition) -> Definition:
    """Of the arguments and their errors: how far the op or a derivative moves, or -1 where that is not known."""

    def formula(*numbers: arb, position: int | None, output: int, **attributes: Any) -> Any:
        mids, errors = numbers[: len(numbers) // 2], numbers[len(numbers) // 2 :]

        def value(*point: Any) -> Any:
            try:
                answer = definition.formula(*point, **attributes)
            except NotAnalytic:
                return arb(math.nan)
            return acb(answer[output] if isinstance(answer, tuple | list) else answer)

        # If the op stays within a diameter on these boxes, Cauchy's estimate bounds its second derivatives.
        radii = [
            (8 * error).max(abs(x) / 512 + 2.0**-30).upper() if error > 0 or place == position else arb(0)
            for place, (x, error) in enumerate(zip(mids, errors, strict=True))
        ]
        diameter = (
            2 * value(*(acb(arb(x, r), arb(0, r)) if r > 0 else x for x, r in zip(mids, radii, strict=True))).rad()
        )
        shares = sum(error / r for error, r in zip(errors, radii, strict=True) if r > 0)
        if position is None:
            centre = value(*mids)
            moves = (
                value(*mids[:place], mids[place] + error, *mids[place + 1 :])
                for place, error in enumerate(errors)
                if error > 0
            )
            spread = sum(abs(each - centre) for each in moves) + 4 * diameter * shares**2
        else:
            spread = 2 * diameter * shares / radii[position]
        return spread.upper() if spread.is_finite() else -1.0

    return Definition(f"the spread of {definition.op}", formula, lambda *_, **__: None, base=definition)
