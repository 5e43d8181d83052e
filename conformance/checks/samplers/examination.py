"""Judge what a sampler drew."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import numpy as np

from conformance.checks.samplers import inference
from conformance.checks.samplers.laws import Law
from conformance.dtypes.dtype import Floats
from conformance.dtypes.numbers import exact_text
from conformance.judge.tally import Tally
from conformance.results.details import SamplerDetails
from conformance.results.faults import Cause, Harm, Site, Witness
from conformance.results.fields import Point
from conformance.results.records import Frequencies

FALSE_ALARMS = 1e-6
MOST_CELLS = 10_000
"""In one run. All shipped samplers on all shipped backends make about a tenth of that."""
SIGNIFICANCE = FALSE_ALARMS / MOST_CELLS / 3
"""For each of a cell's three chance faults: bad-fit, dependent and not-random."""
GROSS_MISFIT, CLEAR_MISFIT = 0.05, 0.01


@dataclass
class Examination:
    laws: Sequence[Law]
    args: Sequence[Point]
    """Each row's parameters, for witnesses."""
    n: int
    usual_n: int
    """The draws of a row in this run, and in the spec."""
    call: SamplerDetails
    """What a reproducer needs to make the same call."""
    core: bool
    tally: Tally = field(default_factory=Tally)
    frequencies: Frequencies | None = None

    @property
    def points(self) -> int:
        return self.n * len(self.laws)

    def add(
        self,
        cause: Cause,
        got: str,
        want: str,
        message: str,
        *,
        row: int = 0,
        count: int = 0,
        misplaced: float = 1,
        **more: Any,
    ) -> None:
        """`misplaced` is the share of a row's draws that a sound sampler would have put elsewhere."""
        if cause not in self.tally.faults:
            details = SamplerDetails.model_validate(dict(self.call) | more | {"row": row})
            witness = Witness(args=self.args[row], got=got, want=want, message=message, details=details)
            harm: Harm = "gross" if misplaced >= GROSS_MISFIT else "far" if misplaced >= CLEAR_MISFIT else "near"
            self.tally.add_fault(cause, count or self.points, witness, [Site(harm=harm, special=not self.core)])

    def _weight(self, misplaced: float) -> int:
        """The misplaced draws, thinned until chance moves their number by 2 at most (one standard deviation).

        Baselines take counts for independent failures. The full number varies far more than those would, and a
        known fault would be news on another seed.
        """
        return min(self.points, math.ceil(misplaced * self.n * 4 / math.sqrt(self.usual_n)))

    def check_range(self, draws: Floats) -> None:
        refused = ~np.array([law.allows(row) for law, row in zip(self.laws, draws, strict=True)])
        if count := int(refused.sum()):
            row, column = map(int, np.unravel_index(refused.argmax(), refused.shape))
            law, value = self.laws[row], exact_text(draws[row, column])
            message = f"row {row} drew {value}, which has probability zero"
            ends = [exact_text(law.low), exact_text(law.high)]
            self.add("out-of-range", value, "a possible value", message, row=row, count=count, ends=ends)

    def check_fit(self, draws: Floats) -> None:
        fits = [inference.fit(row, law) for law, row in zip(self.laws, draws, strict=True)]
        row, worst = min(enumerate(fits), key=lambda each: (each[1].p_value, -each[1].misplaced))
        law, p_value = self.laws[row], min(1.0, worst.p_value * len(fits))
        self.frequencies = Frequencies(
            labels=[_interval_text(law, *ends) for ends in pairwise([-np.inf, *law.edges, np.inf])],
            observed=worst.bins,
            expected=(self.n * np.diff([0, *law.cdf, 1])).tolist(),
            p_value=p_value,
            significance=SIGNIFICANCE,
        )
        if p_value < SIGNIFICANCE:
            self.add(
                "bad-fit",
                f"{worst.count / self.n:.3%}",
                f"{worst.expected / self.n:.3%}",
                f"row {row} has {worst.count} of {self.n} draws in {_interval_text(law, worst.above, worst.up_to)}, "
                f"where {worst.expected:.1f} are expected ({_odds(p_value)})",
                row=row,
                count=self._weight(misplaced := max(each.misplaced for each in fits)),
                misplaced=misplaced,
                band=[exact_text(worst.above), exact_text(worst.up_to)],
                plausible=list(inference.plausible_counts(worst, self.n, SIGNIFICANCE / len(fits))),
            )

    def check_novelty(self, first: Floats, others: Sequence[Floats]) -> list[Floats]:
        """The calls that differ from the first."""
        novel = [other for other in others if not np.array_equal(first, other, equal_nan=True)]
        if len(novel) < len(others) and len(others) * inference.chance_of_a_repeat(self.laws, self.n) < SIGNIFICANCE:
            message = "a further call, or one with another seed, gave the same draws"
            self.add("not-random", "the same draws", "other draws", message)
        return novel

    def check_independence(self, calls: Sequence[Floats]) -> None:
        if (found := inference.dependence(calls)) and found.p_value < SIGNIFICANCE:
            one, other = found.series
            if one.call != other.call:
                subject = f"row {one.row} of two calls"
            elif one.row != other.row:
                subject = f"rows {one.row} and {other.row}"
            else:
                subject = f"{'neighbouring draws' if one.step > 1 else 'the two halves'} of row {one.row}"
            self.add(
                "dependent",
                str(found.together),
                f"{found.expected:.1f}",
                f"{subject} fall in given halves of their values together {found.together} times, "
                f"where {found.expected:.1f} are expected ({_odds(found.p_value)})",
                row=one.row,
                count=self._weight(found.misplaced),
                misplaced=found.misplaced,
                series=[list(series) for series in found.series],
                bands=[list(map(exact_text, band)) for band in found.bands],
            )


def _odds(p_value: float) -> str:
    return f"p = {p_value:.1g}" if p_value > 1e-300 else "p < 1e-300"


def _interval_text(law: Law, above: float, up_to: float) -> str:
    if not law.is_discrete:
        return f"({above:.6g}, {up_to:.6g}]"
    first, last = max(above + 1, 0), up_to if law.classes is None else min(up_to, law.high)
    return f"[{first:.0f}]" if first >= last else f"[{first:.0f}, {last:.0f}]"
