"""Markdown that fits a CI job's page."""

import re
from collections.abc import Iterable, Sequence

from conformance.report.arithmetic import ARITHMETIC, arithmetic_lines
from conformance.report.documented import DOCUMENTED, documented_lines
from conformance.report.findings import MAX_KNOWN, cell_lines, evidence, owner_text
from conformance.report.gating import PARTICULAR, foreign_warning, gating_remarks, particular_lines
from conformance.report.omissions import not_judged
from conformance.report.wording import FIGURES, LEGEND, printable, remarks, standing_text, witness_text
from conformance.results.diff import CHANGE_KINDS, HEADINGS, Diff
from conformance.results.findings.ranking import Finding
from conformance.results.findings.sightings import has_failed
from conformance.results.machines import machine_text, machines_of
from conformance.results.records import Results
from conformance.results.summary import matrix, verdict_counts

MAX_ROWS = 50
MAX_MATRIX_ROWS = 300
MAX_TEXT, MAX_PARAGRAPH = 400, 2000


def escaped(text: str, most: int = MAX_TEXT) -> str:
    """Text that stays text: no markup, no HTML, no way out of a table cell."""
    short = " ".join(printable(text).split())
    short = short if len(short) <= most else f"{short[:most]}…"
    entities = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
    return re.sub(r"[\\`*\[\]|~$<>&@]|(?<![^\W_])_|_(?![^\W_])", lambda m: entities.get(m[0], f"\\{m[0]}"), short)


def _table(headers: Sequence[str], rows: Sequence[Sequence[str]], most: int = MAX_ROWS) -> list[str]:
    def line(entries: Iterable[str]) -> str:
        return f"| {' | '.join(entries)} |"

    lines = [
        line(map(escaped, headers)),
        line("---" for _ in headers),
        *(line(map(escaped, r)) for r in rows[:most]),
    ]
    return [*lines, "", *([f"And {len(rows) - most:,} more.", ""] if len(rows) > most else [])]


def _section(heading: str, headers: Sequence[str], rows: Sequence[Sequence[str]], most: int = MAX_ROWS) -> list[str]:
    return [f"### {heading} ({len(rows):,})", "", *_table(headers, rows, most)] if rows else []


def _finding_row(finding: Finding) -> list[str]:
    return [finding.severity, owner_text(finding), finding.title, evidence(finding), cell_lines(finding, 1)[0]]


def summary_markdown(results: Results, findings: Sequence[Finding]) -> str:
    state = f"nothing new that is {results.fail_on} or worse" if results.has_news else "nothing new failed"
    state = "incomplete run" if not results.complete else "new failures" if has_failed(results) else state
    lines = [f"## Conformance: {'nothing was judged' if results.judged_nothing else state}", ""]
    for line in filter(None, [foreign_warning(results), f"{verdict_counts(results.cells)} (seed {results.seed})."]):
        lines += [escaped(line, MAX_PARAGRAPH), ""]
    for word, new, most in (("New", True, MAX_ROWS), ("Known", False, MAX_KNOWN)):
        own = [_finding_row(finding) for finding in findings if finding.new == new]
        lines += _section(f"{word} findings", ["Severity", "Owner", "Finding", "Witness", "Cell"], own, most)
    errors = [[str(cell.id), cell.reason or ""] for cell in results.cells if cell.verdict == "error"]
    lines += _section("Could not be judged", ["Cell", "Why"], errors)
    lines += _section(PARTICULAR, ["Cell and worst input"], [[line] for line in particular_lines(results)])
    lines += _section("Fixed", ["Cell"], [[str(cell.id)] for cell in results.cells if cell.verdict == "fixed"])
    lines += _section("Stale baseline entries", ["Cell"], [[entry] for entry in results.stale])
    lines += _section(ARITHMETIC, ["What"], [[line] for line in arithmetic_lines(results.cells)])
    lines += _section(DOCUMENTED, ["What"], [[line] for line in documented_lines(results.cells)])
    lines += _section("Not judged", ["What"], [[line] for line in not_judged(results.cells)])
    rows = [[op, *map(standing_text, standings.values())] for op, standings in matrix(results).items()]
    lines += [
        "### Gravest fault of each op",
        "",
        *_table(["Op", *results.backends], rows, MAX_MATRIX_ROWS),
    ]
    versions = (f"{name}: {info.version}" for name, info in results.environment.backends.items())
    machines = "; ".join(map(machine_text, machines_of(results))) * bool(results.cells)
    notes = [
        LEGEND.replace("   ", ", "),
        FIGURES,
        *remarks(results),
        *gating_remarks(results),
        "; ".join(versions),
        machines,
    ]
    lines += [f"- {escaped(line, MAX_PARAGRAPH)}" for line in notes if line]
    return "\n".join(lines) + "\n"


def diff_markdown(diff: Diff) -> str:
    lines = [f"## Conformance changes: {'regressions' if diff.has_regression else 'no regression'}", ""]
    lines += [f"- {escaped(line)}" for line in [diff.headline, *diff.versions, *diff.caveats]] + [""]
    for kind in CHANGE_KINDS:
        rows = [
            [
                str(change.cell.id),
                change.what,
                witness_text(change.cell, change.witness) if change.witness else "",
            ]
            for change in diff.of(kind)
        ]
        witness = "Witness" if kind in ("broke", "worse", "added") else "Witness in the old run"
        lines += _section(HEADINGS[kind], ["Cell", "What", witness], rows)
    return "\n".join(lines)
