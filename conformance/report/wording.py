"""Phrases that several reports share."""

import re
import shlex
from itertools import pairwise

from conformance.dtypes.numbers import ulp_text
from conformance.results.fields import point_text
from conformance.results.records import CAUSES, Cell, Fault, Results, Witness
from conformance.results.summary import GRADE_MARKS, GRADE_WORDS, Standing

LEGEND = "   ".join(f"{GRADE_MARKS[grade]} {words}" for grade, words in GRADE_WORDS.items()) + "   ! new"
MAX_ELEMENTS = 6
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Control characters would steer a terminal, and XML forbids them."""
    return _UNPRINTABLE.sub("\ufffd", text)


def standing_text(standing: Standing) -> str:
    error = "" if standing.max_ulp is None else f" {ulp_text(standing.max_ulp)}"
    return f"{GRADE_MARKS[standing.grade]}{error}{' !' if standing.has_news else ''}"


def call_text(cell: Cell, witness: Witness) -> str:
    attributes = "".join(f", {name}={value}" for name, value in (cell.attributes or {}).items())
    output = "" if witness.output is None else f"[{witness.output}]"
    shown = [
        arg if isinstance(arg, str) or len(arg) <= MAX_ELEMENTS else [*arg[:MAX_ELEMENTS], f"… {len(arg)} in all"]
        for arg in witness.args
    ]
    call = f"{cell.op}({point_text(shown)}{attributes}){output}" if witness.args else cell.op
    if not (how := cell.derivative):
        return call
    return f"{how.incoming} × {''.join(f'd/d{name} ' for name in how.args)}{call}"


def input_text(cell: Cell, witness: Witness) -> str:
    length = witness.length or len(witness.batch or ())
    return call_text(cell, witness) + (f" in a batch of {length}" if length > 1 else "")


def witness_text(cell: Cell, witness: Witness) -> str:
    if witness.got in CAUSES or witness.ulp is None or not witness.args:
        return f"{input_text(cell, witness)}: {witness.message}"
    remark = f"; {witness.message}" if witness.message else ""
    remark += f"; limit {witness.limit}" if witness.limit and witness.limit != cell.limit else ""
    return f"{input_text(cell, witness)} = {witness.got}, true {witness.want} ({ulp_text(witness.ulp)} ULP){remark}"


def run_options(results: Results, *names: str) -> list[str]:
    """These options of the run's own command, with their values, for a command that follows it."""
    try:
        typed = shlex.split(results.environment.commands[0])
    except (IndexError, ValueError):
        return []
    words = [part for word in typed for part in (word.split("=", 1) if word.startswith("--") else [word])]
    pairs = ((option.replace("--conformance-", "--"), value) for option, value in pairwise(words))
    return [word for pair in pairs if pair[0] in names for word in pair]


def repro_command(cell: Cell, results: Results | None = None) -> str:
    folder = run_options(results, "--out")[1:2] if results and len(results.environment.commands) == 1 else []
    options = run_options(results, "--specs", "--env") if results else []
    return shlex.join(["conformance", "repro", *folder, str(cell.id), *options])


def owner_text(fault: Fault) -> str:
    return f"; {fault.inherited_from} fails there too, so report it to that project" * bool(fault.inherited_from)


def failure_text(cell: Cell, *, reproducible: bool = True) -> str:
    """Everything about a failing cell: input, result, truth, error and limit."""
    lines = [f"{cell.id}: {cell.reason}" if cell.reason else str(cell.id)]
    for cause, fault in cell.faults.items():
        witness = fault.witness
        extent = "at the baseline's witness" if fault.replayed else f"at {fault.count} of {cell.points} points"
        extent += owner_text(fault)
        if witness.ulp is None or not witness.args:
            lines += [f"{cause} {extent}", f"  {witness.message}"]
            continue
        lines += [
            f"{cause} {extent}",
            f"  input   {input_text(cell, witness)}",
            f"  result  {witness.got}" + (f" ({witness.message})" if witness.message else ""),
            f"  truth   {witness.want}",
            f"  error   {ulp_text(witness.ulp)} ULP",
            f"  limit   {witness.limit or cell.limit}",
        ]
    if cell.not_run:
        lines.append(f"{cell.not_run} points were not run")
    lines += cell.notes or []
    if cell.faults and reproducible:
        lines.append(f"reproduce: {repro_command(cell)}")
    return printable("\n".join(lines))


def remarks(results: Results) -> list[str]:
    """What the matrix does not show."""
    notes = [] if results.complete else ["This run is incomplete: it holds only the cells that had finished."]
    if results.resumed:
        notes.append(f"This sweep was resumed: {results.resumed:,} points were judged before it was interrupted.")
    flushing = sorted({cell.backend for cell in results.cells if cell.flushed})
    for field, words in (
        ("flushed", f"are off only because subnormals are flushed, as declared by {', '.join(flushing)}"),
        ("not_run", "were not run, after a hang or a crash or for their cost"),
        ("unsettled", "could not be settled by the oracle"),
        ("unjudged", "have no defined answer, are skipped, or lie beyond the domain of the oracle or the backend"),
    ):
        if count := sum(getattr(cell, field) for cell in results.cells if cell.check != "shapes"):
            notes.append(f"{count:,} points {words}.")
    return notes
