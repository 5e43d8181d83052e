"""The matrix, the failures and diffs on a terminal."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from conformance.report.arithmetic import ARITHMETIC, arithmetic_lines
from conformance.report.documented import DOCUMENTED, documented_lines
from conformance.report.findings import MAX_CELLS, MAX_KNOWN, cell_lines, evidence, findings_count, headline
from conformance.report.gating import PARTICULAR, baselines_used, foreign_warning, gating_remarks, particular_lines
from conformance.report.omissions import MAX_NAMED, not_judged
from conformance.report.wording import (
    FIGURES,
    LEGEND,
    findings_command,
    printable,
    remarks,
    repro_command,
    standing_text,
    witness_text,
)
from conformance.results.diff import CHANGE_KINDS, HEADINGS, Diff
from conformance.results.findings.ranking import Finding, findings_of
from conformance.results.findings.sightings import has_failed
from conformance.results.records import Results
from conformance.results.summary import Grade, matrix, verdict_counts

MAX_LISTED = 400
MAX_WITH_CELLS = 30
"""Of more new findings, each names one cell."""
_STYLES: dict[Grade, str] = {
    "conforms": "green",
    "minor": "yellow",
    "major": "dark_orange",
    "critical": "red",
    "error": "magenta",
    "absent": "dim",
}


def say(console: Console, text: str = "", style: str | None = None) -> None:
    """Users' text is never read as markup, and lines stay whole for grep."""
    console.print(Text(printable(text), style or ""), soft_wrap=True)


def print_table(console: Console, headers: Sequence[str], rows: Sequence[Sequence[str | Text]]) -> None:
    table = Table(
        *(Column(Text(header)) for header in headers),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        padding=(0, 1, 0, 0),
    )
    for row in rows:
        table.add_row(*(Text(printable(entry)) if isinstance(entry, str) else entry for entry in row))
    # Wider than the terminal is better than numbers cut short.
    width, console.width = console.width, 10_000
    console.print(table)
    console.width = width


def print_results(console: Console, results: Results) -> None:
    if warning := foreign_warning(results):
        say(console, warning, "yellow")
    findings = findings_of(results)
    _print_gravest(console, results, findings)
    rows: list[list[str | Text]] = [
        [op, *(Text(standing_text(each), _STYLES[each.grade]) for each in standings.values())]
        for op, standings in matrix(results).items()
    ]
    print_table(console, ["op", *results.backends], rows)
    say(console, f"{LEGEND}\n{FIGURES}", "dim")
    errors = [f"{cell.id}: {cell.reason}" for cell in results.cells if cell.verdict == "error"]
    print_list(console, "Could not be judged", errors)
    print_list(console, PARTICULAR, particular_lines(results))
    print_list(console, ARITHMETIC, arithmetic_lines(results.cells), rest="summary.md has them all")
    print_list(console, DOCUMENTED, documented_lines(results.cells), rest="summary.md has them all")
    print_list(console, "Not judged", not_judged(results.cells), rest="cells.csv has every cell's reason")
    print_list(
        console,
        "Fixed since the baseline",
        [str(cell.id) for cell in results.cells if cell.verdict == "fixed"],
    )
    print_list(console, "Stale baseline entries, whose cells no longer exist", results.stale)
    say(console)
    for remark in [*remarks(results), *baselines_used(results)]:
        say(console, remark, "dim")
    for remark in gating_remarks(results):
        say(console, remark, "yellow")
    if any(not finding.new for finding in findings):
        say(console, "Known faults do not fail a run, unless it is --strict.", "dim")
    if findings:
        say(console, f"{findings_count(findings)}. To list them: {findings_command(results)}")
    say(
        console,
        f"{verdict_counts(results.cells)} (seed {results.seed})",
        "bold red" if has_failed(results) or results.judged_nothing else "bold green",
    )


def print_list(console: Console, heading: str, lines: Sequence[str], rest: str = "") -> None:
    if lines:
        say(console, f"\n{heading} ({len(lines)})", "bold")
        for line in lines[:MAX_NAMED]:
            say(console, f"  {line}")
        if len(lines) > MAX_NAMED:
            say(console, f"  and {len(lines) - MAX_NAMED} more{rest and f'; {rest}'}")


def print_findings(console: Console, heading: str, findings: Sequence[Finding], cells: int = 1) -> None:
    if findings:
        say(console, heading, "bold")
        for finding in findings:
            say(console, headline(finding), _STYLES[finding.severity])
            say(console, f"  {evidence(finding)}")
            for line in cell_lines(finding, cells):
                say(console, f"  {line}", "dim")
        say(console)


def _print_gravest(console: Console, results: Results, findings: Sequence[Finding]) -> None:
    new, known = ([finding for finding in findings if finding.new == is_new] for is_new in (True, False))
    for word, own, most, cells in (
        ("New", new, MAX_LISTED, MAX_CELLS if len(new) <= MAX_WITH_CELLS else 1),
        ("Known", known, MAX_KNOWN, 1),
    ):
        count = f"the gravest {most} of {len(own):,}" if len(own) > most else len(own)
        print_findings(console, f"{word} findings ({count})", own[:most], cells)
    if findings:
        say(console, f"For a script and a bug report: {repro_command(findings[0].lead.cell, results)}\n", "dim")


def print_diff(console: Console, diff: Diff) -> None:
    for line in [*diff.versions, *diff.caveats]:
        say(console, line, "dim")
    for kind in CHANGE_KINDS:
        if changes := diff.of(kind):
            say(console, f"\n{HEADINGS[kind]} ({len(changes)})", "bold")
        for change in changes:
            say(console, f"{change.cell.id}: {change.what}", "red" if kind in ("broke", "worse") else None)
            if change.witness:
                then = "before: " if kind in ("better", "fixed") else ""
                say(console, f"  {then}{witness_text(change.cell, change.witness)}", "dim")
    say(console, f"\n{diff.headline}", "bold red" if diff.has_regression else "bold green")
