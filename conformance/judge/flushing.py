"""Which errors come from flushing subnormal inputs or results to zero."""

import numpy as np

from conformance.dtypes.dtype import Floats, Mask
from conformance.judge.acceptance import Acceptance
from conformance.judge.scoring import Scores
from conformance.oracle.settle import Kind


def flushed_within_the_limit(acceptance: Acceptance, got: Floats, scores: Scores, judged: Mask) -> Mask:
    """Such errors take every size up to the limit, so in a maximum they would hide the kernel's own."""
    block, errors = acceptance.block, np.abs(scores.error)
    inexact = judged[:, None] & scores.passed & (errors > 0.5)
    flushed = inexact & (got == 0) & (block.truth.kind == Kind.VALUE) & (block.truth.binade < block.scope.dtype.emin)
    if (inexact & ~flushed & (errors > 1) & block.has_subnormal[:, None]).any():
        origin, variants = acceptance.flushed_variants
        nothing = np.zeros(len(origin), bool)
        theirs = variants.test(got[origin], nothing, nothing)
        is_nearer = ~(variants.unsettled | variants.undecided)[:, None] & (np.abs(theirs.error) + 1 < errors[origin])
        np.logical_or.at(flushed, origin, inexact[origin] & is_nearer)
    return flushed


def explained_by_flushing(acceptance: Acceptance, got: Floats, raised: Mask, failed: Mask) -> Mask:
    """Where a failed result is right if inputs or output were flushed."""
    explained = _is_flushed_output(acceptance, got, failed)
    if (failed & acceptance.block.has_subnormal[:, None]).any():
        origin, variants = acceptance.flushed_variants
        right = variants.test(got[origin], raised[origin], np.asarray(failed[origin].any(axis=1))).passed
        right |= _is_flushed_output(variants, got[origin], failed[origin]) | variants.undecided[:, None]
        # A subnormal that is passed through counts as the zero that the next op will read.
        right |= acceptance.block.scope.dtype.is_subnormal(got[origin]) & (variants.block.truth.high == 0)
        np.logical_or.at(explained, origin, right & ~variants.unsettled[:, None])
    return explained & failed


def _is_flushed_output(acceptance: Acceptance, got: Floats, failed: Mask) -> Mask:
    """A zero, where some result within the limit is subnormal."""
    truth, dtype = acceptance.block.truth, acceptance.block.scope.dtype
    zero = failed & (got == 0) & (truth.kind == Kind.VALUE)
    flushed = zero & (truth.binade < dtype.emin)
    if (is_near := zero & (truth.binade == dtype.emin)).any():
        largest_subnormal = np.where(is_near, np.copysign(dtype.tiny - dtype.least, truth.high), truth.rounded)
        flushed |= is_near & acceptance.against_truth(largest_subnormal, np.asarray(is_near.any(axis=1))).passed
    return flushed
