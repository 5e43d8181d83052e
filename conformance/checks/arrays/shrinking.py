"""Find the smallest shapes at which a fault still shows."""

import re
from functools import reduce

from conformance.checks.arrays.trial import ArrayTrial, CallOutcome
from conformance.errors import UsageError
from conformance.results.faults import LETHAL
from conformance.results.sites import FAR
from conformance.spec.arrays.cases import Case

MOST_CALLS, MOST_TRACED_CALLS, MOST_COMPILED_CALLS = 48, 24, 6
MOST_ELEMENTS, MOST_TRACED_ELEMENTS = 1 << 22, 1 << 18
"""Over all the calls, unless two of the first are more."""
SHARES = (8, 8, 2)
"""A formula's axes are first divided by these, all at once."""


class _Shrinker:
    def __init__(self, trial: ArrayTrial, first: CallOutcome) -> None:
        self._trial, self._definition, self._first, self.best = trial, trial.claim.definition, first, first
        backend, is_traced = trial.subject.backend, bool(self._definition.result)
        is_compiled = backend.compiles and backend.host == "worker"
        self._calls = MOST_COMPILED_CALLS if is_compiled else MOST_TRACED_CALLS if is_traced else MOST_CALLS
        most = MOST_TRACED_ELEMENTS if is_traced else MOST_ELEMENTS
        self._elements = max(most, 2 * self._definition.elements(first.case.shapes))

    @property
    def sizes(self) -> dict[str, int]:
        return self._definition.sizes(self.best.case.shapes)

    def divide_all(self, share: int) -> None:
        def divided(case: Case, axis: str) -> Case:
            return case.resized(self._definition, axis, max(1, self.sizes[axis] // share))

        self._still_fails(reduce(divided, sorted(self.sizes, key=self.sizes.__getitem__), self.best.case))

    def bisect(self, axis: str) -> None:
        """It is tried at 1, and then halved down to where the fault begins."""
        sound = 0
        while self.sizes[axis] - sound > 1 and self._calls > 0 and self._elements > 0:
            size = (sound + self.sizes[axis]) // 2 if sound else 1
            if not self._still_fails(self.best.case.resized(self._definition, axis, size)):
                sound = size

    def _still_fails(self, case: Case) -> bool:
        """With the same cause, and as plainly."""
        first, self._calls = self._first, self._calls - 1
        if case == self.best.case or not self._definition.admits(case.shapes, case.attributes):
            return False
        self._elements -= self._definition.elements(case.shapes)
        try:
            outcome = self._trial.outcome(case)
        except UsageError:  # a formula's indices no longer fit
            return False
        is_as_plain = outcome.harm >= first.harm and outcome.excess >= min(first.excess / 2, FAR)
        if is_kept := is_as_plain and _symptom(outcome) == _symptom(first):
            self.best = outcome
        return is_kept


def shrunk(trial: ArrayTrial, first: CallOutcome) -> CallOutcome:
    """Shapes that a kernel was said to support stay as they are, and so does a call of the user's own arrays."""
    definition = trial.claim.definition
    is_given = (
        len(definition.fixed) == len(definition.axes) if definition.result else trial.claim.scope.spec.arrays.shapes
    )
    if first.cause in LETHAL or trial.subject.backend.compiles_slowly or is_given:
        return first
    shrinker = _Shrinker(trial, first)
    for share in SHARES if definition.result else ():
        shrinker.divide_all(share)
    for axis in sorted(shrinker.sizes, key=lambda name: name == definition.summed):
        shrinker.bisect(axis)
    return shrinker.best


def _symptom(outcome: CallOutcome) -> tuple[object, ...]:
    """An exception must keep its words, but for the numbers in them."""
    message = outcome.witness.message if outcome.witness and outcome.cause == "raised" else None
    return outcome.cause, message and re.sub(r"\d+", "", message)
