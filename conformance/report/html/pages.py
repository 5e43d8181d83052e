"""Render the templates. All text in them is escaped."""

from functools import cache
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined

from conformance.dtypes.dtype import DTYPES
from conformance.dtypes.numbers import ulp_text
from conformance.report import gating, wording
from conformance.report.html.overview import backend_summaries, brief, filter_data
from conformance.report.reproducers.symptoms import SYMPTOMS
from conformance.results import error_profile as profile
from conformance.results.diff import HEADINGS, Diff
from conformance.results.machines import machine_text, machines_of
from conformance.results.records import VERDICTS, Cell, OpInfo, Results
from conformance.results.summary import GRADE_MARKS, GRADE_WORDS, Finding, matrix, verdict_counts
from conformance.spec.inputs.regions import TRUTH

MAX_CHANGES_SHOWN = 1000
"""Of each kind."""


def _op_link(op: str, **view: str) -> str:
    return f"op.html#{urlencode({'op': op, **view}, safe='/')}"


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
    templates.globals.update(gating=gating, machines_of=machines_of, machine_text=machine_text)
    templates.globals.update(
        wording=wording, marks=GRADE_MARKS, words=GRADE_WORDS, op_link=_op_link, cell_link=_cell_link, ulp=ulp_text
    )
    return templates


def _render(name: str, **context: Any) -> str:
    return wording.printable(_templates().get_template(name).render(page=name, **context))


def report_pages(results: Results, found: list[Finding], has_changes: bool = False) -> dict[str, str]:
    standings, backends = matrix(results), results.backends
    ops = {op: results.ops.get(op) or OpInfo(args=[]) for op in standings}
    filters = filter_data(results)
    choices = {key: sorted({each[key] for each in filters["slices"]}) for key in ("dtype", "device", "check")}
    choices["family"] = sorted({info.family for info in ops.values()})
    choices["verdict"] = list(VERDICTS)
    shared = {
        "results": results,
        "backends": backends,
        "ops": ops,
        "counts": verdict_counts(results.cells),
        "remarks": wording.remarks(results),
        "in_report": True,
        "has_changes": has_changes,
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
        "index.html": _render(
            "overview.html",
            matrix=standings,
            summaries=backend_summaries(results, standings, found),
            known={(cell.op, cell.backend) for cell in results.cells if cell.verdict == "known"},
            particular={(cell.op, cell.backend) for cell in gating.particular_cells(results)},
            symptoms=SYMPTOMS,
            brief=brief,
            filters=filters,
            choices=choices,
            **shared,
        ),
    }


def changes_page(diff: Diff, in_report: bool) -> str:
    return _render(
        "changes.html", diff=diff, headings=HEADINGS, most=MAX_CHANGES_SHOWN, in_report=in_report, has_changes=True
    )
