"""Phrases that several reports share."""

import math
import re
import shlex
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from conformance.dtypes.numbers import ulp_text
from conformance.results.faults import CAUSES, LETHAL, SEVERITIES, Witness
from conformance.results.fields import point_text
from conformance.results.findings.sightings import Sighting, gravest_first
from conformance.results.records import Cell, Results
from conformance.results.sites import number_in
from conformance.results.summary import GRADE_MARKS, GRADE_WORDS, Standing

LEGEND = "   ".join(f"{GRADE_MARKS[grade]} {words}" for grade, words in GRADE_WORDS.items()) + "   ! new"
FIGURES = (
    "A figure is of the gravest fault, or else of the result with the least room: error/limit in ULP, or × the limit. "
    "∂ is a derivative."
)
MAX_ELEMENTS = 6
MAX_SITES = 6
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Control characters would steer a terminal, and XML forbids them."""
    return _UNPRINTABLE.sub("\ufffd", text)


def standing_text(standing: Standing) -> str:
    words = GRADE_MARKS[standing.grade], standing.figure, short_dtype(standing.dtype), "!" * standing.has_news
    return " ".join(filter(None, words))


def short_dtype(name: str) -> str:
    return name.replace("float", "f")


def error_text(cell: Cell, witness: Witness) -> str:
    """In the terms of its limit."""
    got, want = number_in(witness.got), number_in(witness.want)
    if not (witness.limit or cell.limit or "").startswith("rtol") or cell.agreement or not math.isfinite(got - want):
        return f"{ulp_text(witness.ulp)} ULP"
    gap = abs(Decimal(got) - Decimal(witness.want))
    return (
        f"relative error {float(gap / abs(Decimal(witness.want))):.2g}, " * bool(want)
        + f"absolute error {float(gap):.2g}"
    )


def range_text(cell: Cell, witness: Witness) -> str:
    """The limit of a whole array says nothing by itself of one output."""
    if not cell.array or not witness.within:
        return ""
    low, high = witness.within
    return f", which allows {f'only {high}' if float(low) == float(high) else f'{low} to {high}'} here"


def largest_errors(cells: Sequence[Cell]) -> str:
    """Each cell counts in the terms of its limit."""
    in_ulp = [cell.max_ulp for cell in cells if cell.max_relative is None]
    parts = [f"{ulp_text(max(in_ulp))} ULP"] if in_ulp else []
    if len(in_ulp) < len(cells):
        relative, absolute = (
            max(getattr(cell, name) or 0 for cell in cells) for name in ("max_relative", "max_absolute")
        )
        parts.append(f"{relative:.2g} relative and {absolute:.2g} absolute error")
    return ", and under rtol or atol ".join(parts)


def call_text(cell: Cell, witness: Witness) -> str:
    if witness.call:
        return witness.call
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
    if witness.got in CAUSES or witness.ulp is None or not witness.has_input:
        return f"{input_text(cell, witness)}: {witness.message}"
    remark = f"; {witness.message}" if witness.message else ""
    remark += f"; limit {witness.limit}" if witness.limit and witness.limit != cell.limit else ""
    return f"{input_text(cell, witness)} = {witness.got}, true {witness.want} ({error_text(cell, witness)}){remark}"


def run_options(results: Results, *names: str) -> list[str]:
    """These options of the run's own command, with their values, for a command that follows it."""
    try:
        typed = shlex.split(results.environment.commands[0])
    except (IndexError, ValueError):
        return []
    words = [part for word in typed for part in (word.split("=", 1) if word.startswith("--") else [word])]
    pairs = ((option.replace("--conformance-", "--"), value) for option, value in pairwise(words))
    return [word for pair in pairs if pair[0] in names for word in pair]


def _run_folder(results: Results | None) -> list[str]:
    return run_options(results, "--out")[1:2] if results and len(results.environment.commands) == 1 else []


def findings_command(results: Results) -> str:
    return shlex.join(["conformance", "findings", *_run_folder(results)])


def repro_command(cell: Cell, results: Results | None = None) -> str:
    options = run_options(results, "--specs", "--env") if results else []
    return shlex.join(["conformance", "repro", *_run_folder(results), str(cell.id), *options])


def extent_text(sighting: Sighting) -> str:
    """A sampler's count is a score for baselines, and would mislead."""
    cell = sighting.cell
    if sighting.fault.replayed:
        return "at the baseline's witness"
    if cell.check == "distribution":
        return f"in {cell.points:,} draws"
    unit = "points" if cell.has_single_points else "calls"
    behind = f", with {cell.not_run} not run behind it" * bool(cell.not_run and sighting.cause in LETHAL)
    return f"at {sighting.site.count} of {cell.points} {unit}{behind}"


def blame_text(sighting: Sighting) -> str:
    owner = sighting.site.inherited_from
    return f"; {owner} fails there too, so report it to that project" * bool(owner)


def failure_text(cell: Cell, *, reproducible: bool = True) -> str:
    """Everything about what is new in a failing cell: input, result, truth, error and limit."""
    lines, sightings = [f"{cell.id}: {cell.reason}" if cell.reason else str(cell.id)], gravest_first(cell)
    shown = [each for each in sightings if each.is_new] or sightings
    for each in shown[:MAX_SITES]:
        witness = each.witness
        lines.append(f"{each.cause} {extent_text(each)} ({each.severity}){blame_text(each)}")
        if witness.ulp is None or not witness.has_input:
            lines.append(f"  {witness.call}: {witness.message}" if witness.call else f"  {witness.message}")
            continue
        lines += [
            f"  input   {input_text(cell, witness)}",
            f"  result  {witness.got}" + (f" ({witness.message})" if witness.message else ""),
            f"  truth   {witness.want}",
            f"  error   {error_text(cell, witness)}",
            f"  limit   {witness.limit or cell.limit}" + range_text(cell, witness),
        ]
    if rest := shown[MAX_SITES:]:
        lines.append(f"and {', '.join(dict.fromkeys(each.cause for each in rest))} at {len(rest)} more places")
    if known := [each.cause for each in sightings if each not in shown]:
        lines.append(f"known from the baseline: {', '.join(dict.fromkeys(known))}")
    if cell.not_run:
        lines.append(f"{cell.not_run} points were not run")
    lines += cell.notes or []
    if cell.faults and reproducible:
        lines.append(f"reproduce: {repro_command(cell)}")
    return printable("\n".join(lines))


def remarks(results: Results) -> list[str]:
    """What the matrix does not show."""
    notes = [] if results.complete else ["This run is incomplete: it holds only the cells that had finished."]
    if results.fail_on != SEVERITIES[0]:
        notes.append(
            f"Only new faults that are {results.fail_on}{' or critical' * (results.fail_on == 'major')} fail this run."
        )
    if results.resumed:
        notes.append(f"This sweep was resumed: {results.resumed:,} points were judged before it was interrupted.")
    flushing = sorted({cell.backend for cell in results.cells if cell.flushed})
    for field, words in (
        ("flushed", f"are off only because subnormals are flushed, as declared by {', '.join(flushing)}"),
        ("not_run", "were not run, after a hang or a crash or for their cost"),
        ("unsettled", "could not be settled by the oracle"),
        ("unjudged", "have no defined answer, are skipped, or lie beyond the domain of the oracle or the backend"),
    ):
        if count := sum(getattr(cell, field) for cell in results.cells if cell.check != "shapes" and not cell.array):
            notes.append(f"{count:,} points {words}.")
    return notes
