"""Which simple changes of a formula would account for a kernel's wrong result."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from conformance.checks.arrays.trial import Outcome
from conformance.dtypes.dtype import DTYPES, Array, widen
from conformance.judge.arrays.claims import ArrayClaim
from conformance.judge.arrays.scoring import score_arrays
from conformance.ops.arrays.bounded import Bounded

TELLING = 0.01
"""A looser bound is evidence only if the result uses this share of it."""
_NARROWER = ("float32", "float16", "bfloat16")


def _with_bits(values: Array, bits: int, rounding: Callable[[Array], Array]) -> Array:
    if values.dtype.name not in DTYPES:
        return values
    fraction, exponent = np.frexp(widen(values))
    return np.asarray(np.ldexp(rounding(fraction * 2.0**bits) / 2.0**bits, exponent))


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
                evaluate([_with_bits(each, bits, rounding) for each in arrays], {}, usual),
            )
    for name, bits in formats.items():
        yield f"products in {name}", False, evaluate(arrays, {}, replace(usual, factor_bits=bits))
    for name in narrower:
        yield f"steps rounded to {name}", False, evaluate(arrays, {}, replace(usual, rounds_to=DTYPES[name]))
    for name in (name for name in _NARROWER if DTYPES[name].precision < claim.accumulator.precision):
        yield f"sums kept in {name}", False, evaluate(arrays, {}, claim.relaxed({"accumulator": name}).latitude)


def explanations(claim: ArrayClaim, outcome: Outcome) -> dict[str, bool]:
    """The changes that the result agrees with, and whether it is evidence for each."""
    if outcome.cause != "inaccurate" or claim.limit or claim.scope.differentiation or not claim.definition.result:
        return {}
    assert outcome.result is not None
    question, found = claim.question(outcome.case), {}
    usual = question.acceptance_of(outcome.result)
    for words, is_exact, truth in _changed_truths(claim, question.arrays):
        scores = score_arrays(outcome.result, replace(usual, mid=truth.mid, radius=truth.error))
        if not scores.worst_wrong:
            is_tight = scores.tightest is not None and (is_exact or scores.tightest.excess >= TELLING)
            found[words] = is_tight and 2 * scores.unjudged <= scores.wrong.size
    return found
