"""Render the templates. All text in them is escaped."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined

from conformance.dtypes.dtype import DTYPES
from conformance.dtypes.numbers import ulp_text
from conformance.report import findings as finding_texts
from conformance.report import gating, wording
from conformance.report.html.overview import SLICE_KEYS, grade_counts, listed_findings, matrix_parts, numbered_slices
from conformance.report.reproducers.target import is_dotted_path
from conformance.results import error_profile as profile
from conformance.results.diff import HEADINGS, Diff
from conformance.results.faults import SEVERITIES
from conformance.results.findings.ranking import Finding
from conformance.results.machines import machine_text, machines_of
from conformance.results.records import VERDICTS, Cell, OpInfo, Results
from conformance.results.summary import GRADE_MARKS, GRADE_WORDS, GRADES, matrix
from conformance.spec.inputs.regions import TRUTH

MAX_CHANGES_SHOWN = 1000
"""Of each kind."""


def _op_link(op: str, **view: str) -> str:
    return f"op.html#{urlencode({key: value for key, value in dict(op=op, **view).items() if value}, safe='/')}"


def _cell_link(cell: Cell) -> str:
    return _op_link(cell.op, backend=cell.backend, cell=str(cell.id))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    templates.globals.update(texts=finding_texts, ranks=GRADES, severities=SEVERITIES, verdict_names=VERDICTS)
    templates.globals.update(gating=gating, machines_of=machines_of, machine_text=machine_text)
    templates.globals.update(
        wording=wording, marks=GRADE_MARKS, words=GRADE_WORDS, op_link=_op_link, cell_link=_cell_link, ulp=ulp_text
    )
    return templates


def _render(name: str, **context: Any) -> str:
    return wording.printable(_templates().get_template(name).render(page=name, **context))


def report_pages(results: Results, findings: Sequence[Finding], has_changes: bool = False) -> dict[str, str]:
    standings, backends, slices = matrix(results), results.backends, numbered_slices(results)
    ops = {op: results.ops.get(op) or OpInfo(args=[]) for op in standings}
    choices = {key: sorted({each[place] for each in slices}) for place, key in enumerate(SLICE_KEYS)}
    choices["family"] = sorted({info.family for info in ops.values()})
    shared = {
        "results": results,
        "backends": backends,
        "ops": ops,
        "verdicts": Counter(cell.verdict for cell in results.cells),
        "remarks": wording.remarks(results),
        "report": "",
        "has_changes": has_changes,
    }
    names = {op: _names(results, op, info) for op, info in ops.items()}
    filtered = shared | {
        "listed": listed_findings(findings, slices),
        "choices": choices,
        "filters": {
            "slices": [dict(zip(SLICE_KEYS, key, strict=True)) for key in slices],
            "ops": {op: {"family": info.family, "names": names[op]} for op, info in ops.items()},
            "verdicts": VERDICTS,
        },
    }
    op_settings = {
        "ops": list(ops),
        "backends": backends,
        "levels": dict(zip(profile.LETTERS, map(repr, profile.LEVELS), strict=True)),
        "keyFractionBits": profile.KEY_FRACTION_BITS,
        "truthWord": TRUTH,
        "biasWindow": profile.BIAS_WINDOW,
        "formats": {name: {"precision": dtype.precision, "least": dtype.least} for name, dtype in DTYPES.items()},
    }
    return {
        "op.html": _render("op.html", settings=op_settings, **shared),
        "provenance.html": _render("provenance.html", **shared),
        "findings.html": _render("findings.html", **filtered),
        "index.html": _render(
            "overview.html",
            matrix=standings,
            parts=matrix_parts(results, slices),
            grades={backend: grade_counts(standings, backend) for backend in backends},
            known={(cell.op, cell.backend) for cell in results.cells if cell.verdict == "known"},
            particular={(cell.op, cell.backend) for cell in gating.particular_cells(results)},
            **filtered,
        ),
    }


def _names(results: Results, op: str, info: OpInfo) -> str:
    """What a search may find it by, with the functions that the backends call."""
    sources = (each.functions.get(op, "") for each in results.environment.backends.values())
    return " ".join(dict.fromkeys([op, *info.aliases, *filter(is_dotted_path, sources), info.summary])).lower()


def changes_page(diff: Diff, report: str | None) -> str:
    """`report` is the URL of the new run's folder of pages."""
    return _render(
        "changes.html", diff=diff, headings=HEADINGS, most=MAX_CHANGES_SHOWN, report=report, has_changes=True
    )
