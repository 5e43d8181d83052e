"""What is accepted at one point, written out as intervals and single answers, for a reproducer to test."""

import math
from dataclasses import dataclass, field, replace
from fractions import Fraction

import numpy as np

from conformance.dtypes.dtype import DType
from conformance.dtypes.numbers import exact_text
from conformance.judge.acceptance import Acceptance
from conformance.judge.scoring import HUGE, Clause, Clauses, allowed_ulps, clauses_at, room_at_zero
from conformance.oracle.enclosure import Enclosure
from conformance.oracle.settle import Kind
from conformance.spec.inputs.regions import RAISES, TRUTH
from conformance.spec.tolerance import Limit

_OF_KIND: dict[int, list[str]] = {Kind.POLE: ["nan", "inf", "-inf"], Kind.ANY_ZERO: ["0.0", "-0.0"]}


@dataclass
class AcceptedSet:
    dtype: DType
    answers: list[str] = field(default_factory=list)
    intervals: list[tuple[float, float]] = field(default_factory=list)
    limit: Limit | None = None
    """The tightest of those that hold at the point."""

    def add_point(self, acceptance: Acceptance, row: int, output: int) -> None:
        rows = np.array([row])
        clauses = clauses_at(acceptance.limits, rows)
        for answer in acceptance.answers_at(row):
            if answer != RAISES:
                truth = _oracles(acceptance, row) if answer == TRUTH else acceptance.stated_truth(answer, rows)
                self._add_around(truth, output, clauses)
                self.limit = self.limit or _tightest(acceptance.limits_at(row), truth, output)
        self.answers += [RAISES] * bool(acceptance.may_raise(rows)[0])
        truth = acceptance.block.truth[rows]
        if acceptance.contract.flushes and truth.kind[0, output] == Kind.VALUE:
            dtype, sign = self.dtype, math.copysign(1, truth.high[0, output])
            reaches_down = any(low <= sign * (dtype.tiny - dtype.least) <= high for low, high in self.intervals)
            if truth.binade[0, output] < dtype.emin or (truth.binade[0, output] == dtype.emin and reaches_down):
                self.answers += _OF_KIND[Kind.ANY_ZERO]

    def add_flushed_inputs(self, acceptance: Acceptance, row: int, output: int) -> None:
        origin, variants = acceptance.flushed_variants
        for variant in np.flatnonzero((origin == row) & ~variants.unsettled).tolist():
            self.add_point(variants, variant, output)
            if variants.block.truth.high[variant, output] == 0:
                self._add_either_side(self.dtype.tiny - self.dtype.least)

    def _add_around(self, truth: Enclosure, output: int, clauses: Clauses) -> None:
        dtype, kind = self.dtype, truth.kind[0, output]
        self.answers += _OF_KIND.get(kind, [exact_text(truth.rounded[0, output])])
        allowed = float(allowed_ulps(truth, clauses)[0, output])
        if truth.vanishes[0, output] or allowed == HUGE:
            self._add_either_side(float(room_at_zero(truth, clauses)[0, output]))
        if kind == Kind.VALUE:
            exact, binade = truth.fraction(0, output), int(truth.binade[0, output])
            room = Fraction(allowed) * Fraction(2) ** int(dtype.unit_exponent(np.array(binade)))
            self._add_between(exact - room, exact + room)
            if binade == dtype.emax and abs(exact) + room >= Fraction(2) ** (dtype.emax + 1):
                self.answers.append("inf" if exact > 0 else "-inf")

    def _add_either_side(self, room: float) -> None:
        """Zero itself keeps its rule of sign."""
        if room >= self.dtype.least:
            self._add_between(-Fraction(room), -Fraction(self.dtype.least))
            self._add_between(Fraction(self.dtype.least), Fraction(room))

    def _add_between(self, low: Fraction, high: Fraction) -> None:
        largest = Fraction(self.dtype.max)
        first, last = (float(max(-largest, min(largest, end))) for end in (low, high))
        first = first if first >= low else math.nextafter(first, math.inf)
        last = last if last <= high else math.nextafter(last, -math.inf)
        if ends := self.dtype.inside(first, last):
            self.intervals.append(ends)

    def joined_intervals(self) -> list[tuple[float, float]]:
        found: list[tuple[float, float]] = []
        for low, high in sorted(self.intervals):
            if found and low <= found[-1][1]:
                found[-1] = found[-1][0], max(high, found[-1][1])
            else:
                found.append((low, high))
        return found


def accepted_at(acceptance: Acceptance, row: int, output: int) -> AcceptedSet:
    accepted = AcceptedSet(acceptance.block.scope.dtype)
    accepted.add_point(acceptance, row, output)
    if acceptance.contract.flushes and acceptance.block.has_subnormal[row]:
        accepted.add_flushed_inputs(acceptance, row, output)
    return accepted


def _tightest(limits: list[Limit], truth: Enclosure, output: int) -> Limit:
    measure = room_at_zero if truth.vanishes[0, output] else allowed_ulps
    return min(limits, key=lambda limit: measure(truth, [Clause(limit)])[0, output]) if limits[1:] else limits[0]


def _oracles(acceptance: Acceptance, row: int) -> Enclosure:
    """With its terms, which the judge has not asked for if the result was NaN."""
    block = acceptance.block
    truth = block.sharp_truth(np.array([row]))
    if not acceptance.conditioned[row] or not ((truth.kind == Kind.VALUE) | truth.vanishes).any():
        return truth
    return replace(truth, terms=block.part([row]).terms(np.ones(1, bool)))
