"""Write runs into the user's baselines, and say what changed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rich.console import Console

from conformance.backends.isa import CHOICES
from conformance.backends.registry import load_backend
from conformance.engine.baselines import shipped_baseline
from conformance.errors import UsageError
from conformance.files import write_atomically
from conformance.report.terminal import print_list, say
from conformance.results.baseline import Baseline
from conformance.results.baseline_reading import baseline_file, find_baseline, parent_named_in, read_baseline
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
    for baseline in _with_relatives([update.baseline for update in updates], folder):
        write_atomically(baseline_file(folder, baseline.backend, baseline.device), baseline_text(baseline))
    for update in updates:
        path = baseline_file(folder, update.baseline.backend, update.baseline.device)
        say(console, f"{path}: {update.added} added, {update.changed} changed, {update.removed} removed")
        print_list(console, "No longer judged", update.given_up)
        for platform in sorted(update.behind):
            how = f" with --isa {isa_of(platform)}" * (isa_of(platform) in CHOICES)
            say(console, f"Cells that changed here are also recorded for {platform}. Record that too{how}.", "yellow")


def _with_relatives(changed: Sequence[Baseline], folder: Path) -> list[Baseline]:
    """Each with its parent as it will be. A file whose parent changes is written again, to keep its meaning."""
    family = {(each.backend, each.device): each for each in changed}
    for path in sorted(folder.glob("*.*.y*ml")):
        with suppress(UsageError):  # a file that cannot be read has no meaning to keep
            name, _, device = path.stem.rpartition(".")
            if (name, device) not in family and any(
                (parent_named_in(path), device) == (each.backend, each.device) for each in changed
            ):
                family[name, device] = read_baseline(path)
    for (name, device), baseline in family.items():
        parent = baseline.parent.backend if baseline.parent else _declared_parent(name)
        baseline.parent = (
            (family.get((parent, device)) or baseline.parent or find_baseline(folder, parent, device))
            if parent
            else None
        )
    return list(family.values())


def _declared_parent(name: str) -> str | None:
    """A label has none, since it may be another version."""
    with suppress(UsageError):
        return parent if (parent := load_backend(name).parent) != name else None
    return None


def _update(name: str, device: str, adapter: str, runs: Sequence[Results], folder: Path) -> Update:
    """A label's first file starts from the one that it has shared."""
    old = find_baseline(folder, name, device) or find_baseline(folder, adapter, device) or Baseline(name, device)
    return updated(
        replace(old, backend=name, parent=old.parent if old.backend == name else None),
        shipped_baseline(adapter, device),
        runs,
    )
