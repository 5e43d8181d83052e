"""How much harm each failing point does, and whether it is a special one."""

from dataclasses import replace
from typing import Any

import numpy as np

from conformance.dtypes.dtype import FLOAT64, Mask
from conformance.judge.acceptance import Rows
from conformance.judge.block import Block
from conformance.judge.claims import Claim
from conformance.judge.judgement import Judgement
from conformance.judge.places import excess_of
from conformance.judge.scoring import CODE, HUGE, allowed_ulps, clauses_at
from conformance.ops.signature import joined, take
from conformance.oracle.settle import Kind
from conformance.results.faults import HARMS, ZONES
from conformance.results.sites import (
    MODERATE_RESULT,
    NEGLIGIBLE_EPS,
    Codes,
    harms_of,
    is_special_result,
    negligible_error,
    zones_of,
)

ILL_CONDITIONED = 10
"""In bits. A pole or a zero is near."""
PINPOINT_ULPS = 4
PROBES = 3
BRINK = 16, 4
"""Inputs and results within these factors of the largest number."""


def point_harms(judgement: Judgement, among: Mask | bool = True) -> Codes:
    """For each point, the harm of its worst result. It means nothing at a point that passes."""
    block, scores, got = judgement.block, judgement.scores, judgement.evaluation.got
    failed = ~scores.passed & among
    rows, harms = np.flatnonzero(failed.any(axis=1)), np.zeros(len(block), np.int8)
    truth, error, cause = block.truth[rows], np.abs(scores.error[rows]), scores.cause[rows]
    limits = clauses_at(judgement.acceptance.limits, rows)
    with np.errstate(all="ignore"):
        condition = np.fmax(scores.allowed[rows] / allowed_ulps(replace(truth, terms=None), limits), 1)
        absolute = np.abs(got[rows] - truth.nearest_float64)
        is_stated = np.isinf(error) & (absolute == 0)  # it misses an edge's answer, and not the oracle's
        own = harms_of(
            truth.dtype,
            np.where(error < HUGE, error / condition, np.inf),
            excess_of(judgement)[rows, None],
            np.where(is_stated, np.inf, absolute),
            _negligible(block, rows),
        )
    is_grave = own >= HARMS.index("far")
    own[is_grave & _is_at_the_brink(block, rows)] = HARMS.index("brink")
    own[_is_a_mere_limit(judgement, rows)] = HARMS.index("limit")
    own[_is_harmless(judgement, rows)] = HARMS.index("near")
    own[cause == CODE["subnormal"]] = HARMS.index("underflow")
    harms[rows] = np.where(failed[rows], own, 0).max(axis=1, initial=0)
    return harms


def _negligible(block: Block, rows: Rows) -> Any:
    """A formula such as x (1 + tanh u) multiplies its rounding errors by x, and the chain rule does so again."""
    scope = block.scope
    if scope.needs_tails or scope.dtype.is_narrow:
        return negligible_error(scope.dtype) * (not scope.needs_tails)
    size = np.fmax.reduce([np.abs(values[rows]).reshape(len(rows), -1).max(axis=1) for values in block.args])
    factor = np.fmin(np.fmax(size, 1), NEGLIGIBLE_EPS) * (NEGLIGIBLE_EPS if scope.differentiation else 1)
    return negligible_error(scope.dtype) * factor[:, None]


def _is_at_the_brink(block: Block, rows: Rows) -> Mask:
    """float16 has so little range that people do meet its end."""
    dtype = block.scope.dtype
    sizes = [np.abs(values[rows]).reshape(len(rows), -1).max(axis=1, initial=0) for values in block.args]
    largest, truth = np.max(sizes, axis=0)[:, None], np.abs(block.truth[rows].nearest_float64)
    is_there = (largest > dtype.max / BRINK[0]) | ((truth > dtype.max / BRINK[1]) & (truth <= dtype.max))
    return np.asarray(is_there & np.isfinite(largest) & (dtype.max > MODERATE_RESULT))


