"""Judge points by all that a spec and a backend's declarations say: limits, edges, conventions, flushing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.backends.protocol import Backend
from conformance.checks.task import Scope
from conformance.dtypes.dtype import Floats, Mask, identical
from conformance.dtypes.numbers import Number, exact_text, resolve
from conformance.judge.scoring import CODE, PASSED, Scores, score
from conformance.lazy import lazy
from conformance.oracle.arb import Enclosure, truth_of
from conformance.oracle.condition import condition_of
from conformance.oracle.fits.enclosing import fitted_truth
from conformance.oracle.settle import Kind
from conformance.runtime.narrowing import Evaluation
from conformance.spec.inputs.points import Args, take
from conformance.spec.inputs.regions import RAISES, TRUTH, Edge
from conformance.spec.tolerance import Limit

NO_EDGE = -1
UNKNOWN = -2
"""In place of a cause: the limit needs a condition number that the oracle could not settle."""


@dataclass(frozen=True)
class Block:
    """Points, and what is required at each. It is the same for all backends."""

    scope: Scope
    args: Args
    attributes: Mapping[str, Any]
    limit: Limit
    own_edges: NDArray[np.intp] | None = None
    """For an edge table, the index in `scope.edges` of each point's line."""
    other_limits: Sequence[tuple[NDArray[np.intp], Limit]] = ()
    """Rows that are held to another limit."""
    cached: bool = True
    fitted: bool = False
    """Whether the truth comes from the fast reference."""

    def __len__(self) -> int:
        return len(self.args[0])

    @lazy
    def truth(self) -> Enclosure:
        if self.fitted:
            return fitted_truth(self.scope.definition, self.args[0], self.attributes)
        return truth_of(self.scope.definition, self.args, self.scope.dtype, self.attributes, cached=self.cached)

    def truth_at(self, row: int) -> Enclosure:
        """With all the digits that a witness shows."""
        if self.fitted:
            return truth_of(
                self.scope.definition, take(self.args, [row]), self.scope.dtype, self.attributes, cached=False
            )
        return self.truth[row : row + 1]

    def score(self, got: Floats, limit: Limit, rows: Any, wanted: Mask) -> Scores:
        """Score some rows against the oracle. Of the `wanted` ones, those that need a condition number get it."""
        truth = self.truth if isinstance(rows, slice) else self.truth[rows]
        scores = score(got, truth, limit)
        if limit.conditioned:
            needed = np.zeros(len(self), bool)
            is_near_miss = np.isfinite(scores.error) | ((truth.high == 0) & np.isfinite(got))
            needed[rows] = wanted & (~scores.passed & is_near_miss).any(axis=1)
            if needed.any():
                condition = condition_of(
                    self.scope.definition, self.args, self.attributes, self.scope.integers, needed, self.cached
                )
                condition = np.where(needed[:, None], condition, 0)[rows]
                scores = score(got, truth, limit, condition)
                scores.cause[np.isnan(condition) & ~scores.passed] = UNKNOWN
        return scores

    @lazy
    def edge_index(self) -> NDArray[np.intp]:
        """The edge that rules each point. An edge with an `is` holds wherever its points turn up."""
        index = np.full(len(self), NO_EDGE) if self.own_edges is None else self.own_edges.copy()
        edges = self.scope.edges
        ruled = np.isin(index, [number for number, (edge, _) in enumerate(edges) if edge.is_explicit])
        for number in reversed(range(len(edges))):  # a later edge overrides an inherited one
            edge, points = edges[number]
            if edge.is_explicit and self.scope.spec.attributes | edge.attributes == self.attributes:
                matches = points.covers(self.args) & ~ruled
                index[matches], ruled = number, ruled | matches
        return index

    @lazy
    def groups(self) -> list[tuple[Any, Edge | None, Limit]]:
        """Rows with their edge and limit. The first group is every row; the others override it."""
        groups: list[tuple[Any, Edge | None, Limit]] = [(slice(None), None, self.limit)]
        groups += [(rows, None, limit) for rows, limit in self.other_limits]
        for number in np.unique(self.edge_index[self.edge_index != NO_EDGE]):
            edge = self.scope.edges[number][0]
            has_own = edge.tolerance or self.scope.device in edge.devices
            limit = self.scope.spec.limit(edge, self.scope.dtype.name, self.scope.device) if has_own else self.limit
            groups.append((np.flatnonzero(self.edge_index == number), edge, limit))
        return groups

    @lazy
    def unsettled(self) -> Mask:
        return (self.truth.kind == Kind.UNSETTLED).any(axis=1) & ~self._stated

    @lazy
    def unjudged(self) -> Mask:
        return self._undecided & ~self.unsettled

    @property
    def _undecided(self) -> Mask:
        kind = self.truth.kind
        unjudged = ((kind == Kind.UNDECIDED) | (kind == Kind.BEYOND)).any(axis=1) & ~self._stated
        for rows, _, limit in self.groups[1:]:
            unjudged[rows] |= bool(limit.skip)
        return unjudged

    @lazy
    def _stated(self) -> Mask:
        stated = np.zeros(len(self), bool)
        for rows, edge, _ in self.groups:
            stated[rows] = edge is not None and TRUTH not in edge.answers
        return stated

    @property
    def judgeable(self) -> Mask:
        return ~(self.unsettled | self.unjudged)

    @lazy
    def has_subnormal(self) -> Mask:
        masks = (self.scope.dtype.is_subnormal(values).reshape(len(self), -1).any(axis=1) for values in self.args)
        return np.logical_or.reduce(list(masks))

    @lazy
    def flushed_variants(self) -> tuple[NDArray[np.intp], "Block"]:
        """Each way that hardware may flush the subnormal arguments, with the row that it comes from."""
        rows = np.flatnonzero(self.has_subnormal)
        options = []
        for values in take(self.args, rows):
            subnormal = self.scope.dtype.is_subnormal(values)
            flushes = (subnormal, np.copysign(0, values)), (subnormal & (values < 0), 0.0)
            options.append(
                [(np.ones(len(rows), bool), values)]
                + [(m.reshape(len(rows), -1).any(axis=1), np.where(subnormal, zero, values)) for m, zero in flushes]
            )
        sources, variants = [], []
        for choice in list(product(*options))[1:]:
            distinct = np.logical_and.reduce([applies for applies, _ in choice])
            sources.append(rows[distinct])
            variants.append([values[distinct] for _, values in choice])
        args = tuple(np.concatenate(column) for column in zip(*variants, strict=True))
        origin = np.concatenate(sources)
        limits = [(np.flatnonzero(np.isin(origin, rows)), limit) for rows, limit in self.other_limits]
        return origin, Block(self.scope, args, self.attributes, self.limit, other_limits=limits, cached=self.cached)


