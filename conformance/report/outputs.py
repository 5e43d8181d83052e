"""Write every report of a run into its folder."""

import os
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from conformance.errors import UsageError
from conformance.files import write_atomically
from conformance.report.folder import prepare_folder, refuse_to_overwrite, remove_reports
from conformance.report.html import Files, html_files
from conformance.report.html.assets import asset_names
from conformance.report.junit import junit_xml
from conformance.report.markdown import summary_markdown
from conformance.report.table import cells_csv
from conformance.results.findings.ranking import Finding, findings_of
from conformance.results.records import Results
from conformance.results.storage import FILE_NAME, results_json

_MAIN_FILES = (
    FILE_NAME,
    "junit.xml",
    "summary.md",
    "cells.csv",
    "index.html",
    "findings.html",
    "op.html",
    "provenance.html",
)


def begin_reports(folder: Path, ops: Iterable[str]) -> None:
    """Put an unfinished run in place of the last one, so that a run which is killed leaves nothing green behind."""
    _claim(folder, ops)
    unfinished = Results(complete=False, cells=[])
    with suppress(OSError):  # the end of the run will say so, and keep its cells elsewhere
        write_atomically(folder / FILE_NAME, results_json(unfinished))
        remove_reports(folder, but=[FILE_NAME])
        write_files(_plain_files(unfinished, []), folder)


def _claim(folder: Path, ops: Iterable[str]) -> None:
    prepare_folder(folder)
    refuse_to_overwrite(folder, [*_MAIN_FILES, *asset_names(), *(f"ops/{op}.js" for op in ops)])


def _plain_files(results: Results, findings: Sequence[Finding]) -> Files:
    return {"junit.xml": junit_xml(results), "summary.md": summary_markdown(results, findings)}


def write_files(files: Files, folder: Path) -> None:
    for name, content in files.items():
        try:
            write_atomically(folder / name, content)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(folder / name)) from None


def write_reports(results: Results, folder: Path, *, is_same_run: bool = False) -> None:
    """The cells are saved first, since everything else can be built from them.

    What another run has left is removed. With `is_same_run`, the reproducers and the Changes page stay.
    """
    _claim(folder, {cell.op for cell in results.cells})
    findings, is_saved = findings_of(results), False
    try:
        write_files({FILE_NAME: results_json(results, findings)}, folder)
        is_saved = True
        if not is_same_run:
            remove_reports(folder, but=[FILE_NAME])
        write_files(
            {**_plain_files(results, findings), "cells.csv": cells_csv(results.cells), **html_files(results, findings)},
            folder,
        )
    except OSError as error:
        raise UsageError(f"{error.filename}: {error.strerror}. {_rescue(results, folder, is_saved)}") from None


def _rescue(results: Results, folder: Path, is_saved: bool) -> str:
    """On a full disk: no older report may pass for this run's, and the cells are kept wherever there is room."""
    with suppress(OSError):
        remove_reports(folder, but=[FILE_NAME] * is_saved)
    if is_saved:
        return f"The cells are in {folder / FILE_NAME}; `conformance report` builds the rest from it."
    for place in (folder, Path(tempfile.gettempdir()) / f"conformance-{os.getpid()}"):
        with suppress(OSError):
            write_atomically(place / FILE_NAME, results_json(results.model_copy(update={"complete": False})))
            return f"The cells are in {place / FILE_NAME}, marked incomplete."
    return "The cells could not be saved."
