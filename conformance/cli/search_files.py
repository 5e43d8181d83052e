"""What `sweep` and `hunt` share: reading their options, and writing what they found."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from typer import Exit

from conformance.checks.window import parse_window
from conformance.cli.console import command_line, stderr, stdout, warn
from conformance.engine.one_point import scope_for
from conformance.engine.plan import chosen_backends
from conformance.engine.settings import load_settings
from conformance.errors import UsageError
from conformance.files import write_atomically
from conformance.report.outputs import prepare_folder, write_reports
from conformance.report.searches import search_lines
from conformance.report.terminal import say
from conformance.results.baseline import baseline_file, baseline_text, find_baseline
from conformance.results.recording import updated
from conformance.results.records import Results
from conformance.search.plan import SearchPlan
from conformance.search.saved_witnesses import as_regional_run, save_as_edges
from conformance.spec.loader import load_specs


def plan_search(op: str, name: str, dtype: str, bounds: tuple[str, str] | None, **options: Any) -> SearchPlan:
    settings = load_settings(backends=[name], **options)
    scope = scope_for(load_specs(settings.specs, [op])[0], dtype, settings.device)
    [backend] = chosen_backends(settings, warn)
    return SearchPlan(scope, backend, settings, parse_window(scope, bounds) if bounds else {}, command_line())


@dataclass(frozen=True)
class SearchFiles:
    reports: Path | None
    edges: Path | None
    saves_witnesses: bool

    def __post_init__(self) -> None:
        """Fail before the search, and not after it."""
        if self.edges and self.edges.exists():
            raise UsageError(f"{self.edges} exists. Choose a new file, and copy its edges over")
        if self.reports:
            prepare_folder(self.reports)

    def finish(self, plan: SearchPlan, results: Results, as_json: bool) -> None:
        [cell] = results.cells
        if as_json:
            print(cell.model_dump_json(exclude_none=True))
        else:
            say(stdout, "\n".join(search_lines(cell)))
        if self.reports:
            write_reports(results, self.reports)
        if self.edges:
            say(stderr, f"{self.edges}: {save_as_edges(cell, plan.scope, self.edges)} edges")
        if self.saves_witnesses:
            old = find_baseline(plan.settings.baseline_folders, cell.backend, cell.device)
            update = updated(old, [as_regional_run(results, plan.scope, plan.backend)])
            path = baseline_file(plan.settings.baselines, cell.backend, cell.device)
            if update.added:
                write_atomically(path, baseline_text(update.baseline))
            say(stderr, f"{path}: {len(update.added)} witnesses added")
        raise Exit(int(results.has_news))