@dataclass
class Judgement:
    """Arrays of shape (points, outputs), but for `judged` and `unsettled`, which have one entry for each point."""

    block: Block
    evaluation: Evaluation
    scores: Scores
    judged: Mask
    unsettled: Mask
    flushed: Mask
    stated: dict[int, tuple[str, ...]]
    """For rows that an edge rules, the answers that it accepts."""


def accepted_answers(edge: Edge, backend: Backend) -> tuple[Number, ...]:
    convention = backend.conventions.get(edge.convention or "")
    return (convention.answer,) if convention else edge.answers


def judge(block: Block, evaluation: Evaluation, backend: Backend) -> Judgement:
    raised = np.zeros(len(block), bool)
    raised[list(evaluation.raised)] = True
    judged = (evaluation.returned | raised) & block.judgeable
    scores, stated = _score_groups(block, evaluation.got, raised, judged, backend)
    unsettled = block.unsettled | (scores.cause == UNKNOWN).any(axis=1)
    judged &= ~unsettled
    scores.cause[~judged] = PASSED
    flushes = backend.flushes_subnormals(block.scope.device, block.scope.dtype.name)
    flushed = np.zeros(scores.cause.shape, bool)
    if flushes:
        flushed = _flushed_within_the_limit(block, evaluation.got, scores, judged & ~raised, backend)
    if not scores.passed.all():
        explained, involved = _explained_by_flushing(block, evaluation.got, raised, ~scores.passed, backend)
        if flushes:
            flushed |= explained & ~scores.passed
            scores.cause[flushed] = PASSED
            explained = involved & (scores.cause != CODE["inaccurate"])
        scores.cause[explained & ~scores.passed & ~raised[:, None]] = CODE["subnormal"]
    return Judgement(block, evaluation, scores, judged, unsettled, flushed, stated)


