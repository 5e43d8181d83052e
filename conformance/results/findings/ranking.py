"""A run's findings, new ones first and then the gravest."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from conformance.backends.registry import project_of
from conformance.dtypes.dtype import DTYPES
from conformance.results.details import ArrayDetails
from conformance.results.faults import Severity, Witness
from conformance.results.findings.grouping import Group, grouped
from conformance.results.findings.peers import right_peers
from conformance.results.findings.sightings import Sighting, sightings_of
from conformance.results.findings.titles import title_of
from conformance.results.records import Cell, CellId, Results
from conformance.results.sites import touch


@dataclass(frozen=True, eq=False)
class Finding:
    """One root cause."""

    op: str
    severity: Severity
    owner: str
    """The project whose code is wrong."""
    backends: list[str]
    new: bool
    title: str
    peers: list[str]
    """Those that get the witness right."""
    sightings: Sequence[Sighting] = field(repr=False)
    """The one that shows it best comes first."""

    @property
    def lead(self) -> Sighting:
        return self.sightings[0]

    @property
    def witness(self) -> Witness:
        return self.lead.witness

    @property
    def cells(self) -> list[str]:
        return list(dict.fromkeys(str(each.cell.id) for each in self.sightings))

    @property
    def dtypes(self) -> list[str]:
        present = {each.cell.dtype for each in self.sightings}
        return [name for name in dict.fromkeys([*DTYPES, *sorted(present)]) if name in present]

    def as_json(self) -> dict[str, Any]:
        names = ("op", "severity", "owner", "backends", "new", "title", "peers", "dtypes", "cells")
        witness = self.witness.model_dump(
            mode="json", include={"args", "call", "got", "want", "ulp", "output", "message"}, exclude_none=True
        )
        if isinstance(details := self.witness.details, ArrayDetails):
            witness["recipe"] = details.recipe
        return {name: getattr(self, name) for name in names} | {"witness": witness}


class Ranking:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._cells: dict[CellId, Cell] = {cell.id: cell for cell in results.cells}
        self._arithmetic = {
            cell.id[:4]: cell.array.arithmetic for cell in results.cells if cell.array and cell.array.arithmetic
        }
        infos = results.environment.backends
        self._projects = {name: project_of(infos[name].adapter if name in infos else name) for name in results.backends}

    def findings(self) -> list[Finding]:
        by_op: dict[tuple[str, str, bool], list[Sighting]] = defaultdict(list)
        for cell in self._results.cells:
            for each in sightings_of(cell):
                by_op[cell.op, cell.device, each.is_new].append(each)
        return self.ordered(
            [self._finding(*pair) for sightings in by_op.values() for pair in self._by_owner(sightings)]
        )

    @staticmethod
    def ordered(findings: Sequence[Finding]) -> list[Finding]:
        return sorted(findings, key=lambda each: (each.new, each.lead.gravity), reverse=True)

    def shown_by(self, finding: Finding, sightings: Sequence[Sighting]) -> Finding:
        """As some of its sightings show it."""
        return replace(self._finding(finding.owner, list(sightings)), backends=finding.backends)

    def _by_owner(self, sightings: list[Sighting]) -> list[tuple[str, Group]]:
        owned: dict[str, list[Sighting]] = defaultdict(list)
        for each in (each for each in sightings if not each.cell.agreement):
            owned[self._owner(each)].append(each)
        groups = [(owner, group) for owner, own in owned.items() for group in grouped(own)]
        unexplained: dict[str, list[Sighting]] = defaultdict(list)
        for gap in (each for each in sightings if each.cell.agreement):
            (_explaining(gap, [group for _, group in groups]) or unexplained[self._owner(gap)]).append(gap)
        return groups + [(owner, group) for owner, own in unexplained.items() for group in grouped(own)]

    def _owner(self, each: Sighting) -> str:
        return project_of(each.site.inherited_from) if each.site.inherited_from else self._projects[each.cell.backend]

    def _finding(self, owner: str, group: Group) -> Finding:
        order = list(self._projects)

        def fitness(each: Sighting) -> tuple[object, ...]:
            backend = each.cell.backend
            return (
                each.gravity[0],
                not each.cell.agreement,
                self._projects[backend] == owner,
                each.gravity[1],
                -len(backend),
            )

        first, *_ = group = sorted(group, key=fitness, reverse=True)
        alike = [each for each in group if _likeness(each) == _likeness(first)]
        lead = max(alike, key=lambda each: each.witness.ulp or 0) if first.cause == "inaccurate" else first
        if first.cell.array:
            lead = min(
                alike,
                key=lambda each: details.elements if isinstance(details := each.witness.details, ArrayDetails) else 0,
            )
        group = [lead, *(each for each in group if each is not lead)]
        affected = {each.cell.backend for each in group if not each.cell.agreement or lead.cell.agreement}
        peers, info = right_peers(lead, self._cells, self._projects), self._results.ops.get(lead.cell.op)
        is_one_mode = any(self._projects.get(name) == self._projects[lead.cell.backend] for name in peers)
        arithmetic = self._arithmetic.get(lead.cell.id[:4]) if lead.cell.array and lead.cell.check == "values" else None
        reason = arithmetic.shortfall if arithmetic and lead.cause == "inaccurate" else None
        accused = {each.cell.backend for each in group if each.severity != "minor" and not each.cell.agreement}
        peers = [name for name in peers if not any(name in (each, self._projects[each]) for each in accused)]
        title = title_of(
            lead, group, info.args if info else [], peers, is_one_mode=is_one_mode, reason=reason or _explanation(group)
        )
        backends = [name for name in order if name in affected]
        return Finding(lead.cell.op, lead.severity, owner, backends, lead.is_new, title, peers, group)


def _explanation(group: Group) -> str | None:
    """A change of the formula that all wrong values agree with, and that one of them points to."""
    found = [
        each.cell.array.explanations for each in group if each.cell.array and each.cell.array.explanations is not None
    ]
    shared = [words for words in next(iter(found), {}) if all(words in each for each in found)]
    closeness = {words: max(each[words] for each in found) for words in shared}
    best = max(shared, key=closeness.__getitem__, default=None)
    return f"{best} would explain it" if best and closeness[best] else None


def _likeness(each: Sighting) -> tuple[object, ...]:
    """Of sightings that are alike, the one with the worst error leads."""
    return each.cell.backend, each.cell.dtype, each.cell.derivative, each.cause, each.severity, each.is_ordinary


def _explaining(gap: Sighting, groups: Sequence[Group]) -> Group | None:
    """Two backends differ because one of them is wrong, so that fault is the finding."""
    assert gap.cell.agreement
    sides = gap.cell.backend, gap.cell.agreement.peer

    def nearness(group: Group) -> int:
        own = [each for each in group if each.cell.backend in sides and each.cell.check == "values"]
        is_there = any(each.cell.dtype == gap.cell.dtype and touch(each.site.spans, gap.site.spans) for each in own)
        return (bool(own) + is_there) * (group[0].gravity[0] >= gap.gravity[0])

    best = max(groups, key=nearness, default=None)
    return best if best and nearness(best) else None


def findings_of(results: Results) -> list[Finding]:
    return Ranking(results).findings()
