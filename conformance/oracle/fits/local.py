"""An op of one argument, or its derivative, over very many short intervals, from a polynomial around each.

An interval lies in the cell of a lattice whose spacing is the cell's half-width, so few cells serve a whole array.
"""

import math
from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
from flint import arb

from conformance.dtypes.dtype import Array, Floats
from conformance.ops.definition import Definition
from conformance.oracle.fits.polynomial import Interpolation
from conformance.oracle.fits.records import TERMS
from conformance.oracle.process import settle_all
from conformance.oracle.settle import Kind

LEVELS = 12
CROWDED_LEVELS, CROWD = 4, 8
"""Past so many halvings, a cell needs so many intervals to be worth its fit."""
MOST_CELLS = 50_000
"""Of one op, in memory."""
_REACHES = (2, 7, 15, 63)
_DEGREES = np.arange(TERMS)


@cache
def _modelling(definition: Definition) -> Definition:
    """A definition of (centre, half), whose outputs are the error, or -1 for no fit, and the coefficients."""

    def formula(centre: arb, half: arb, output: int, **attributes: Any) -> list[Any]:
        interval = Interpolation(definition, output, centre, half, attributes)
        if (error := interval.error(abs(interval.value(centre)) * 2.0**-60, _REACHES)) is not None:
            terms = interval.terms()
            if (error := error + sum(term.rad() for term in terms)).is_finite():
                return [error.upper(), *(term.mid() for term in terms)]
        return [-1.0] + [0.0] * TERMS

    return Definition(
        f"a model of {definition.op}", formula, lambda *_, **__: None, lambda *_: 1 + TERMS, base=definition
    )


@cache
def _known_cells(definition: Definition, question: str) -> dict[complex, Array]:
    return {}


def _models(definition: Definition, cells: Array, attributes: Mapping[str, Any]) -> Array:
    """A row for each cell, which is centre + i half. One without a fit has an infinite error."""
    known = _known_cells(definition, repr(attributes))
    if len(known) > MOST_CELLS:
        known.clear()
    rows = {cell: known.get(cell) for cell in cells.tolist()}
    if len(new := np.array([cell for cell, row in rows.items() if row is None])):
        entries = settle_all(_modelling(definition), [new.real, new.imag], attributes, 0)
        found = np.ldexp(entries[..., 1].astype(np.longdouble) + entries[..., 2], entries[..., 3].astype(np.int32))
        found[(entries[..., 0] == Kind.UNSETTLED).any(axis=1) | ~(found[:, 0] >= 0), 0] = np.inf
        fresh = dict(zip(new.tolist(), found, strict=True))
        rows |= fresh
        known |= fresh
    return np.array(list(rows.values()))


def _horner(terms: Array, cell: Array, t: Array) -> Array:
    total = np.zeros_like(t)
    for column in terms.T[::-1]:
        total *= t
        total += column[cell]
    return total


def _derived(terms: Array) -> Array:
    return terms[:, 1:] * _DEGREES[1 : terms.shape[1]]


def fitted_range(
    definition: Definition, mid: Array, error: Floats, order: int, floor: float, attributes: Mapping[str, Any]
) -> tuple[Array, Array]:
    """At each `mid` the value, and a radius that holds all values within `error`. It is infinite without a fit.

    A cell is halved until it fits to a few of the last bits of `mid`'s type or of `floor`, or an interval fills it.
    """
    own = float(np.finfo(mid.dtype).eps)
    target = 2.0**-36 if mid.dtype == np.float64 else 64 * own
    value, radius = np.full_like(mid, np.nan), np.full_like(mid, np.inf)
    near = mid.astype(np.float64)
    least = np.ldexp(2.0, np.frexp(error + np.abs(near) * 2.0**-50 + 2.0**-1000)[1])
    half, rows = np.maximum(np.ldexp(2.0**-4, np.frexp(np.abs(near) + 2.0**-8)[1]), least), np.arange(len(mid))
    for level in range(LEVELS):
        centres = np.rint(near[rows] / half[rows]) * half[rows]
        cells, cell, counts = np.unique(centres + 1j * half[rows], return_inverse=True, return_counts=True)
        if level >= CROWDED_LEVELS:
            rows, centres = rows[counts[cell] >= CROWD], centres[counts[cell] >= CROWD]
            cells, cell = np.unique(centres + 1j * half[rows], return_inverse=True)
        if not len(rows):
            break
        models = _models(definition, cells, attributes).astype(mid.dtype)
        misfit, terms = models[:, 0], models[:, 1:]
        is_close = misfit <= target * np.maximum(np.abs(terms).sum(axis=1), floor)
        if order:  # the derivative of the nodes' product is at most TERMS² times its size
            misfit, terms = misfit * (TERMS**2 + 1) / cells.imag, _derived(terms) / cells.imag[:, None]
        t, step = (mid[rows] - centres) / half[rows], error[rows] / half[rows]
        bend = np.abs(_derived(_derived(terms))).sum(axis=1) / 2
        rounding = 4 * TERMS * own * np.abs(terms).sum(axis=1)
        found = (np.abs(_horner(_derived(terms), cell, t)) + bend[cell] * step) * step + (misfit + rounding)[cell]
        is_better = found < radius[rows]
        value[rows[is_better]], radius[rows[is_better]] = _horner(terms, cell, t)[is_better], found[is_better]
        rows = rows[~is_close[cell] & (half[rows] > least[rows])]
        half[rows] /= 2
    radius[~(np.abs(value) < math.inf)] = np.inf
    return value, radius
