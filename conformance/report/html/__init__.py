"""The HTML report."""

from jinja2 import Environment, PackageLoader

from conformance.report import wording
from conformance.results.records import Results
from conformance.results.summary import GRADE_WORDS, findings, matrix, verdict_counts


def html_files(results: Results) -> dict[str, str | bytes]:
    """By path within the report's folder."""
    templates = Environment(loader=PackageLoader(__name__), autoescape=True, trim_blocks=True, lstrip_blocks=True)
    page = templates.get_template("index.html").render(
        results=results,
        matrix=matrix(results),
        findings=findings(cell for cell in results.cells if cell.is_faulty),
        counts=verdict_counts(results.cells),
        grade_words=GRADE_WORDS,
        wording=wording,
    )
    return {"index.html": page}
