"""Cells as pytest's tests."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest

from conformance.engine.plan import Job
from conformance.errors import UsageError
from conformance.report.wording import failure_text
from conformance.results.faults import Severity
from conformance.results.findings.sightings import fails_a_run
from conformance.results.records import Cell


class CellFailure(Exception):
    pass


class CellItem(pytest.Item):
    def __init__(self, *, job: Job, cell_of: Callable[[Job], Cell], fail_on: Severity, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.job, self._cell_of, self._fail_on = job, cell_of, fail_on

    def runtest(self) -> None:
        cell = self._cell_of(self.job)
        if fails_a_run(cell, self._fail_on):
            raise CellFailure(failure_text(cell))
        if cell.is_news:
            pytest.xfail(f"new, but less than {self._fail_on}: {', '.join(cell.causes)}")
        if cell.verdict == "known":
            pytest.xfail(
                f"known: {'; '.join([', '.join(cell.causes), *filter(None, [cell.reason]), *(cell.notes or [])])}"
            )
        if not cell.was_judged:
            pytest.skip(f"{cell.verdict}: {cell.reason}")

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        # pytest builds this for an xfail too, where a traceback would cost more than the cell did.
        if isinstance(excinfo.value, CellFailure | pytest.xfail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class SpecFile(pytest.File):
    """`make_items` gives the tests of this file's cells."""

    def __init__(self, *, make_items: Callable[["SpecFile"], Iterator[CellItem]], **keywords: Any) -> None:
        super().__init__(**keywords)
        self._make_items = make_items

    def collect(self) -> Iterator[CellItem]:
        return self._make_items(self)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return str(excinfo.value) if isinstance(excinfo.value, UsageError) else super().repr_failure(excinfo)
