"""A script that shows one fault with NumPy and the framework alone, and a bug report around it.

Text from results reaches a script only through `repr`, or as the adapter's own source text.
"""

import math
import re

from conformance.floats.text import ulp_text
from conformance.report.markdown import escaped
from conformance.report.wording import call_text, input_text
from conformance.results.records import BackendInfo, Cause, Cell, OpInfo, Results, Witness

SYMPTOMS: dict[Cause, str] = {
    "inaccurate": "is inaccurate",
    "wrong-value": "returns a wrong value",
    "spurious-nan": "returns NaN for a valid input",
    "missing-nan": "does not return NaN",
    "spurious-inf": "returns infinity for a finite result",
    "spurious-zero": "returns zero for a result that is not",
    "sign-of-zero": "returns a zero of the wrong sign",
    "subnormal": "mishandles a subnormal number",
    "hang": "hangs",
    "crash": "crashes",
    "raised": "raises an exception",
}


def literal(text: str | list[str] | list[list[str]]) -> str:
    if isinstance(text, list):
        return f"[{', '.join(map(literal, text))}]"
    return (
        repr(value)
        if math.isfinite(value := float(text))
        else repr(value).replace("inf", "np.inf").replace("nan", "np.nan")
    )


def reproducer_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    info = results.environment.backends.get(cell.backend) or BackendInfo(adapter=cell.backend)
    op = results.ops.get(cell.op) or OpInfo(args=[])
    recipe = info.recipes.get(cell.dtype) if cell.op in info.functions else None
    summary = (
        f"{cell.op} {SYMPTOMS[cause]} on {cell.backend} ({cell.dtype}, {cell.device}). Exits with 0 once it is fixed."
    )
    lines = [f'"""{summary}"""', ""]
    if info.flags:
        lines += ["import os", "", *(f"os.environ[{key!r}] = {value!r}" for key, value in info.flags.items()), ""]
    lines += ["import faulthandler", ""] if cause in ("hang", "crash") else []
    lines += [
        "import numpy as np",
        recipe.setup if recipe else "from conformance.backends.direct import adapter_function",
        "",
    ]
    function, arrays = _function_and_arrays(cell, op, info, witness, recipe.array_dtype if recipe else cell.dtype)
    lines += [f"f = {function if recipe else _through_adapter(cell, info)}", "args = [", *arrays, "]"]
    call = (recipe.call if recipe else "got = f(*args)").splitlines()
    if cause == "hang":
        lines += ["", "", "def run(args):", *_indented(call), "    return np.asarray(got)", "", ""]
        lines += ["run([np.ones_like(a) for a in args])  # compile first"]
        lines += [
            f"faulthandler.dump_traceback_later({float(results.timeout)!r}, exit=True)  # remove this to see it hang"
        ]
        return "\n".join([*lines, "print(run(args))", ""])
    if cause == "crash" or witness.accepts is None:
        return "\n".join(
            [*lines, *(["faulthandler.enable()"] * (cause == "crash")), *call, "print(np.asarray(got))", ""]
        )
    if "raises" in witness.accepts:
        call = [
            "try:",
            *_indented(call),
            "except Exception as error:",
            "    print('refused, which is acceptable:', error)",
            "    raise SystemExit(0)",
        ]
    return "\n".join([*lines, *call, *_verdict(cell, witness, cause), ""])


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _through_adapter(cell: Cell, info: BackendInfo) -> str:
    return (
        f"adapter_function({info.adapter!r}, {cell.op!r}, {cell.dtype!r}, {cell.device!r}, {cell.attributes or {}!r})"
    )


