"""The HTML report: static pages that open from disk, with no server and no network."""

from collections.abc import Sequence

from conformance.report.html.assets import chart_library, own_assets
from conformance.report.html.op_data import op_scripts
from conformance.report.html.pages import changes_page, report_pages
from conformance.results.diff import Diff
from conformance.results.findings.ranking import Finding, findings_of
from conformance.results.records import Results

Files = dict[str, str | bytes]


def html_files(results: Results, findings: Sequence[Finding]) -> Files:
    """By path within the report's folder."""
    return {
        **own_assets(".css", ".js"),
        **chart_library(),
        **op_scripts(results, findings),
        **report_pages(results, findings),
    }


def changes_files(diff: Diff, report: str | None) -> Files:
    """The Changes page by itself. `report` is the URL of the folder that holds the new run's pages, if one does."""
    return {**own_assets(".css"), "changes.html": changes_page(diff, report)}


def files_with_changes(diff: Diff) -> Files:
    """The files that differ when the report of `diff.new` includes the Changes page."""
    return {"changes.html": changes_page(diff, ""), **report_pages(diff.new, findings_of(diff.new), has_changes=True)}
