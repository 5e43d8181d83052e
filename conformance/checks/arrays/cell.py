"""Count the outcomes of a cell's calls into its record."""

from bisect import bisect_left
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.checks.arrays.explanations import explanations
from conformance.checks.arrays.shrinking import shrunk
from conformance.checks.arrays.trial import ArrayTrial, CallOutcome
from conformance.judge.arrays.failure_places import map_rows
from conformance.judge.arrays.scoring import Output
from conformance.judge.places import located
from conformance.judge.tally import Tally
from conformance.results.arrays import ArraySummary, FailureMap
from conformance.results.error_profile import LETTERS, LEVELS
from conformance.results.faults import LETHAL, Cause, Excused, Fault

VACUOUS = "the bound of most outputs is too wide to say anything"
SLOW = "some calls do return, but are too slow to wait for. A longer --timeout runs them"
REFUSED = "the kernel raises for arrays that are not contiguous"


class ArrayTally:
    def __init__(self) -> None:
        self.tally, self.summary = Tally(), ArraySummary()
        self.left_out: dict[str, None] = {}
        self._calls: list[tuple[Cause | None, float]] = []
        self._largest: dict[Cause | None, float] = {}
        self._leads: dict[Cause, tuple[ArrayTrial, CallOutcome]] = {}
        self._tightest: dict[int, Output] = {}
        self._mapped = 0, 0

    @property
    def has_culprit(self) -> bool:
        return any(cause in LETHAL for cause in self._leads)

    def add_not_run(self) -> None:
        self.tally.points += 1
        self.tally.not_run += 1
        self._calls.append((None, 0))

    def add(self, trial: ArrayTrial, outcome: CallOutcome) -> None:
        tally, scores, cause, witness = self.tally, outcome.scores, outcome.cause, outcome.witness
        if outcome.is_slow:
            self.left_out[SLOW] = None
            self.add_not_run()
            return
        is_unjudged = outcome.is_refused or bool(scores and not cause and 2 * scores.unjudged > scores.wrong.size)
        tally.points += 1
        tally.unjudged += is_unjudged
        tally.judged += not is_unjudged
        self._calls.append((cause, outcome.excess))
        if outcome.is_refused:
            self.left_out[REFUSED] = None
        if scores:
            self.summary.outputs += scores.wrong.size
            self.summary.unjudged += scores.unjudged
            tally.flushed += bool(scores.flushed)
        if not witness:
            return
        if limit := outcome.excuse:
            shown = witness.model_copy(update={"details": None})
            tally.excuse(Excused(says=limit.says, source=limit.source, count=1, witness=shown))
            return
        error = scores.max_error if scores and cause in (None, "inaccurate") else witness.ulp or 0.0
        self._largest[cause] = max(self._largest.get(cause, 0.0), error)
        if scores and (output := scores.tightest):
            self._see(trial, outcome, output)
        if cause:
            leads = [*filter(None, [self._leads.get(cause)]), (trial, replace(outcome, scores=None))]
            self._leads[cause] = max(leads, key=lambda pair: (pair[1].harm, -_elements(*pair)))

    def _see(self, trial: ArrayTrial, outcome: CallOutcome, output: Output) -> None:
        scores, definition = outcome.scores, trial.claim.definition
        assert scores and outcome.witness
        if (limit := trial.claim.limit) and limit.is_relative:
            self.tally.see_errors((scores.max_relative, scores.max_absolute))
        if not output.is_wrong:
            self.tally.see(outcome.witness)
            self.tally.see_room((output.error, output.allowed))
        elif (rank := (outcome.harm, scores.wrong.size)) > self._mapped:
            call, shape = str(outcome.case), list(scores.wrong.shape)
            self._mapped, self.summary.failures = rank, FailureMap(call=call, shape=shape, rows=map_rows(scores.wrong))
        length = definition.length(outcome.case.shapes)
        rivals = [output, self._tightest.get(length, output)]
        self._tightest[length] = max(rivals, key=lambda each: each.rank)

    def fields(self) -> dict[str, Any]:
        """For the Cell record. Each fault's witness is the smallest call that does its worst harm."""
        for cause, (trial, lead) in self._leads.items():
            if cause == "inaccurate":
                self.summary.explanations = explanations(trial, lead)
            smallest = shrunk(trial, lead)
            assert smallest.witness and smallest.site
            excess = np.array([excess if own == cause else 0 for own, excess in self._calls])
            count = sum(own == cause for own, _ in self._calls)
            site = smallest.site.model_copy(update={"count": count, "among": len(self._calls)})
            fault = Fault(count=count, max_ulp=self._largest[cause], witness=smallest.witness, sites=[site])
            self.tally.faults[cause] = located(fault, cause, excess)
        self.summary.left_out = list(self.left_out) or None
        self.summary.lengths = "".join(
            f"{length}{_level(each.error)}{_level(each.allowed)}{'!' * each.is_wrong}"
            for length, each in sorted(self._tightest.items())
        )
        fields = self.tally.fields() | {"array": self.summary}
        fields["max_ulp"] = max(
            [*self._largest.values(), *(f.witness.ulp or 0.0 for f in self.tally.faults.values()), 0.0]
        )
        if not self.tally.judged:
            fields |= {
                "verdict": "skipped",
                "reason": "; ".join(self.left_out) if not self.summary.unjudged else VACUOUS,
            }
        return fields


def _elements(trial: ArrayTrial, outcome: CallOutcome) -> int:
    return trial.claim.definition.elements(outcome.case.shapes)


def _level(ulp: float) -> str:
    return LETTERS[bisect_left(LEVELS, ulp)]
