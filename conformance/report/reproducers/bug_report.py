"""A report to paste upstream, around a fault's script."""

import re

from conformance.dtypes.numbers import ulp_text
from conformance.report.reproducers.rendering import render
from conformance.report.reproducers.script import reproducer_script
from conformance.report.reproducers.target import Target, is_dotted_path
from conformance.report.wording import input_text
from conformance.results.machines import host_of
from conformance.results.records import Cause, Cell, Results, Witness


def issue_text(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    info, script = Target.of(results, cell).info, reproducer_script(results, cell, cause, witness)
    function = info.functions.get(cell.op, "")
    return render(
        "bug_report.md",
        cell=cell,
        cause=cause,
        witness=witness,
        info=info,
        environment=host_of(results, cell),
        name=function if is_dotted_path(function) else cell.op,
        call=input_text(cell, witness) if witness.args and cell.check not in ("calls", "distribution") else None,
        ulp_text=ulp_text,
        script=script,
        fence="`" * max(3, 1 + max(map(len, re.findall("`+", script)), default=0)),
    )
