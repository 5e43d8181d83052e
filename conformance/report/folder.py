"""A folder of reports: nothing in it may be an older run's, and no file of the user's may be lost."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from conformance.errors import UsageError

_PAGE = b" \xc2\xb7 Conformance</title>"
_MARKS = {
    "results.json": b'"format"',
    "junit.xml": b'<testsuites name="conformance"',
    "summary.md": b"## Conformance: ",
    "cells.csv": b"op,backend,device,dtype,check,name,",
    "index.html": _PAGE,
    "findings.html": _PAGE,
    "op.html": _PAGE,
    "provenance.html": _PAGE,
    "changes.html": _PAGE,
    "diff.md": b"## Conformance changes: ",
    "ops/*.js": b'receiveOp("',
    "repro/*-*-*-*-*-*.py": b"Exits with 0 once it is fixed.",
    "repro/*-*-*-*-*-*.md": b"## To reproduce\n\n```",
}
"""By path, what every release has written near the start of such a file."""
_HEAD = 1 << 16


def prepare_folder(folder: Path) -> None:
    """Fail before the run, and not after it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"{folder}: cannot write the reports there: {error.strerror}") from None
    if not os.access(folder, os.W_OK):
        raise UsageError(f"{folder}: cannot write the reports there: permission denied")


def refuse_to_overwrite(folder: Path, names: Iterable[str]) -> None:
    """The style sheets and scripts have no mark. They are ours if a report, or the rest of them, is beside them."""
    has_report = any(_is_ours(folder / name, mark) for name, mark in _MARKS.items() if "/" not in name)
    has_report |= (folder / "assets/matrix-filters.js").exists()
    for name in names:
        mark = next((mark for pattern, mark in _MARKS.items() if Path(name).match(pattern)), None)
        if (path := folder / name).exists() and not (_is_ours(path, mark) if mark else has_report):
            raise UsageError(
                f"{path} is not a report of ours, and would be overwritten. Move it, or choose another --out"
            )


def remove_reports(folder: Path, but: Iterable[str] = ()) -> None:
    spared = {folder / name for name in but}
    for path in list(_own_files(folder)):
        if path not in spared:
            path.unlink(missing_ok=True)
    for name in ("ops", "repro"):
        with suppress(OSError):  # it is missing, or holds a file of the user's
            (folder / name).rmdir()


def _own_files(folder: Path) -> Iterator[Path]:
    return (path for pattern, mark in _MARKS.items() for path in folder.glob(pattern) if _is_ours(path, mark))


def _is_ours(path: Path, mark: bytes) -> bool:
    with suppress(OSError), path.open("rb") as file:
        head = file.read(_HEAD)
        return mark in head and (path.suffix != ".json" or b'"environment"' in head)
    return False