def _function_and_arrays(
    cell: Cell, op: OpInfo, info: BackendInfo, witness: Witness, dtype: str
) -> tuple[str, list[str]]:
    points = witness.batch or [witness.args]
    length = max(witness.length or (1 if witness.message else info.padding), len(points))
    style = info.orders.get(cell.op) if cell.op in info.functions else None
    names = [name if name.isidentifier() else "x" for name in op.args] or [f"x{i}" for i in range(len(witness.args))]
    arrays, parameters, arguments = [], [], []
    for name, column in zip(names, map(list, zip(*points, strict=True)), strict=True):
        is_order = name in op.integers and style is not None
        is_whole = is_order and all(float(value).is_integer() and abs(float(value)) < 2**31 for value in column)
        if is_order and style == "scalar":
            arguments.append(str(int(float(column[0]))) if is_whole else literal(column[0]))
            continue
        values = literal(column) if length == len(points) else f"{literal(column)} * {-(-length // len(points))}"
        trim = f"[:{length}]" if length % len(points) else ""
        arrays.append(f"    np.array({values}, {'int32' if is_whole else dtype!r}){trim},  # {name}")
        parameters.append(name)
        arguments.append(name)
    keywords = [f"**{cell.attributes!r}"] if cell.attributes else []
    source = info.functions.get(cell.op, "")
    if arguments == parameters and not keywords:
        return source, arrays
    source = source if re.fullmatch(r"[\w.]+", source) else f"({source})"
    return f"lambda {', '.join(parameters)}: {source}({', '.join(arguments + keywords)})", arrays


def _verdict(cell: Cell, witness: Witness, cause: Cause) -> list[str]:
    answers = [repr(float(answer)) for answer in witness.accepts or [] if answer != "raises"]
    tests = [f"repr(got) in {answers!r}"]
    if witness.within:
        low, high = witness.within
        is_inside = all(float(low) <= float(answer) <= float(high) for answer in answers)
        tests = [f"{literal(low)} <= got <= {literal(high)}", *([] if is_inside else tests)]
    row = witness.batch.index(witness.args) if witness.batch else 0
    if witness.output is None:
        pick = f"np.asarray(got)[{row}]"
    else:
        pick = f"(np.stack(got, -1) if isinstance(got, tuple) else np.asarray(got))[{row}].ravel()[{witness.output}]"
    return [
        f"got = float({pick})",
        "",
        f"print({call_text(cell, witness)!r})",
        "print('got ', got)",
        f"print('true', {witness.want!r})",
        f"ok = {' or '.join(tests)}  # {_comment(cell.limit or '')}",
        f"raise SystemExit(0 if ok else {f'FAIL: {cause}'!r})",
    ]


def _comment(text: str) -> str:
    return re.sub(r"[^\w ,.+×-]", " ", text)


def issue_text(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    environment, fault = results.environment, cell.faults[cause]
    info = environment.backends.get(cell.backend) or BackendInfo(adapter=cell.backend)
    function = info.functions.get(cell.op, "")
    name = function if re.fullmatch(r"[\w.]+", function) else cell.op
    facts = [
        f"Call: {input_text(cell, witness)}",
        f"Result: {witness.message or witness.got}",
        f"True value: {witness.want}",
    ]
    if not witness.message:
        facts.append(f"Error: {ulp_text(witness.ulp)} ULP, against a limit of {cell.limit}")
        facts.append(
            f"Extent: {fault.count} of {cell.points} points of this kind fail, by up to {ulp_text(fault.max_ulp)} ULP"
        )
    setting = [
        ", ".join(f"{package} {version}" for package, version in info.versions.items()),
        f"Python {environment.python}, {environment.system}, {environment.cpu} ({environment.instruction_set})",
        f"Mode: {info.adapter}; device: {info.device or cell.device}",
    ]
    script = reproducer_script(results, cell, cause, witness)
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", script)), default=0))
    return "\n".join([
        f"# {escaped(name)} {SYMPTOMS[cause]} ({cell.dtype}, {cell.device}, {escaped(info.adapter)})",
        "",
        *(f"- {escaped(fact)}" for fact in facts),
        "",
        "The true value is that of the exact input. Its digits are proved with Arb's ball arithmetic.",
        "",
        "## To reproduce",
        "",
        f"{fence}python\n{script}{fence}",
        "",
        "## Environment",
        "",
        *(f"- {escaped(line)}" for line in setting if line),
        "",
    ])  # fmt: skip
