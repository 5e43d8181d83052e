"""Count judged points into the figures of one cell. Every check and search counts here, and tallies add up."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import Mask
from conformance.judge.block import Block
from conformance.judge.extremes import closest_call, plain_errors
from conformance.judge.judgement import Judgement
from conformance.judge.scoring import PASSED
from conformance.judge.siting import Precedents, Siting, joined_sites
from conformance.judge.witness import culprit_witness, worst_of
from conformance.results.faults import CAUSES, Cause, Excused, Fault, Site, Witness
from conformance.results.fields import Record
from conformance.results.records import Verdict
from conformance.results.sites import site_of
from conformance.runtime.evaluation import Culprit

MAX_UNSETTLED_SHARE = 0.001
_SHOWN = ("points", "unsettled", "unjudged", "not_run", "flushed")
_COUNTERS = (*_SHOWN, "judged", "refused", "skipped", "slow")


class Tally(Record, ser_json_inf_nan="constants"):
    """Each point is judged, unsettled, unjudged or not run."""

    points: int = 0
    judged: int = 0
    unsettled: int = 0
    unjudged: int = 0
    not_run: int = 0
    flushed: int = 0
    """Of the judged ones."""
    refused: int = 0
    skipped: int = 0
    """Both of the unjudged ones: those outside the backend's documented domain, and those that the spec skips."""
    slow: int = 0
    """Of those not run, the ones whose calls do return, and cost too much."""
    skip_reason: str | None = None
    documented: dict[str, Excused] = {}
    """By what the documentation says."""
    worst: Witness | None = None
    """Whether it passes or not."""
    closest: tuple[float, float] | None = None
    errors: tuple[float, float] | None = None
    """The largest relative and absolute ones, where a limit is of that kind."""
    faults: dict[Cause, Fault] = {}

    @property
    def has_culprit(self) -> bool:
        return self.not_run > 0 or "hang" in self.faults or "crash" in self.faults

    def add(
        self,
        judgement: Judgement,
        output: int | None = None,
        weights: NDArray[np.int64] | None = None,
        precedents: Precedents | None = None,
    ) -> None:
        """With `output`, that one alone counts. With `weights`, each point stands for so many that are like it."""
        acceptance, culprit = judgement.acceptance, judgement.evaluation.culprit
        counted = np.ones(judgement.flushed.shape, bool)
        if output is not None:
            counted &= np.arange(judgement.flushed.shape[1]) == output
        if weights is not None:
            counted &= weights[:, None] > 0

        def count(points: Mask) -> int:
            return int(np.count_nonzero(points) if weights is None else weights[points].sum())

        refused = acceptance.refused & ~acceptance.undecided & ~judgement.unsettled
        missing = count(acceptance.judgeable & ~judgement.judged & ~judgement.unsettled)
        self.points += len(judgement.block) if weights is None else int(weights.sum())
        self.judged += count(judgement.judged)
        self.unsettled += count(judgement.unsettled)
        self.unjudged += count(acceptance.undecided | refused)
        self.refused += count(refused)
        self.skipped += count(acceptance.skipped)
        self.flushed += count(np.asarray((judgement.flushed & counted).any(axis=1)))
        self.not_run += max(0, missing - (culprit is not None and len(culprit.args[0]) == 1))
        self.slow += missing * judgement.evaluation.is_slow
        for limit, excused in judgement.documented:
            if (excused := excused & counted).any():
                points = count(np.asarray(excused.any(axis=1)))
                self.excuse(
                    Excused(says=limit.says, source=limit.source, count=points, witness=worst_of(judgement, excused))
                )
        self.skip_reason = self.skip_reason or next((c.limit.skip for c in acceptance.clauses if c.limit.skip), None)
        if (measured := judgement.measured & counted).any():
            self.see(worst_of(judgement, measured))
            self.see_room(closest_call(judgement, measured))
            if any(clause.limit.is_relative for clause in acceptance.limits):
                self.see_errors(plain_errors(judgement, measured))
        if (failed := counted & ~judgement.scores.passed).any():
            point_causes = judgement.point_causes(counted)
            siting = Siting(judgement, counted, weights, precedents or Precedents())
            for code in np.unique(point_causes[point_causes != PASSED]):
                failing = (point_causes == code)[:, None] & failed & (judgement.scores.cause == code)
                witness = worst_of(judgement, failing)
                self.add_fault(CAUSES[code], count(point_causes == code), witness, siting.sites(failing, witness))
        if culprit:
            self.add_culprit(culprit, judgement.block)

    def add_culprit(self, culprit: Culprit, block: Block) -> None:
        witness = culprit_witness(culprit, block)
        self.add_fault(culprit.cause, 1, witness, [site_of(culprit.cause, witness, block.scope.dtype.name)])

    def add_cases(self, count: int) -> None:
        """For checks whose points are judged whole: shapes, calls, draws, or two backends' results."""
        self.points += count
        self.judged += count

    def see(self, witness: Witness) -> None:
        if self.worst is None or (witness.ulp or 0) > (self.worst.ulp or 0):
            self.worst = witness

    def see_room(self, closest: tuple[float, float] | None) -> None:
        self.closest = max(filter(None, [self.closest, closest]), key=lambda pair: pair[0] / pair[1], default=None)

    def see_errors(self, errors: tuple[float, float] | None) -> None:
        if errors:
            relative, absolute = map(max, self.errors or errors, errors)
            self.errors = relative, absolute

    def add_fault(self, cause: Cause, count: int, witness: Witness, sites: Sequence[Site]) -> None:
        """Of witnesses with equal errors, the first stays."""
        sites = [site if site.witness else site.model_copy(update={"witness": witness}) for site in sites]
        self._join(cause, Fault(count=count, max_ulp=witness.ulp or 0.0, witness=witness, sites=sites))

    def _join(self, cause: Cause, fault: Fault) -> None:
        if old := self.faults.get(cause):
            both = {"count": old.count + fault.count, "sites": joined_sites(old.sites, fault.sites)}
            fault = max(old, fault, key=lambda each: each.max_ulp).model_copy(update=both)
        self.faults[cause] = fault

    def excuse(self, new: Excused) -> None:
        if old := self.documented.get(new.says):
            worst = max(old, new, key=lambda each: each.witness.ulp or 0)
            new = worst.model_copy(update={"count": old.count + new.count})
        self.documented[new.says] = new

    def merge(self, other: "Tally") -> None:
        for name in _COUNTERS:
            setattr(self, name, getattr(self, name) + getattr(other, name))
        self.skip_reason = self.skip_reason or other.skip_reason
        if other.worst:
            self.see(other.worst)
        self.see_room(other.closest)
        self.see_errors(other.errors)
        for cause, fault in other.faults.items():
            self._join(cause, fault)
        for excused in other.documented.values():
            self.excuse(excused)

    def verdict(self) -> tuple[Verdict, str | None]:
        """And its reason."""
        if self.unsettled > MAX_UNSETTLED_SHARE * self.points:
            return "error", f"the oracle could not settle {self.unsettled} of {self.points} points"
        if self.faults or self.judged:
            return "fail" if self.faults else "pass", None
        if self.slow:
            return "skipped", "its points are too slow to run. A longer --timeout runs more"
        if self.refused:
            return "unsupported", "these points lie outside the domain that the backend documents"
        if self.skipped:
            return "skipped", self.skip_reason
        return "error", "neither the oracle nor an edge decides any of these points"

    def fields(self) -> dict[str, Any]:
        """For the Cell record."""
        faults = {cause: _without_repeats(self.faults[cause]) for cause in CAUSES if cause in self.faults}
        witnesses = [fault.witness for fault in faults.values()] or [*filter(None, [self.worst])]
        errors = [*(fault.max_ulp for fault in faults.values()), self.worst and self.worst.ulp]
        verdict, reason = self.verdict()
        return {name: getattr(self, name) for name in _SHOWN} | {
            "verdict": verdict,
            "reason": reason,
            "refused": self.refused or None,
            "slow": self.slow or None,
            "documented": list(self.documented.values()) or None,
            "failing": min(self.points, sum(fault.count for fault in faults.values())),
            "max_ulp": max(error or 0.0 for error in errors),
            "causes": {cause: fault.count for cause, fault in faults.items()},
            "worst": max(witnesses, key=lambda witness: witness.ulp or 0, default=None),
            "closest": self.closest and tuple(float(f"{each:.3g}") for each in self.closest),
            "max_relative": self.errors and self.errors[0],
            "max_absolute": self.errors and self.errors[1],
            "faults": faults,
        }


def _without_repeats(fault: Fault) -> Fault:
    sites = [
        site.model_copy(update={"witness": None}) if site.witness == fault.witness else site for site in fault.sites
    ]
    return fault.model_copy(update={"sites": sites})
