"""Findings as lines of text, for the terminal, pytest and `Result`."""

from collections import Counter
from collections.abc import Sequence

from conformance.report.wording import blame_text, extent_text, range_text, witness_text
from conformance.results.faults import SEVERITIES
from conformance.results.findings.ranking import Finding
from conformance.results.findings.sightings import Sighting

MAX_KNOWN = 10
"""Shown by a run. `conformance findings` has them all."""
MAX_CELLS = 4


def severity_counts(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    return ", ".join(f"{counts[severity]:,} {severity}" for severity in reversed(SEVERITIES) if counts[severity])


def findings_count(findings: Sequence[Finding]) -> str:
    parts = []
    for word, new in (("new", True), ("known", False)):
        if own := [finding for finding in findings if finding.new == new]:
            parts.append(f"{len(own):,} {word} finding{'s' * (len(own) > 1)} ({severity_counts(own)})")
    return "; ".join(parts)


def owner_text(finding: Finding) -> str:
    return finding.owner + f" (on {', '.join(finding.backends)})" * (finding.backends != [finding.owner])


def headline(finding: Finding) -> str:
    return f"{finding.severity}: {owner_text(finding)}: {finding.title}"


def evidence(finding: Finding) -> str:
    cell, witness = finding.lead.cell, finding.witness
    has_limit = finding.lead.cause in ("inaccurate", "disagrees") and witness.limit in (None, cell.limit)
    return (
        witness_text(cell, witness)
        + f"; limit {cell.limit}{range_text(cell, witness)}" * has_limit
        + blame_text(finding.lead)
    )


def _reason(each: Sighting) -> str:
    """Why a cell is news says nothing of the known faults in it."""
    is_its_own = each.is_new or each.cell.verdict != "fail"
    return f"  [{each.cell.reason}]" if each.cell.reason and is_its_own else ""


def cell_lines(finding: Finding, most: int = MAX_CELLS) -> list[str]:
    first: dict[str, Sighting] = {}
    for each in finding.sightings:
        first.setdefault(str(each.cell.id), each)
    lines = [f"{name}: {each.cause} {extent_text(each)}" + _reason(each) for name, each in list(first.items())[:most]]
    if (rest := len(first) - most) > 0:
        lines[-1] += f", and {rest:,} more cell{'s' * (rest > 1)} in {', '.join(finding.dtypes)}"
    return lines + (finding.lead.cell.notes or [])
