"""Figures of a judgement other than its largest error in ULP."""

import numpy as np

from conformance.dtypes.dtype import Mask
from conformance.judge.judgement import Judgement
from conformance.judge.scoring import HUGE
from conformance.oracle.settle import Kind


def closest_call(judgement: Judgement, measured: Mask) -> tuple[float, float] | None:
    """The error and limit of the passing result with the least room. No limit is under half a ULP."""
    scores = judgement.scores
    error, allowed = np.abs(scores.error), np.maximum(scores.allowed, 0.5)
    is_within = measured & scores.passed & (error <= allowed) & (allowed < HUGE)
    shares = np.divide(error, allowed, out=np.full(error.shape, -1.0), where=is_within)
    place = np.argmax(shares)
    return (float(error.flat[place]), float(allowed.flat[place])) if shares.flat[place] >= 0 else None


def plain_errors(judgement: Judgement, measured: Mask) -> tuple[float, float]:
    """The largest relative and absolute errors. Where the truth is zero, there is no relative one."""
    truth, error = judgement.block.truth, np.abs(judgement.scores.error)
    with np.errstate(all="ignore"):
        want = np.abs(truth.nearest_float64)
        is_number = truth.kind == Kind.VALUE
        gap = np.where(
            is_number & (error < HUGE),
            np.ldexp(error, truth.dtype.unit_exponent(truth.binade)),
            np.abs(judgement.evaluation.got) + want,
        )
        absolute = np.where(np.isfinite(gap) & (error > 0), gap, np.where(judgement.scores.passed, 0, np.inf))
        relative = np.where(want > 0, absolute / want, 0)
    return float(np.nanmax(relative, where=measured, initial=0)), float(absolute.max(where=measured, initial=0))
