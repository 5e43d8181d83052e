"""`conformance diff`, `merge` and `report`: the commands that work on finished runs."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

from typer import Argument, Exit, Option

if TYPE_CHECKING:
    from conformance.results.diff import Diff
    from conformance.results.records import Results

RunPath = Annotated[Path, Argument(help="A run's folder, or its results.json.")]


def _compared(old: Path, new: Path, results: "Results") -> "Diff":
    """`results` are those in `new`."""
    from conformance.errors import UsageError
    from conformance.results import diff as comparison
    from conformance.results.storage import read_results

    changes = comparison.diff(read_results(old), results)
    if not changes.compared:
        raise UsageError(f"{old} and {new} have no cell in common. Run both with the same backends and ops")
    if not changes.judged:
        raise UsageError(f"{old} and {new} have judged none of the cells that they have in common")
    return changes


def _write(files: dict[str, str | bytes], folder: Path) -> None:
    from conformance.report.folder import prepare_folder, refuse_to_overwrite
    from conformance.report.outputs import write_files

    prepare_folder(folder)
    refuse_to_overwrite(folder, files)
    write_files(files, folder)


def diff(
    old: RunPath,
    new: RunPath,
    markdown: Annotated[bool, Option("--markdown", help="Print Markdown.")] = False,
    out: Annotated[Path | None, Option(help="Also write diff.md and changes.html into this folder.")] = None,
) -> None:
    """List what broke, got worse, got better and was fixed. Exits with 1 on a regression."""
    from rich.console import Console

    from conformance.report.markdown import diff_markdown
    from conformance.report.terminal import print_diff
    from conformance.results.storage import FILE_NAME, read_results

    changes = _compared(old, new, read_results(new))
    if out:
        from conformance.report.html import changes_files

        folder = new if new.is_dir() else new.parent
        has_pages = (folder / "op.html").exists() and (new.is_dir() or new.name == FILE_NAME)
        report = f"{quote(os.path.relpath(folder.resolve(), out.resolve()))}/" if has_pages else None
        _write({"diff.md": diff_markdown(changes), **changes_files(changes, report)}, out)
    if markdown:
        print(diff_markdown(changes))
    else:
        print_diff(Console(highlight=False), changes)
    raise Exit(int(changes.has_regression or not changes.new.complete))


def merge(
    runs: Annotated[list[Path], Argument(help="Runs' folders, or their results files.")],
    out: Annotated[Path, Option(help="The folder for the reports.")],
) -> None:
    """Join shards, or runs of different backends, into one run. Exits as that run would have."""
    from rich.console import Console

    from conformance.cli.console import exit_status
    from conformance.errors import UsageError
    from conformance.report.outputs import write_reports
    from conformance.report.terminal import print_results
    from conformance.results import merge as merging
    from conformance.results.storage import read_results

    if repeated := [path for path in runs if runs.count(path) > 1]:
        raise UsageError(f"{repeated[0]} is given twice")
    results = merging.merge({str(path): read_results(path) for path in runs})
    write_reports(results, out)
    print_results(Console(highlight=False), results)
    raise Exit(exit_status(results))


def report(
    run: Annotated[Path | None, Argument(help="A run's folder, or its results.json. Default: reports.")] = None,
    out: Annotated[Path | None, Option(help="The folder for the reports. Default: the run's own.")] = None,
    against: Annotated[Path | None, Option(metavar="OLD", help="An older run. Adds the Changes page.")] = None,
) -> None:
    """Build every report again from results.json."""
    from conformance.engine.settings import load_settings
    from conformance.report.html import files_with_changes
    from conformance.report.outputs import write_reports
    from conformance.results.storage import FILE_NAME, read_results

    run = run or load_settings().out
    results = read_results(run)
    folder = out or (run if run.is_dir() else run.parent)
    if not out and not run.is_dir() and run.name != FILE_NAME:
        folder = run.with_suffix("")  # the folder's own results.json is another run's
    changes = _compared(against, run, results) if against else None
    own = run if run.is_file() else run / FILE_NAME
    write_reports(results, folder, is_same_run=own.resolve() == (folder / FILE_NAME).resolve())
    if changes:
        _write(files_with_changes(changes), folder)
    print(f"Report: {folder / 'index.html'}")
