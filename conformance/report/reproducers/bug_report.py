"""For any fault, a script that shows it, and a bug report around that script."""

import re
from collections.abc import Callable

from conformance.dtypes.numbers import ulp_text
from conformance.report.markdown import escaped
from conformance.report.reproducers.contracts import contract_script
from conformance.report.reproducers.parts import SYMPTOMS
from conformance.report.reproducers.points import agreement_script, point_script
from conformance.report.reproducers.samplers import sampler_script
from conformance.report.reproducers.shapes import shape_script
from conformance.report.wording import input_text
from conformance.results.records import BackendInfo, Cause, Cell, Results, Witness

_WRITERS: dict[str, Callable[[Results, Cell, Cause, Witness], str]] = {
    "agreement": agreement_script,
    "shapes": shape_script,
    "calls": contract_script,
    "distribution": sampler_script,
}


def reproducer_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    return _WRITERS.get(cell.check, point_script)(results, cell, cause, witness)


def _facts(cell: Cell, cause: Cause, witness: Witness) -> list[str]:
    if not witness.args or cell.check in ("calls", "distribution"):
        return [witness.message or cause]
    fault, facts = cell.faults[cause], [f"Call: {input_text(cell, witness)}"]
    if witness.got == cause:
        return [*facts, f"Result: {witness.message}", f"True value: {witness.want}"]
    return [
        *facts,
        f"Result: {witness.got}" + (f" ({witness.message})" if witness.message else ""),
        f"True value: {witness.want}. It is that of the exact input, proved with Arb's ball arithmetic",
        f"{'Gap' if cell.agreement else 'Error'}: {ulp_text(witness.ulp)} ULP, against a limit of {cell.limit}",
        f"Extent: {fault.count} of {cell.points} tries of this kind fail, by up to {ulp_text(fault.max_ulp)} ULP",
    ]


def issue_text(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    environment = results.environment
    info = environment.backends.get(cell.backend) or BackendInfo(adapter=cell.backend)
    function = info.functions.get(cell.op, "")
    name = function if re.fullmatch(r"[\w.]+", function) else cell.op
    name = f"The derivative of {name}" if cell.derivative else name
    setting = [
        ", ".join(f"{package} {version}" for package, version in info.versions.items()),
        f"Python {environment.python}, {environment.system}, {environment.cpu} ({environment.instruction_set})",
        f"Mode: {info.adapter}; device: {info.device or cell.device}",
    ]
    script = reproducer_script(results, cell, cause, witness)
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", script)), default=0))
    return "\n".join(
        [
            f"# {escaped(name)} {SYMPTOMS[cause]} ({cell.dtype}, {cell.device}, {escaped(info.adapter)})",
            "",
            *(f"- {escaped(fact)}" for fact in _facts(cell, cause, witness)),
            "",
            "## To reproduce",
            "",
            f"{fence}python\n{script}{fence}",
            "",
            "## Environment",
            "",
            *(f"- {escaped(line)}" for line in setting if line),
            "",
        ]
    )  # dtype: skip
