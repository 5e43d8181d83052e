"""What `sweep` and `hunt` do before and after their search."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from typer import Exit

from conformance.backends.protocol import Backend
from conformance.checks.task import Scope
from conformance.checks.window import Window, parse_window
from conformance.cli.console import stderr, stdout, warn
from conformance.engine.one_point import scope_for
from conformance.engine.plan import chosen_backends
from conformance.engine.settings import Settings, load_settings
from conformance.errors import UsageError
from conformance.files import write_atomically
from conformance.report.outputs import prepare_folder, write_reports
from conformance.report.searches import search_lines
from conformance.report.terminal import say
from conformance.results.baseline import baseline_file, baseline_text, find_baseline
from conformance.results.recording import updated
from conformance.results.records import Results
from conformance.search.outcome import require_support
from conformance.search.saved_witnesses import as_regional_run, save_as_edges
from conformance.spec.loader import load_specs


@dataclass(frozen=True)
class Quest:
    settings: Settings
    scope: Scope
    backend: Backend
    window: Window
    out: Path | None
    edges_file: Path | None

    @classmethod
    def of(
        cls,
        op: str,
        name: str,
        dtype: str,
        bounds: tuple[str, str] | None,
        out: Path | None,
        edges_file: Path | None,
        **options: Any,
    ) -> "Quest":
        settings = load_settings(backends=[name], **options)
        scope = scope_for(load_specs(settings.specs, [op])[0], dtype, settings.device)
        [backend] = chosen_backends(settings, warn)
        require_support(scope, backend)
        if edges_file and edges_file.exists():
            raise UsageError(f"{edges_file} exists. Choose a new file, and copy its edges over")
        if out:
            prepare_folder(out)
        return cls(
            settings, scope, backend, parse_window(scope.spec, scope.dtype, bounds) if bounds else {}, out, edges_file
        )

    def finish(self, results: Results, save_witnesses: bool, as_json: bool) -> None:
        [cell] = results.cells
        if as_json:
            print(cell.model_dump_json(exclude_none=True))
        else:
            say(stdout, "\n".join(search_lines(cell)))
        if self.out:
            write_reports(results, self.out)
        if self.edges_file:
            say(stderr, f"{self.edges_file}: {save_as_edges(cell, self.scope, self.edges_file)} edges")
        if save_witnesses:
            old = find_baseline(self.settings.baseline_folders, cell.backend, cell.device)
            update, path = (
                updated(old, [as_regional_run(results, self.scope)]),
                baseline_file(self.settings.baselines, cell.backend, cell.device),
            )
            if update.added:
                write_atomically(path, baseline_text(update.baseline))
            say(stderr, f"{path}: {len(update.added)} witnesses added")
        raise Exit(int(results.has_news))
