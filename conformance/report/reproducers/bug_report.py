"""A report to paste upstream, around a finding's script. Its reader has never heard of this package."""

import math
import re

from conformance.dtypes.numbers import ulp_text
from conformance.report.reproducers.rendering import render
from conformance.report.reproducers.script import reproducer_script
from conformance.report.reproducers.target import Target, is_dotted_path
from conformance.report.wording import error_text, input_text, range_text
from conformance.results.faults import Witness
from conformance.results.findings.ranking import Finding
from conformance.results.findings.sightings import Sighting
from conformance.results.findings.titles import listed
from conformance.results.machines import host_of
from conformance.results.records import Results

_SLIGHT_HARMS = {
    "tail": "the absolute error is about one rounding error of a usual result, which few uses would notice",
    "brink": "it concerns only numbers at the very top of the type's range",
    "limit": "the true value is only a limit, and the usual formula has none there",
    "sensitive": "the last bit of the input changes the true value by as much",
}


def issue_text(results: Results, finding: Finding, witness: Witness) -> str:
    """`witness` is the finding's, or a simpler one."""
    lead, cell = finding.lead, finding.lead.cell
    info, script = Target.of(results, cell).info, reproducer_script(results, cell, lead.cause, witness)
    function, title = info.functions.get(cell.op, ""), finding.title.partition("; ")[0]
    if is_dotted_path(function):
        title = re.sub(rf"\b{re.escape(cell.op)}\b", function, title, count=1)
    is_sized = witness.ulp is not None and math.isfinite(witness.ulp) and lead.cause in ("inaccurate", "disagrees")
    return render(
        "bug_report.md",
        finding=finding,
        lead=lead,
        cell=cell,
        witness=witness,
        info=info,
        environment=host_of(results, cell),
        title=re.sub("^the ", "The ", title),
        call=input_text(cell, witness) if witness.has_input and cell.check not in ("calls", "distribution") else None,
        error=error_text(cell, witness) if is_sized else None,
        limit=_limit_in_words(witness.limit or cell.limit or ""),
        allowed=range_text(cell, witness),
        slightness=_why_minor(lead) if finding.severity == "minor" else None,
        listed=listed,
        ulp_text=ulp_text,
        script=script,
        fence="`" * max(3, 1 + max(map(len, re.findall("`+", script)), default=0)),
    )


def _limit_in_words(limit: str) -> str:
    if limit.startswith(("any order", "sums at most")):
        return f"the worst rounding error of {limit}"
    limit = limit.replace(" × condition", " times the function's condition number")
    return limit.replace(", or ", ", or an absolute error of ").replace("exact", "the correctly rounded result")


def _why_minor(lead: Sighting) -> str:
    if lead.cause == "sign-of-zero":
        return "only the sign of a zero is wrong"
    if lead.site.harm == "underflow" or lead.site.zone == "subnormal":
        return "it concerns only numbers at the very bottom of the type's range"
    if words := _SLIGHT_HARMS.get(lead.site.harm):
        return words
    return (
        "the input is far from ordinary, and most digits are right" if lead.site.harm == "far" else "it is a near miss"
    )