def _is_a_mere_limit(judgement: Judgement, rows: Rows) -> Mask:
    """NaN at infinity, where the spec says that nobody needs the limit, or where no finite input reaches it."""
    block, scope = judgement.block, judgement.block.scope
    args, truth = take(block.args, rows), block.truth[rows].rounded
    is_infinite = zones_of(args, scope.dtype) == ZONES.index("inf")
    is_limit = (judgement.scores.cause[rows] == CODE["spurious-nan"]) & is_infinite[:, None]
    is_needed = scope.spec.infinities == "needed"
    if is_needed and len(args) > 1:
        return np.zeros_like(is_limit)
    is_limit &= np.isfinite(truth) | (not is_needed)
    if is_needed and (own := is_limit.any(axis=1)).any():
        last = tuple(np.clip(values[own], -scope.dtype.max, scope.dtype.max) for values in args)
        is_limit[own] &= Block(scope, last, block.attributes, cached=False).truth.rounded != truth[own]
    return np.asarray(is_limit)


def beyond_the_last_bit(judgement: Judgement, rows: Rows, output: int) -> Mask:
    """Whether each error is more than a move of its arguments by two floats would explain."""
    block, scope = judgement.block, judgement.block.scope
    args, dtype, got = take(block.args, rows), scope.dtype, judgement.evaluation.got[rows, output]
    is_open = (
        np.isfinite(got)
        & (judgement.scores.allowed[rows, output] > 0.5)
        & np.isfinite(np.column_stack(args)).all(axis=1)
    )
    if not block.cached or scope.signature.core_rank or not is_open.any():
        return np.ones(len(rows), bool)
    truth, change = block.truth[rows].nearest_float64[:, output], np.zeros(len(rows))
    for position in scope.signature.floats:
        steps = [dtype.from_ordinal(dtype.ordinal(args[position]) + step) for step in (-2, -1, 1, 2)]
        beside = joined([(*args[:position], each, *args[position + 1 :]) for each in steps])
        values = Block(scope, beside, block.attributes, cached=False).truth.nearest_float64[:, output].reshape(4, -1)
        with np.errstate(invalid="ignore"):
            change += np.nan_to_num(np.abs(values - truth).max(axis=0), nan=0, posinf=0) * (args[position] != 0)
    return np.asarray(~(is_open & (np.abs(got - truth) <= change)))


def _is_harmless(judgement: Judgement, rows: Rows) -> Mask:
    """Results of the wrong class that mislead nobody."""
    block, got, cause = judgement.block, judgement.evaluation.got[rows], judgement.scores.cause[rows]
    truth, dtype = block.truth[rows], block.scope.dtype
    is_noise = truth.vanishes & (np.abs(got) < negligible_error(dtype)) & (cause == CODE["wrong-value"])
    zones = np.column_stack([zones_of([values[rows]], dtype) for values in block.args])
    is_nan = zones == ZONES.index("nan")
    is_corner = is_nan.any(axis=1) & (~is_nan & (zones != ZONES.index("moderate"))).any(axis=1)
    is_no_number = (cause == CODE["missing-nan"]) & (np.isinf(got) | is_corner[:, None])
    return np.asarray(is_noise | is_no_number | (cause == CODE["sign-of-zero"]))


def special_points(judgement: Judgement) -> Mask:
    truth = judgement.block.truth
    size = np.where(truth.kind == Kind.VALUE, np.fmax(np.abs(truth.nearest_float64), FLOAT64.least), truth.high)
    is_special = is_special_result(size, judgement.evaluation.got, truth.dtype) | (truth.kind == Kind.POLE)
    return np.asarray(is_special.all(axis=1))


def _is_pinpoint(claim: Claim) -> bool:
    """Whether a region is the few floats around a jump or a pole."""
    return not claim.inputs.core and any(0 < (draw.ulps or 0) <= PINPOINT_ULPS for draw in claim.points.draws.values())


def is_ill_conditioned(block: Block, rows: Rows, output: int) -> bool:
    """At all of a few of these points. Searches meet too many sites to ask the oracle about each."""
    if not block.cached:
        return False
    probes = np.unique(np.sort(rows)[np.linspace(0, len(rows) - 1, PROBES + 2).round().astype(int)[1:-1]])
    part, truth = block.part(probes), block.truth[probes]
    if any(_is_pinpoint(claim) and claim.holds(part.args, part.attributes).all() for claim in block.scope.regions):
        return True
    with np.errstate(all="ignore"):
        size = np.log2(np.abs(truth.high[:, output])) + truth.exponent[:, output]
        bits = part.terms(np.ones(len(probes), bool))[:, output] - size
    return bool(((bits > ILL_CONDITIONED) & np.isfinite(size)).all())
