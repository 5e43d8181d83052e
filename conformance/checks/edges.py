"""`edges`: the spec's tables of special points."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.checks.pointwise import PointTask
from conformance.judge.block import Block
from conformance.judge.judgement import Judgement
from conformance.judge.scope import Scope
from conformance.judge.scoring import PASSED, Clause
from conformance.judge.witness import answer_text, witness_at, worst_place
from conformance.ops.signature import Args, joined
from conformance.results.faults import CAUSES
from conformance.results.records import EdgeRow
from conformance.spec.inputs.points import BLOCK

MAX_ROWS_SHOWN = 24


@dataclass(frozen=True, eq=False)
class EdgesTask(PointTask):
    lines: tuple[int, ...]
    """Indices into `scope.edges`."""

    @property
    def attributes(self) -> Mapping[str, Any]:
        return self.scope.edges[self.lines[0]].attributes

    def skip_reason(self) -> str | None:
        reasons = [self.scope.edges[line].limit.skip for line in self.lines]
        return reasons[0] if all(reasons) else None

    def description(self) -> dict[str, Any]:
        return {"limit": str(self.scope.default_limit), "attributes": dict(self.attributes) or None}

    def blocks(self) -> Iterator[Block]:
        """Lines share a block until it is full."""
        waiting: list[tuple[int, Args]] = []
        for position, line in enumerate(self.lines):
            for args in self.scope.edges[line].points.blocks(self.scope.seed, f"{self.name}/{position}"):
                waiting.append((line, args))
                if sum(len(each[0]) for _, each in waiting) >= BLOCK:
                    yield self._block(waiting)
                    waiting = []
        if waiting:
            yield self._block(waiting)

    def _block(self, parts: Sequence[tuple[int, Args]]) -> Block:
        lines = np.concatenate([np.full(len(args[0]), line) for line, args in parts])
        by_limit = defaultdict(list)
        for line, _ in parts:
            by_limit[self.scope.edges[line].limit].append(line)
        clauses = [Clause(limit, np.isin(lines, own)) for limit, own in by_limit.items()]
        return Block(self.scope, joined([args for _, args in parts]), self.attributes, clauses, lines)

    def block_at(self, args: Args) -> Block | None:
        holding = (line for line in self.lines if self.scope.edges[line].holds(args, self.attributes).all())
        return next((self._block([(line, args)]) for line in holding), None)

    def edge_rows(self, judgement: Judgement) -> list[EdgeRow]:
        """A row for each line that states its answer, and for the failing and excused points of the other lines."""
        block, causes, rows = judgement.block, judgement.scores.cause, []
        failing, excused = causes != PASSED, judgement.excused
        gravity = np.where(failing, 3, excused * (1 + np.isinf(judgement.scores.error)))
        for line in self.lines:
            edge = self.scope.edges[line].edge
            own = np.where(((block.lines == line) & judgement.judged)[:, None], gravity, -1)
            if edge.is_explicit:
                places = [worst_place(judgement, own == own.max())] if own.max() >= 0 else []
            else:
                points = np.argsort(-own.max(axis=1), kind="stable")[:MAX_ROWS_SHOWN].tolist()
                places = [
                    worst_place(judgement, own == own[p].max(), np.array([p])) for p in points if own[p].max() > 0
                ]
            accepts = [answer_text(answer, block) for answer in judgement.acceptance.contract.answers(edge)]
            for place in places:
                cause = CAUSES[causes[place]] if failing[place] else None
                witness, excuse = witness_at(judgement, *place), judgement.excuse_at(place)
                rows.append(EdgeRow(witness=witness, accepts=accepts, cause=cause, why=edge.why, excuse=excuse))
        return rows


def plan(scope: Scope) -> Iterator[EdgesTask]:
    """Three tables: `core` edges, the other stated ones, and `specials`, which the oracle answers.

    A table is one call, so lines with other attributes or vector lengths get a numbered table of their own.
    """
    tables: dict[str, dict[str, list[int]]] = {"core": {}, "table": {}, "specials": {}}
    for line, claim in enumerate(scope.edges):
        variant = repr((claim.points.core_shapes, sorted(claim.attributes.items())))
        tables[claim.cell].setdefault(variant, []).append(line)
    for name, variants in tables.items():
        for number, lines in enumerate(variants.values(), start=1):
            yield EdgesTask(scope, "edges", name if number == 1 else f"{name}-{number}", name == "core", tuple(lines))
