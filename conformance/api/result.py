"""What `check`, `sweep` and `hunt` return."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from conformance.lazy import lazy
from conformance.report.documented import documented_lines
from conformance.report.findings import evidence
from conformance.report.omissions import not_judged
from conformance.report.searches import search_lines
from conformance.report.table import COLUMNS, cell_row
from conformance.report.wording import failure_text, largest_errors, remarks, witness_text
from conformance.results.arrays import Arithmetic
from conformance.results.faults import Witness
from conformance.results.findings.ranking import Finding, findings_of
from conformance.results.findings.sightings import has_failed
from conformance.results.records import Cell, Results
from conformance.results.summary import ULP_CHECKS, verdict_counts

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True, repr=False)
class Result:
    """True if it passed, so `assert conformance.check(...)` is a test."""

    results: Results

    @property
    def cells(self) -> list[Cell]:
        return self.results.cells

    @property
    def passed(self) -> bool:
        """Something was judged, of each result's values too, and nothing failed that is as severe as `fail_on`."""
        values = [(cell.array.result, cell.was_judged) for cell in self.cells if cell.array and cell.check == "values"]
        is_whole = all((result, True) in values for result, _ in values)
        return is_whole and any(cell.was_judged for cell in self.cells) and not has_failed(self.results)

    @lazy
    def findings(self) -> list[Finding]:
        """One for each root cause, gravest first."""
        return findings_of(self.results)

    @property
    def arithmetic(self) -> Arithmetic | None:
        """What the sums and products of `sum`, `cumsum`, `dot`, `matmul` or `conv2d` were seen to keep."""
        return next((cell.array.arithmetic for cell in self.cells if cell.array and cell.array.arithmetic), None)

    @property
    def not_judged(self) -> list[str]:
        """All that was asked for and is no part of `passed`, with the reasons."""
        return not_judged(self.cells)

    @property
    def _worst_cell(self) -> Cell | None:
        judged = [cell for cell in self.cells if cell.worst]
        return max(judged, key=lambda cell: (cell.is_faulty, cell.check in ULP_CHECKS, cell.max_ulp), default=None)

    @property
    def _measured(self) -> list[Cell]:
        judged = [cell for cell in self.cells if cell.worst]
        return [cell for cell in judged if cell.check in ULP_CHECKS] or judged

    @property
    def max_ulp(self) -> float:
        """The largest error of the values. Gradients count only where nothing else was checked."""
        return max((cell.max_ulp for cell in self._measured), default=0.0)

    @property
    def worst(self) -> Witness | None:
        """The failing point with the largest error, or else the passing one."""
        return cell.worst if (cell := self._worst_cell) else None

    def to_frame(self) -> "pandas.DataFrame":
        """A row for each cell."""
        import pandas

        return pandas.DataFrame(map(cell_row, self.cells), columns=list(COLUMNS))

    def write(self, folder: str | os.PathLike[str]) -> None:
        """Write the reports of `conformance run`."""
        from conformance.report.outputs import write_reports

        write_reports(self.results, Path(folder))

    def assert_passed(self) -> None:
        """Like `assert result`, but the message has every failure in full."""
        __tracebackhide__ = True
        if not self.passed:
            raise AssertionError(str(self))

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        first, cell = self.cells[0], self._worst_cell
        head = f"{first.op} {first.dtype} {'passed' if self.passed else 'FAILED'}"
        error = next((each for each in self.cells if each.verdict == "error"), None)
        if not cell or not cell.worst or (error and not cell.is_faulty):
            return f"<{head}: {(error or first).reason}>"
        skipped = ", ".join(dict.fromkeys(each.check for each in self.cells if each.verdict == "skipped"))
        remark = f"; not all judged: {skipped}" * bool(skipped)
        if not self.findings:
            return f"<{head}: worst: {witness_text(cell, cell.worst)}{remark}>"
        gravest, more = self.findings[0], f"; {len(self.findings)} findings in all" * (len(self.findings) > 1)
        return f"<{head}: {gravest.severity}: {gravest.lead.cause}: {evidence(gravest)}{more}{remark}>"

    def __str__(self) -> str:
        first = self.cells[0]
        found = [line for each in self.findings for line in (f"{each.severity}: {each.title}", f"  {evidence(each)}")]
        if first.search:
            head, *rest = search_lines(first)
            return "\n".join([head, *found, *rest, *(remarks(self.results) if self.results.resumed else [])])
        counts = {
            "points": sum(cell.points for cell in self.cells if not cell.array),
            "outputs": sum(cell.array.outputs for cell in self.cells if cell.array),
        }
        extent = " and ".join(f"{count:,} {unit}" for unit, count in counts.items() if count) or "0 points"
        lines = [
            f"{first.op} on {first.backend} in {first.dtype}: {'passed' if self.passed else 'FAILED'}, "
            f"at most {largest_errors(self._measured) or '0 ULP'} on {extent} ({verdict_counts(self.cells)})",
            *found,
            *([f"Arithmetic: {self.arithmetic}"] if self.arithmetic else []),
        ]
        width = max(len(cell.check) + len(cell.name) for cell in self.cells) + 1
        for cell in self.cells:
            figures = f"{largest_errors([cell]):>13}  limit {cell.limit}" if cell.worst else cell.reason or ""
            lines.append(f"  {f'{cell.check}/{cell.name}':{width}}  {cell.verdict:5} {figures}")
        failures = [f"\n{failure_text(cell, reproducible=False)}" for cell in self.cells if cell.is_news]
        if self.findings and all(list(cell.causes) == ["raised"] for cell in self.cells if cell.was_judged):
            failures.append("Every call raised. A function of tensors needs framework=, and one of few shapes shapes=.")
        omissions = [f"Not judged: {line}" for line in self.not_judged]
        documented = [f"Documented limit: {line}" for line in documented_lines(self.cells)]
        return "\n".join([*lines, *failures, *documented, *omissions, *remarks(self.results)])
