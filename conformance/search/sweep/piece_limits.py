"""Cut a stretch's pieces wherever the contract changes, and give the scan the limits of each."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import Mask
from conformance.dtypes.numbers import resolve
from conformance.judge.acceptance import NO_EDGE
from conformance.judge.claims import Claim
from conformance.judge.contract import Contract, Membership
from conformance.judge.scoring import Clauses, bound_of
from conformance.lazy import lazy
from conformance.oracle.fits.pieces import DIRECT_POINTS, Stretch, split_pieces
from conformance.oracle.fits.records import Method
from conformance.search.sweep.worker.records import BOUND, PieceLimits
from conformance.spec.inputs.membership import Span, in_spans
from conformance.spec.inputs.regions import RAISES, TRUTH

Pieces = NDArray[Any]


@dataclass(frozen=True)
class Chart:
    """Where on one stretch each claim holds."""

    contract: Contract
    stretch: Stretch

    @lazy
    def _spans(self) -> dict[Claim, list[Span]]:
        """Where all limits are the same, only the edges that give answers matter."""
        scope = self.contract.scope
        claims = [claim for claim in (*scope.regions, *scope.edges) if claim.attributes == scope.spec.attributes]
        if all(claim.limit == scope.default_limit for claim in claims):
            claims = [claim for claim in claims if claim in scope.edges and claim.edge.gives_answers]
        return {claim: claim.points.sole_spans for claim in claims}

    def cut(self, pieces: Pieces) -> Pieces:
        """Then each claim holds on all of a piece or on none, unless it has too many gaps to list."""
        stretch, dtype = self.stretch, self.stretch.dtype
        ends = np.array([span[:2] for spans in self._spans.values() for span in spans], float).reshape(-1, 2)
        sizes = np.sort(-ends if stretch.negative else ends, axis=1)
        sizes = sizes[sizes[:, 1] >= 0]
        patterns = dtype.ordinal(np.maximum(sizes, 0)).astype(np.uint64) + np.array([0, 1], np.uint64)
        pieces = split_pieces(pieces, stretch.index_from(patterns.ravel()), DIRECT_POINTS)
        ruling = self.contract.ruling_edges(self._membership(pieces, gappy=False), len(pieces))
        for line in np.unique(ruling[ruling != NO_EDGE]).tolist():
            answers = self.contract.answers(self.contract.scope.edges[line].edge)
            if TRUTH not in answers:  # the scan must not take a result that is only true for right
                stated = [resolve(answer, dtype) for answer in answers if answer != RAISES] or [np.nan]
                ruled = (ruling == line) & (pieces["method"] != Method.DIRECT)
                pieces["method"][ruled], pieces["constant"][ruled] = Method.CONSTANT, dtype.round(stated)[0]
                pieces["proved"][ruled] = True
        return pieces

    def limits(self, pieces: Pieces) -> PieceLimits:
        certain, possible = (self._clauses(pieces, gappy) for gappy in (False, True))
        limits = list(dict.fromkeys(clause.limit for clause in (*certain, *possible)))
        tables = np.zeros((2, len(pieces), len(limits)), bool)
        for table, clauses in zip(tables, (certain, possible), strict=True):
            for limit, where in clauses:
                table[slice(None) if where is None else where, limits.index(limit)] = True
        may_hold = (tables[0] | tables[1]) & np.array([not limit.skip for limit in limits])
        chosen = np.where(may_hold, np.arange(len(limits)), may_hold.argmax(axis=1)[:, None])
        bounds = np.array([tuple(bound_of(limit)) for limit in limits], BOUND)[chosen]
        rulings = [self.contract.ruling_edges(self._membership(pieces, each), len(pieces)) for each in (False, True)]
        varies = (tables[0] != tables[1]).any(axis=1) | (rulings[0] != rulings[1])
        return PieceLimits(bounds, varies, self.contract.flushes)

    def skipped(self, pieces: Pieces) -> tuple[Mask, str | None]:
        """The pieces of which the spec claims nothing, and why."""
        clauses = [clause for gappy in (False, True) for clause in self._clauses(pieces, gappy)]
        judged = np.zeros(len(pieces), bool)
        for _, where in (clause for clause in clauses if not clause.limit.skip):
            judged |= True if where is None else where
        return ~judged, next((clause.limit.skip for clause in clauses if clause.limit.skip), None)

    def _clauses(self, pieces: Pieces, gappy: bool) -> Clauses:
        holds, contract = self._membership(pieces, gappy), self.contract
        return contract.overruled(contract.claimed(holds, len(pieces)), contract.ruling_edges(holds, len(pieces)))

    def _membership(self, pieces: Pieces, gappy: bool) -> Membership:
        firsts = self.stretch.values(pieces["start"])
        return lambda claim: in_spans([s for s in self._spans.get(claim, []) if gappy or s.kind != "gappy"], firsts)
