"""What `sweep` and `hunt` share: reading their options, and writing what they found."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from typer import Exit

from conformance.checks.window import parse_window
from conformance.cli.baseline_files import record
from conformance.cli.console import command_line, exit_status, stderr, stdout, warn
from conformance.engine.one_point import scope_for
from conformance.engine.plan import chosen_backends
from conformance.engine.settings import load_settings
from conformance.errors import UsageError
from conformance.report.outputs import begin_reports, write_reports
from conformance.report.searches import search_lines
from conformance.report.terminal import say
from conformance.results.records import Results
from conformance.search.plan import SearchPlan
from conformance.search.saved_witnesses import as_regional_run, save_as_edges
from conformance.spec.loader import load_specs


def plan_search(op: str, name: str, dtype: str, bounds: tuple[str, str] | None, **options: Any) -> SearchPlan:
    settings = load_settings(backends=[name], **options)
    scope = scope_for(load_specs(settings.specs, [op])[0], dtype, settings.device)
    if len(backends := chosen_backends(settings, warn)) > 1:
        raise UsageError("a search runs on one instruction set. Choose it with --isa")
    backend = backends[0]
    return SearchPlan(scope, backend, settings, parse_window(scope, bounds) if bounds else {}, command_line())


@dataclass(frozen=True)
class SearchFiles:
    plan: SearchPlan
    reports: Path | None
    edges: Path | None
    saves_witnesses: bool

    def __post_init__(self) -> None:
        """Fail before the search, and not after it."""
        if self.edges and self.edges.exists():
            raise UsageError(f"{self.edges} exists. Choose a new file, and copy its edges over")
        if self.reports:
            begin_reports(self.reports, [self.plan.scope.spec.op])

    def finish(self, results: Results, as_json: bool) -> None:
        plan, [cell] = self.plan, results.cells
        if as_json:
            print(cell.model_dump_json(exclude_none=True))
        else:
            say(stdout, "\n".join(search_lines(cell)))
        if self.reports:
            write_reports(results, self.reports)
        if self.edges:
            say(stderr, f"{self.edges}: {save_as_edges(cell, plan.scope, self.edges)} edges")
        if self.saves_witnesses:
            record([as_regional_run(results, plan.scope, plan.backend)], plan.settings.baselines, stderr)
        raise Exit(exit_status(results))
