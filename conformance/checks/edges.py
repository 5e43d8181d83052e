"""`edges`: the spec's tables of special points."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.checks.pointwise import PointTask
from conformance.checks.task import Scope, Subject
from conformance.judge.judgement import Block, Judgement, accepted_answers, answer_text
from conformance.judge.scoring import PASSED
from conformance.judge.tally import worst_of
from conformance.results.records import CAUSES, EdgeRow
from conformance.spec.inputs.points import Args
from conformance.spec.tolerance import Limit

MAX_ROWS_SHOWN = 24


@dataclass(frozen=True, eq=False)
class EdgesTask(PointTask):
    check = "edges"
    lines: tuple[int, ...]
    """Indices into `scope.edges`."""
    attributes: Mapping[str, Any]

    @property
    def limit(self) -> Limit:
        return self.scope.spec.limit(None, self.scope.dtype.name, self.scope.device)

    def skip_reason(self) -> str | None:
        scope = self.scope
        reasons = [scope.spec.limit(scope.edges[line][0], scope.dtype.name, scope.device).skip for line in self.lines]
        return reasons[0] if all(reasons) else None

    def blocks(self) -> Iterator[Block]:
        parts = [
            (line, args)
            for position, line in enumerate(self.lines)
            for args in self.scope.edges[line][1].blocks(self.scope.seed, f"{self.name}/{position}")
        ]
        args = tuple(np.concatenate(column) for column in zip(*(args for _, args in parts), strict=True))
        own = np.concatenate([np.full(len(args[0]), line) for line, args in parts])
        yield Block(self.scope, args, self.attributes, self.limit, own)

    def block_at(self, args: Args) -> Block | None:
        for line in self.lines:
            if self.scope.edges[line][1].covers(args).all():
                return Block(self.scope, args, self.attributes, self.limit, np.full(len(args[0]), line))
        return None

    def details(self, judgement: Judgement, subject: Subject) -> dict[str, Any]:
        """A row for each line that states its answer, and for the failing points of the other lines."""
        block, causes, rows = judgement.block, judgement.scores.cause, []
        failing = causes != PASSED
        for line in self.lines:
            edge = self.scope.edges[line][0]
            own = ((block.own_edges == line) & judgement.judged)[:, None] & np.ones_like(failing)
            if edge.is_explicit:
                groups = [own & failing if (own & failing).any() else own] if own.any() else []
            else:
                points = np.flatnonzero((own & failing).any(axis=1))[:MAX_ROWS_SHOWN]
                groups = [failing & (np.arange(len(block)) == point)[:, None] for point in points]
            for among in groups:
                witness, code = worst_of(judgement, among), int(causes[among].max())
                accepts = [answer_text(answer, block) for answer in accepted_answers(edge, subject.backend)]
                cause = None if code == PASSED else CAUSES[code]
                rows.append(EdgeRow(witness=witness, accepts=accepts, cause=cause, why=edge.why))
        return {"rows": rows}


def plan(scope: Scope) -> Iterator[EdgesTask]:
    """Three tables: `core` edges, the other stated ones, and `specials`, which the oracle answers.

    A table is one call, so lines with other attributes or vector lengths get a numbered table of their own.
    """
    tables: dict[str, dict[str, list[int]]] = {"core": {}, "table": {}, "specials": {}}
    for line, (edge, points) in enumerate(scope.edges):
        lengths = [points.draws[name].length or len(points.draws[name].values or ()) for name in scope.spec.vectors]
        variant = repr((lengths, sorted((scope.spec.attributes | edge.attributes).items())))
        tables["core" if edge.core else "table" if edge.is_explicit else "specials"].setdefault(variant, []).append(
            line
        )
    for name, variants in tables.items():
        for number, lines in enumerate(variants.values(), start=1):
            attributes = scope.spec.attributes | scope.edges[lines[0]][0].attributes
            yield EdgesTask(
                scope, name if number == 1 else f"{name}-{number}", name == "core", tuple(lines), attributes
            )
