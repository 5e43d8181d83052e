"""Choose findings from a run by the options of a command."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from conformance.backends.registry import project_of
from conformance.cli.console import execute
from conformance.dtypes.spelling import dtype_name
from conformance.engine.settings import Settings, load_settings, severity_named
from conformance.errors import UsageError, suggest
from conformance.results.faults import CAUSES
from conformance.results.findings.ranking import Finding, Ranking
from conformance.results.findings.sightings import sightings_of
from conformance.results.records import Cell, Results
from conformance.results.storage import FILE_NAME, read_results
from conformance.spec.loader import load_specs

_FIELDS = ("ops", "backends", "device", "dtypes", "checks")
Words = Sequence[str]


@dataclass(frozen=True)
class Choice:
    """A field that is empty takes all."""

    ops: Words = ()
    backends: Words = ()
    owners: Words = ()
    dtypes: Words = ()
    checks: Words = ()
    ids: Words = ()
    """Of cells, or their beginnings."""
    causes: Words = ()
    severities: Words = ()

    @classmethod
    def of(cls, settings: Settings, results: Results, **given: Words | None) -> "Choice":
        """An op may be given by an alias, and a project in place of its backends."""
        choice = cls(**{name: words or () for name, words in given.items()})
        for cause in (cause for cause in choice.causes if cause not in CAUSES):
            raise UsageError(f"unknown cause '{cause}'. {suggest(cause, CAUSES)}")
        aliases = {alias: op for op, info in results.ops.items() for alias in (*info.aliases, op)}
        owners = [name for name in choice.backends if name not in results.backends and name in _owners(results)]
        return replace(
            choice,
            ops=[aliases.get(op) or load_specs(settings.specs, [op])[0].op for op in choice.ops],
            backends=[name for name in choice.backends if name not in owners],
            owners=owners,
            dtypes=list(map(dtype_name, choice.dtypes)),
            severities=list(map(severity_named, choice.severities)),
        )

    def require_in(self, results: Results) -> None:
        """No finding for what was never run would read as no fault."""
        for field, words in (("op", self.ops), ("backend", self.backends), ("dtype", self.dtypes)):
            present = sorted({getattr(cell, field) for cell in results.cells})
            for word in (word for word in words if word not in present):
                raise UsageError(f"the run has no {field} '{word}'. {suggest(word, present)}")

    def takes_cell(self, cell: Cell, owner: str | None = None) -> bool:
        pairs = (self.ops, cell.op), (self.dtypes, cell.dtype), (self.checks, cell.check)
        is_its_own = cell.backend in self.backends or (owner in self.owners if owner else bool(self.owners))
        return (
            all(not words or word in words for words, word in pairs)
            and (is_its_own or not (self.backends or self.owners))
            and (not self.ids or any(f"{cell.id}/".startswith(f"{prefix.strip('/')}/") for prefix in self.ids))
        )

    def findings(self, results: Results) -> list[Finding]:
        """Each as the chosen cells show it."""
        ranking, chosen = Ranking(results), []
        for finding in ranking.findings():
            own = [each for each in finding.sightings if self.takes_cell(each.cell, finding.owner)]
            if own := [each for each in own if not self.causes or each.cause in self.causes]:
                chosen.append(ranking.shown_by(finding, own) if len(own) < len(finding.sightings) else finding)
        return ranking.ordered([each for each in chosen if not self.severities or each.severity in self.severities])


def _owners(results: Results) -> set[str]:
    front_ends = {each.site.inherited_from for cell in results.cells for each in sightings_of(cell)}
    adapters = (info.adapter for info in results.environment.backends.values())
    return {project_of(name) for name in (*adapters, *front_ends) if name}


def findings_to_reproduce(settings: Settings, paths: list[Path], **given: Any) -> tuple[Results, list[Finding]]:
    """With nothing `given`, the new ones."""
    if len(paths) > 1:
        raise UsageError("give one run at a time")
    run, names_cells = paths[0] if paths else settings.out, bool(given["ids"] or given["ops"])
    has_run = bool(paths) or (run / FILE_NAME).exists() or not names_cells
    results = read_results(run) if has_run else Results(cells=[])
    choice = Choice.of(settings, results, **given)
    if not paths and names_cells and not any(map(choice.takes_cell, results.cells)):
        results = _fresh_run(settings, choice)
    is_chosen = any(given.values())
    if not (findings := [finding for finding in choice.findings(results) if is_chosen or finding.new]):
        hint = "" if is_chosen else " To reproduce a known fault, name its cell or give --op and --backend."
        raise UsageError(f"no {'chosen cell fails' if is_chosen else 'new failure is in the run'}.{hint}")
    return results, findings


def _fresh_run(settings: Settings, choice: Choice) -> Results:
    named: dict[str, Any] = {
        field: getattr(choice, field, None) or [text.split("/")[i] for text in choice.ids if text.count("/") >= i]
        for i, field in enumerate(_FIELDS)
    }
    named["device"] = next(iter(named["device"]), None)
    fresh = load_settings(**named, specs=settings.specs, environments=settings.model_dump()["environments"])
    if not (results := execute(fresh)).complete:
        raise KeyboardInterrupt
    return results
