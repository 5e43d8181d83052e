"""Find the smallest shapes at which a fault still shows."""

import re

from conformance.checks.arrays.trial import Outcome, Trial
from conformance.errors import UsageError
from conformance.results.faults import LETHAL
from conformance.results.sites import FAR

MOST_CALLS = 48
MOST_COMPILED_CALLS, MOST_TRACED_CALLS = 6, 24
MOST_ELEMENTS = 1 << 22
"""Over all the calls, unless two of the first are more."""


def shrunk(trial: Trial, first: Outcome) -> Outcome:
    """Each axis is tried at 1, and then halved down to where the fault begins. Its cause and its harm must stay."""
    backend, definition = trial.subject.backend, trial.claim.definition
    keeps_its_shapes = trial.claim.scope.spec.arrays.shapes and not definition.result
    if (
        first.cause in LETHAL
        or backend.compiles_slowly
        or keeps_its_shapes
        or len(definition.fixed) == len(first.case.shapes)
    ):
        return first
    calls = MOST_COMPILED_CALLS if backend.compiles and backend.host == "worker" else MOST_CALLS
    calls = min(calls, MOST_TRACED_CALLS) if definition.result else calls
    elements, best = max(MOST_ELEMENTS, 2 * definition.elements(first.case.shapes)), first
    sizes = definition.sizes(first.case.shapes)
    for axis in sorted(sizes, key=lambda name: name == definition.summed):
        sound, failing = 0, definition.sizes(best.case.shapes)[axis]
        while failing - sound > 1 and calls > 0:
            size = (sound + failing) // 2 if sound else 1
            case = best.case.resized(definition, axis, size)
            if case == best.case:
                break
            calls -= 1
            if not definition.admits(case.shapes, case.attributes):
                sound = size
                continue
            elements -= definition.elements(case.shapes)
            if elements < 0:
                return best
            try:
                outcome = trial.outcome(case)
            except UsageError:  # a formula's indices no longer fit
                outcome = Outcome(case)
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
