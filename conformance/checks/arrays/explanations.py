"""Which simple changes of a formula would account for a kernel's wrong result."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from conformance.checks.arrays.trial import ArrayTrial, CallOutcome
from conformance.dtypes.dtype import DTYPES, Array, widen, with_bits
from conformance.formulas.patterns import OWN
from conformance.judge.arrays.acceptance import ArrayAcceptance
from conformance.judge.arrays.claims import ArrayClaim
from conformance.judge.arrays.scoring import score_arrays
from conformance.ops.arrays.bounded import Bounded
from conformance.runtime.runners import CallFailed
from conformance.runtime.worker.validation import Malformed

JITTER = 2.0**-6
"""It changes the last bits in every dtype."""
STAYING = 0.5
"""Of the wrong outputs. By chance, about a fifth keep their error."""
EXPLAINED = ("scaled", "sparse", OWN)
"""The regions whose failures are looked into. The others would tell no more."""
_NARROWER = ("float32", "float16", "bfloat16")


def _changed_truths(claim: ArrayClaim, arrays: list[Array]) -> Iterator[tuple[str, bool, Bounded]]:
    """Each with its words, and whether it keeps the formula's own bound. The most specific come first."""
    dtype, evaluate, usual = claim.scope.dtype, claim.definition.evaluate, claim.latitude
    narrower = [name for name in _NARROWER if DTYPES[name].precision < dtype.precision]
    formats = {("TF32 or float16" if name == "float16" else name): DTYPES[name].precision for name in narrower}
    for name, bits in formats.items():
        for verb, rounding in (("rounded", np.rint), ("cut", np.trunc)):
            yield (
                f"inputs {verb} to {name}",
                True,
                evaluate(
                    [with_bits(each, bits, rounding) if each.dtype.name in DTYPES else each for each in arrays],
                    {},
                    usual,
                ),
            )
    for name, bits in formats.items():
        yield f"products in {name}", False, evaluate(arrays, {}, replace(usual, factor_bits=bits))
    for name in narrower:
        yield f"steps rounded to {name}", False, evaluate(arrays, {}, replace(usual, rounds_to=DTYPES[name]))
    accumulators = [dtype.name] if dtype.is_narrow else narrower
    for name in (name for name in accumulators if DTYPES[name].precision < claim.accumulator.precision):
        narrow = replace(usual, sums_in=DTYPES[name], whole_limit=2.0 ** DTYPES[name].precision)
        yield f"a {name} accumulator", False, evaluate(arrays, {}, narrow)


def _jittered(values: Array, rng: np.random.Generator) -> Array:
    """With so few bits that no narrower format changes them."""
    if values.dtype.name not in DTYPES:
        return values
    moved = widen(values) * rng.uniform(1 - JITTER, 1, values.shape)
    return with_bits(moved, DTYPES["bfloat16"].precision).astype(values.dtype)


def _agreement(claim: ArrayClaim, arrays: list[Array], result: Array, usual: ArrayAcceptance) -> dict[str, float]:
    found = {}
    for words, is_exact, truth in _changed_truths(claim, arrays):
        scores = score_arrays(result, replace(usual, mid=truth.mid, radius=truth.error))
        if not scores.worst_wrong:
            is_telling = 2 * scores.unjudged <= scores.wrong.size
            found[words] = round(is_exact + scores.tightest.excess, 3) if scores.tightest and is_telling else 0
    return found


def explanations(trial: ArrayTrial, outcome: CallOutcome) -> dict[str, float] | None:
    """The changes that the result agrees with, each with the share of its bound that the result uses.

    The kernel is called once more, on inputs that are a little different. Errors of rounding then change altogether,
    while those of a wrong formula stay. None if it was not looked into.
    """
    claim, definition, result = trial.claim, trial.claim.definition, outcome.result
    is_asked = definition.result and not (definition.is_complex or claim.limit or claim.scope.differentiation)
    is_asked = is_asked and claim.name in EXPLAINED
    if not is_asked or outcome.cause != "inaccurate" or result is None:
        return None
    question, rng = claim.question(outcome.case), np.random.default_rng(0)
    usual, moved = question.acceptance_of(result), [_jittered(each, rng) for each in question.arrays]
    try:
        again = trial.call(outcome.case, moved, question.form).sound()
    except (CallFailed, Malformed):
        return {}
    with np.errstate(all="ignore"):
        before, after = widen(result) - usual.mid, widen(again) - definition.evaluate(moved, {}, claim.latitude).mid
        stays = np.abs(after - before) < np.abs(before) / 2
    if stays[score_arrays(result, usual).wrong].mean() >= STAYING:
        return {}
    first, second = _agreement(claim, question.arrays, result, usual), _agreement(claim, moved, again, usual)
    return {words: share for words, share in first.items() if words in second}
