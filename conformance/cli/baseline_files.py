"""Write runs into the user's baselines, and say what changed."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rich.console import Console

from conformance.backends.isa import CHOICES
from conformance.engine.baselines import shipped_baseline
from conformance.files import write_atomically
from conformance.report.terminal import print_list, say
from conformance.results.baseline import Baseline
from conformance.results.baseline_reading import baseline_file, find_baseline
from conformance.results.baseline_writing import baseline_text
from conformance.results.platforms import isa_of
from conformance.results.recording import Update, updated
from conformance.results.records import Results

REFERENCE = "reference"


def record(runs: Sequence[Results], folder: Path, console: Console) -> None:
    """Every file is read before any is written."""
    adapters = {
        (run.baseline_name(cell.backend), cell.device): info.adapter if info else cell.backend
        for run in runs
        for cell in run.cells
        for info in [run.environment.backends.get(cell.backend)]
    }
    updates = [_update(*target, adapter, runs, folder) for target, adapter in adapters.items() if adapter != REFERENCE]
    for update in updates:
        path = baseline_file(folder, update.baseline.backend, update.baseline.device)
        write_atomically(path, baseline_text(update.baseline))
        say(console, f"{path}: {update.added} added, {update.changed} changed, {update.removed} removed")
        print_list(console, "No longer judged", update.given_up)
        for platform in sorted(update.behind):
            how = f" with --isa {isa_of(platform)}" * (isa_of(platform) in CHOICES)
            say(console, f"Cells that changed here are also recorded for {platform}. Record that too{how}.", "yellow")


def _update(name: str, device: str, adapter: str, runs: Sequence[Results], folder: Path) -> Update:
    """A label's first file starts from the one that it has shared."""
    old = find_baseline(folder, name, device) or find_baseline(folder, adapter, device) or Baseline(name, device)
    return updated(replace(old, backend=name), shipped_baseline(adapter, device), runs)
