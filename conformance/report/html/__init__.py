"""The HTML report: static pages that open from disk, with no server and no network."""

from conformance.report.html.assets import chart_library, own_assets
from conformance.report.html.op_data import op_scripts
from conformance.report.html.pages import changes_page, report_pages
from conformance.results.diff import Diff
from conformance.results.records import Results
from conformance.results.summary import findings

Files = dict[str, str | bytes]


def html_files(results: Results) -> Files:
    """By path within the report's folder."""
    found = findings(results.cells)
    return {
        **own_assets(".css", ".js"),
        **chart_library(),
        **op_scripts(results, found),
        **report_pages(results, found),
    }


def changes_files(diff: Diff) -> Files:
    """The Changes page by itself."""
    return {**own_assets(".css"), "changes.html": changes_page(diff, in_report=False)}


def files_with_changes(diff: Diff) -> Files:
    """The files that differ when the report of `diff.new` includes the Changes page."""
    pages = report_pages(diff.new, findings(diff.new.cells), has_changes=True)
    return {"changes.html": changes_page(diff, in_report=True), **pages}
