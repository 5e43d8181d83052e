"""Write every report of a run into its folder."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from conformance.errors import UsageError
from conformance.files import write_atomically
from conformance.report.html import html_files
from conformance.report.junit import junit_xml
from conformance.report.markdown import summary_markdown
from conformance.report.table import cells_csv
from conformance.results.records import Results
from conformance.results.storage import FILE_NAME, results_json


def prepare_folder(folder: Path) -> None:
    """Fail before the run, and not after it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"{folder}: cannot write the reports there: {error.strerror}") from None
    if not os.access(folder, os.W_OK):
        raise UsageError(f"{folder}: cannot write the reports there: permission denied")


def report_files(results: Results) -> dict[str, str | bytes]:
    return {
        "junit.xml": junit_xml(results),
        "summary.md": summary_markdown(results),
        "cells.csv": cells_csv(results.cells),
        **html_files(results),
    }


def write_reports(results: Results, folder: Path) -> None:
    """The cells are saved first, since everything else can be built from them."""
    prepare_folder(folder)
    unwritten = dict.fromkeys(
        [FILE_NAME, "junit.xml", "summary.md", "cells.csv", "index.html", "op.html", "provenance.html"]
    )
    name = FILE_NAME
    try:
        for files in (lambda: {FILE_NAME: results_json(results)}, lambda: report_files(results)):
            for name, content in files().items():
                write_atomically(folder / name, content)
                unwritten.pop(name, None)
    except OSError as error:
        raise UsageError(f"{folder / name}: {error.strerror}. {_rescue(results, folder, list(unwritten))}") from None


def _rescue(results: Results, folder: Path, unwritten: list[str]) -> str:
    """On a full disk: no older report may pass for this run's, and the cells are kept wherever there is room."""
    for name in unwritten:
        with suppress(OSError):
            (folder / name).unlink()
    if FILE_NAME not in unwritten:
        return f"The cells are in {folder / FILE_NAME}; `conformance report` builds the rest from it."
    for place in (folder, Path(tempfile.gettempdir()) / f"conformance-{os.getpid()}"):
        with suppress(OSError):
            write_atomically(place / FILE_NAME, results_json(results.model_copy(update={"complete": False})))
            return f"The cells are in {place / FILE_NAME}, marked incomplete."
    return "The cells could not be saved."
