"""The results that are accepted at each point of a block, and the test of whether a result is among them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import Floats, Mask, identical
from conformance.dtypes.numbers import Number, resolve
from conformance.judge.block import Block
from conformance.judge.scoring import CODE, PASSED, Clauses, Scores, allowed_ulps, clauses_at, score
from conformance.lazy import lazy
from conformance.oracle.enclosure import Enclosure
from conformance.oracle.settle import Kind
from conformance.spec.inputs.regions import RAISES, TRUTH
from conformance.spec.tolerance import Limit

if TYPE_CHECKING:
    from conformance.judge.contract import Contract

NO_EDGE = -1
UNKNOWN = -2
"""In place of a cause: the limit needs a condition number that the oracle could not settle."""

Rows = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Acceptance:
    contract: "Contract"
    block: Block
    claimed: Clauses
    """The limits before edges overrule them."""
    clauses: Clauses
    ruling: Rows
    """For each point, the index in `scope.edges` of the edge that gives its answers."""
    answers: Mapping[int, tuple[Number, ...]]
    """By that index."""
    refused: Mask
    """The points outside the domain that the backend documents."""

    def answers_at(self, row: int) -> tuple[Number, ...]:
        return self.answers.get(int(self.ruling[row]), (TRUTH,))

    def limits_at(self, row: int) -> list[Limit]:
        return list(dict.fromkeys(limit for limit, where in self.clauses if where is None or where[row]))

    @lazy
    def limits(self) -> Clauses:
        return [clause for clause in self.clauses if not clause.limit.skip]

    @lazy
    def skipped(self) -> Mask:
        return self._in_clauses([clause for clause in self.clauses if clause.limit.skip])

    @lazy
    def conditioned(self) -> Mask:
        return self._in_clauses([clause for clause in self.clauses if clause.limit.conditioned])

    def _in_clauses(self, clauses: Clauses) -> Mask:
        inside = np.zeros(len(self.block), bool)
        for _, where in clauses:
            inside |= True if where is None else where
        return inside

    @lazy
    def _stated(self) -> Mask:
        """Where the oracle is not asked."""
        edges = self.block.scope.edges
        return np.isin(self.ruling, [line for line in self.answers if TRUTH not in edges[line].edge.answers])

    @lazy
    def unsettled(self) -> Mask:
        return (self.block.truth.kind == Kind.UNSETTLED).any(axis=1) & ~self._stated & ~self.skipped

    @lazy
    def undecided(self) -> Mask:
        """Where neither mathematics nor the spec requires anything."""
        block, truth = self.block, self.block.truth
        undecided = ((truth.kind == Kind.UNDECIDED) | (truth.kind == Kind.BEYOND)).any(axis=1) & ~self._stated
        if block.scope.differentiation:
            # At the very ends of a dtype's range, the order in which the chain rule multiplies decides the result.
            near_overflow = (truth.kind == Kind.VALUE) & (truth.binade >= truth.dtype.emax - 1)
            undecided |= block.has_subnormal | near_overflow.any(axis=1)
        return (undecided | self.skipped) & ~self.unsettled

    @lazy
    def judgeable(self) -> Mask:
        return ~(self.unsettled | self.undecided | self.refused)

    def may_raise(self, rows: Any) -> Mask:
        scope, truth, ruling = self.block.scope, self.block.truth[rows], self.ruling[rows]
        allowed = np.isin(ruling, [line for line, answers in self.answers.items() if RAISES in answers])
        if scope.spec.may_raise and not scope.differentiation:
            allowed |= (ruling == NO_EDGE) & (np.isnan(truth.high) | (truth.kind == Kind.POLE)).all(axis=1)
        return allowed

    def test(self, got: Floats, raised: Mask, wanted: Mask) -> Scores:
        """Only at `wanted` points is a failure worth the oracle's further work."""
        asks_the_oracle = ~np.isin(self.ruling, [line for line, own in self.answers.items() if TRUTH not in own])
        scores = self.against_truth(got, wanted & asks_the_oracle)
        for line, answers in self.answers.items():
            rows = np.flatnonzero(self.ruling == line)
            options = [
                Scores(scores.error[rows], scores.cause[rows], scores.allowed[rows])
                if answer == TRUTH
                else score(got[rows], self.stated_truth(answer, rows), clauses_at(self.limits, rows))
                for answer in answers
                if answer != RAISES
            ]
            scores.put(rows, _best(options or [Scores.refusing(got[rows].shape)]))
        if raised.any():
            is_allowed = self.may_raise(raised)[:, None]
            scores.error[raised] = np.where(is_allowed, 0, np.inf)
            scores.cause[raised] = np.where(is_allowed, PASSED, CODE["raised"])
        return scores

    def against_truth(self, got: Floats, wanted: Mask) -> Scores:
        """The oracle is asked for more only where that could change a verdict."""
        block, truth = self.block, self.block.truth
        scores = score(got, truth, self.limits)
        terms = None
        if self.conditioned.any():
            is_near_miss = ~scores.passed & np.isfinite(scores.error)
            if others := [clause for clause in self.limits if not clause.limit.conditioned]:
                is_near_miss &= np.abs(scores.error) <= allowed_ulps(truth, others) + 1  # else it fails regardless
            is_beside_zero = truth.vanishes & (got != 0) & np.isfinite(got)
            if (is_open := wanted & self.conditioned & (is_near_miss | is_beside_zero).any(axis=1)).any():
                terms = block.terms(is_open)
                scores.put(is_open, self._rescored(got, is_open, truth[is_open], terms))
        if truth.radius is not None:
            is_close = np.abs(np.abs(scores.error) - scores.allowed) < 2 * truth.radius
            if len(rows := np.flatnonzero(wanted & is_close.any(axis=1))):
                scores.put(rows, self._rescored(got, rows, block.sharp_truth(rows), terms))
        if terms is not None:
            scores.cause[np.isnan(terms) & ~scores.passed] = UNKNOWN
        return scores

    def _rescored(self, got: Floats, rows: Any, truth: Enclosure, terms: Floats | None) -> Scores:
        truth = truth if terms is None else replace(truth, terms=terms[rows])
        return score(got[rows], truth, clauses_at(self.limits, rows))

    def stated_truth(self, answer: Number, rows: Rows) -> Enclosure:
        """Where an edge's answer is only the oracle's value cut short, the oracle's digits are used."""
        oracle, dtype = self.block.sharp_truth(rows), self.block.scope.dtype
        stated = Enclosure.of_floats(np.full(oracle.kind.shape, resolve(answer, dtype)), dtype)
        same = (oracle.kind == Kind.VALUE) & (stated.kind == Kind.VALUE) & identical(stated.rounded, oracle.rounded)
        return Enclosure(dtype, np.where(same, oracle.midpoints, stated.midpoints))

    @lazy
    def flushed_variants(self) -> tuple[Rows, "Acceptance"]:
        """Each way that hardware may flush the subnormal arguments, with the row that it comes from."""
        block = self.block
        origin, args = block.flushed_arguments()
        variants = Block(block.scope, args, block.attributes, clauses_at(self.claimed, origin), cached=block.cached)
        return origin, self.contract.acceptance(variants)


def _best(options: list[Scores]) -> Scores:
    best = options[0]
    for other in options[1:]:
        better = other.passed & (~best.passed | (np.abs(other.error) < np.abs(best.error)))
        best = Scores(
            np.where(better, other.error, best.error), np.where(better, other.cause, best.cause), best.allowed
        )
    return best
