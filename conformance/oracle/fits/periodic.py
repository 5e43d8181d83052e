"""Cover one period of an op with polynomials, for arguments so large that neighbouring floats share none.

A float is a whole number of ULPs, so its phase is that number times the phase of one ULP, in fixed point.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np
from flint import arb, ctx
from numpy.typing import NDArray

from conformance.dtypes.dtype import FLOAT32
from conformance.ops.definition import Definition
from conformance.oracle.cache import cache_slot, own_digest
from conformance.oracle.fits.polynomial import FITTED, fitting, slack_bits
from conformance.oracle.fits.records import ARC, FIRST_ARC_BITS, FURTHER_ARC_BITS, TERMS, Cycle
from conformance.oracle.process import settle_all

LEVELS = 3
"""Arcs next to a zero or a pole are split this often. Points in those that are left go to Arb."""
MAX_SPLITS = 64
PHASE_ERROR = 2.0**-62


def cycle_of(definition: Definition, attributes: Mapping[str, Any]) -> Cycle:
    question = ("cycle", own_digest(__name__), own_digest(fitting.__module__), ARC, sorted(attributes.items()))
    with cache_slot(definition, question, []) as slot:
        if not (data := slot.read()):
            slot.write(data := _turns(definition).tobytes() + _arcs(definition, attributes).tobytes())
    turns = np.frombuffer(data, np.uint64, 512).reshape(256, 2)
    return Cycle(turns.copy(), np.frombuffer(data, ARC, offset=turns.nbytes).copy())


def _turns(definition: Definition) -> NDArray[np.uint64]:
    def formula(field: arb) -> list[Any]:
        assert definition.period
        with ctx.workprec(512):
            scaled = arb((1, int(float(field)) - 150 + 96)) / definition.period()
            number = int(scaled.mid().floor().unique_fmpz())
        return [float((number >> shift) & 0xFFFFFFFF) for shift in (64, 32, 0)]

    words = Definition("turns", formula, lambda _: None, lambda _: 3)
    high, middle, low = settle_all(words, [np.arange(256.0)], {}, 0)[..., 1].astype(np.uint64).T
    return np.stack([(high << np.uint64(32)) | middle, low], axis=1)


@cache
def _in_turns(definition: Definition) -> Definition:
    period = definition.period
    assert period
    return replace(definition, formula=lambda turn, **attributes: definition.formula(turn * period(), **attributes))


def _arcs(definition: Definition, attributes: Mapping[str, Any]) -> NDArray[Any]:
    levels, bits = [], FIRST_ARC_BITS
    numbers = np.arange(1 << bits)
    for level in range(1, LEVELS + 1):
        levels.append(arcs := _fitted(definition, numbers, bits, attributes))
        failed = np.flatnonzero(np.isnan(arcs["terms"][:, 0]))[:MAX_SPLITS]
        if level == LEVELS or not len(failed):
            break
        arcs["children"][failed] = sum(map(len, levels)) + (np.arange(len(failed)) << FURTHER_ARC_BITS)
        numbers = ((numbers[failed, None] << FURTHER_ARC_BITS) + np.arange(1 << FURTHER_ARC_BITS)).ravel()
        bits += FURTHER_ARC_BITS
    return np.concatenate(levels)


def _fitted(definition: Definition, numbers: NDArray[Any], bits: int, attributes: Mapping[str, Any]) -> NDArray[Any]:
    half = 2.0 ** -(bits + 1)
    places = [(2 * numbers + 1) * half, np.full(len(numbers), half)]
    entries = settle_all(fitting(_in_turns(definition), FLOAT32, 0), places, attributes, 0)
    with np.errstate(all="ignore"):
        terms = np.ldexp(entries[:, 1:, 1], entries[:, 1:, 3].astype(np.int32))
    sizes = np.abs(terms)
    # What the phase's own error does to the result must stay within the fit's bound too.
    drift, least = sizes @ np.arange(TERMS) * PHASE_ERROR / half, sizes[:, 0] - sizes[:, 1:].sum(axis=1)
    is_sound = (entries[:, 0, 1] == FITTED) & (drift < least * 2.0 ** -(FLOAT32.precision + slack_bits(FLOAT32)))
    is_sound &= (least > FLOAT32.tiny) & (sizes.sum(axis=1) < FLOAT32.max / 2)
    arcs = np.zeros(len(numbers), ARC)
    arcs["terms"] = np.where(is_sound[:, None], np.where(sizes < 2.0**-200, 0, terms), np.nan)
    return arcs