def _score_groups(
    block: Block, got: Floats, raised: Mask, wanted: Mask, backend: Backend
) -> tuple[Scores, dict[int, tuple[str, ...]]]:
    dtype = block.scope.dtype
    stated: dict[int, tuple[str, ...]] = {}
    scores = Scores.refusing(got.shape)
    for rows, edge, limit in block.groups:
        truth = block.truth if isinstance(rows, slice) else block.truth[rows]
        answers = accepted_answers(edge, backend) if edge else (TRUTH,)
        options = [
            block.score(got[rows], limit, rows, wanted[rows])
            if answer == TRUTH
            else score(got[rows], _stated_truth(resolve(answer, dtype), truth), limit)
            for answer in answers
            if answer != RAISES
        ] or [Scores.refusing(got[rows].shape)]
        best = options[0]
        for other in options[1:]:
            better = other.passed & (~best.passed | (np.abs(other.error) < np.abs(best.error)))
            best = Scores(
                np.where(better, other.error, best.error), np.where(better, other.cause, best.cause), best.allowed
            )
        if raised.any():
            may_raise = np.full(len(best.error), RAISES in answers)
            if block.scope.spec.may_raise and not (edge and edge.is_explicit):
                may_raise = (np.isnan(truth.high) | (truth.kind == Kind.POLE)).all(axis=1)
            best.error[raised[rows]] = np.where(may_raise, 0, np.inf)[raised[rows], None]
            best.cause[raised[rows]] = np.where(may_raise, PASSED, CODE["raised"])[raised[rows], None]
        scores.error[rows], scores.cause[rows], scores.allowed[rows] = best.error, best.cause, best.allowed
        if edge and edge.is_explicit:
            stated |= dict.fromkeys(rows.tolist(), tuple(answer_text(answer, block) for answer in answers))
    return scores, stated


def _stated_truth(answer: float, oracle: Enclosure) -> Enclosure:
    """A stated answer. Where it is only the oracle's value cut short, the oracle's digits are used."""
    stated = Enclosure.of_floats(np.full(oracle.kind.shape, answer), oracle.dtype)
    same = (oracle.kind == Kind.VALUE) & (stated.kind == Kind.VALUE) & identical(stated.rounded, oracle.rounded)
    return Enclosure(oracle.dtype, np.where(same, oracle.records, stated.records))


def answer_text(answer: Number, block: Block) -> str:
    return str(answer) if answer in (RAISES, TRUTH) else exact_text(resolve(answer, block.scope.dtype))


def _flushed_within_the_limit(block: Block, got: Floats, scores: Scores, judged: Mask, backend: Backend) -> Mask:
    """Such errors take every size up to the limit, so in a maximum they would hide the kernel's own."""
    errors, truth = np.abs(scores.error), block.truth
    inexact = judged[:, None] & scores.passed & (errors > 0.5)
    flushed = inexact & (got == 0) & (truth.kind == Kind.VALUE) & (truth.binade < block.scope.dtype.emin)
    if (inexact & ~flushed & (errors > 1) & block.has_subnormal[:, None]).any():
        sources, variants = block.flushed_variants
        nothing = np.zeros(len(sources), bool)
        theirs, _ = _score_groups(variants, got[sources], nothing, nothing, backend)
        is_nearer = variants.judgeable[:, None] & (np.abs(theirs.error) + 1 < errors[sources])
        np.logical_or.at(flushed, sources, inexact[sources] & is_nearer)
    return flushed


def _explained_by_flushing(
    block: Block, got: Floats, raised: Mask, failed: Mask, backend: Backend
) -> tuple[Mask, Mask]:
    """Where a failed result is right if inputs or output were flushed, and where an input is subnormal at all."""
    explained = _is_flushed_output(block, got, failed)
    involved = np.zeros(got.shape, bool)
    involved[block.has_subnormal] = True
    if (failed & involved).any():
        sources, variants = block.flushed_variants
        scores, _ = _score_groups(
            variants, got[sources], raised[sources], np.asarray(failed[sources].any(axis=1)), backend
        )
        right = scores.passed | _is_flushed_output(variants, got[sources], failed[sources]) | variants.unjudged[:, None]
        # A subnormal that is passed through counts as the zero that the next op will read.
        right |= block.scope.dtype.is_subnormal(got[sources]) & (variants.truth.high == 0)
        np.logical_or.at(explained, sources, right & ~variants.unsettled[:, None])
    return explained, involved


def _is_flushed_output(block: Block, got: Floats, failed: Mask) -> Mask:
    """A zero, where some result within the limit is subnormal."""
    truth, dtype = block.truth, block.scope.dtype
    zero = failed & (got == 0) & (truth.kind == Kind.VALUE)
    flushed = zero & (truth.binade < dtype.emin)
    if len(rows := np.flatnonzero((zero & (truth.binade == dtype.emin)).any(axis=1))):
        largest_subnormal = np.copysign(dtype.tiny - dtype.least, truth.high[rows])
        flushed[rows] |= zero[rows] & block.score(largest_subnormal, block.limit, rows, np.ones(len(rows), bool)).passed
    return flushed
