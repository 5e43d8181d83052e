"""Find the smallest shapes at which a fault still shows."""

import re

from conformance.checks.arrays.trial import Outcome, Trial
from conformance.results.faults import LETHAL
from conformance.results.sites import FAR

MOST_CALLS = 48
MOST_COMPILED_CALLS = 6
MOST_ELEMENTS = 1 << 22
"""Over all the calls, unless two of the first are more."""


def shrunk(trial: Trial, first: Outcome) -> Outcome:
    """Each axis is tried at 1, and then halved down to where the fault begins. Its cause and its harm must stay."""
    backend, definition = trial.subject.backend, trial.claim.definition
    if first.cause in LETHAL or backend.compiles_slowly or trial.claim.scope.spec.arrays.shapes:
        return first
    calls = MOST_COMPILED_CALLS if backend.compiles and backend.host == "worker" else MOST_CALLS
    elements, best = max(MOST_ELEMENTS, 2 * definition.elements(first.case.shapes)), first
    sizes = definition.sizes(first.case.shapes)
    for axis in sorted(sizes, key=lambda name: name == definition.summed):
        sound, failing = 0, sizes[axis]
        while failing - sound > 1 and calls:
            size = (sound + failing) // 2 if sound else 1
            case = best.case.resized(definition, axis, size)
            if case == best.case:
                break
            if not definition.admits(case.shapes, case.attributes):
                sound = size
                continue
            calls, elements = calls - 1, elements - definition.elements(case.shapes)
            if elements < 0:
                return best
            outcome = trial.outcome(case)
            is_as_plain = outcome.harm >= first.harm and outcome.excess >= min(first.excess / 2, FAR)
            if _symptom(outcome) == _symptom(first) and is_as_plain:
                best, failing = outcome, size
            else:
                sound = size
    return best


def _symptom(outcome: Outcome) -> tuple[object, ...]:
    """An exception must keep its words, but for the numbers in them."""
    message = outcome.witness.message if outcome.witness and outcome.cause == "raised" else None
    return outcome.cause, message and re.sub(r"\d+", "", message)
