"""A finding in one plain sentence: what goes wrong, where, and who gets it right."""

import math
import sys
from collections.abc import Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from functools import reduce

import numpy as np

from conformance.dtypes.numbers import ulp_text
from conformance.results.details import ArrayDetails, ShapeDetails
from conformance.results.faults import LETHAL
from conformance.results.fields import Interval
from conformance.results.findings.grouping import SOLID
from conformance.results.findings.sightings import Sighting
from conformance.results.findings.symptoms import SYMPTOMS
from conformance.results.sites import hull, number_in, touch

DIGITS, MOST_DIGITS = 3, 17
MOST_ELEMENTS = 4


def title_of(
    lead: Sighting,
    group: Sequence[Sighting],
    names: Sequence[str],
    peers: Sequence[str],
    *,
    is_one_mode: bool,
    reason: str | None = None,
) -> str:
    """`names` are those of the op's arguments. A fault `is_one_mode`'s if another of its project is among the peers."""
    sentence = " ".join(filter(None, [_subject(lead, names), _symptom(lead, group), _place(lead, group, names)]))
    sentence += "".join(f", {name} = {value}" for name, value in (lead.cell.attributes or {}).items())
    sentence += "" if lead.cell.check == "calls" else f" in {lead.cell.dtype}"
    sentence += f" on {lead.cell.backend}" * is_one_mode + f": {reason}" * bool(reason)
    return sentence + (f"; {listed(peers)} get{'s' * (len(peers) == 1)} it right" if peers else "")


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _subject(lead: Sighting, names: Sequence[str]) -> str:
    if not (how := lead.cell.derivative):
        return lead.cell.op
    kind = (
        "second derivative" if len(how.args) > 1 else "forward-mode derivative" if how.mode == "forward" else "gradient"
    )
    return f"the {kind} of {lead.cell.op}" + f" in {how.args[0]}" * (len(names) > 1)


def _symptom(lead: Sighting, group: Sequence[Sighting]) -> str:
    cause, witness, verb = lead.cause, lead.witness, "is" if lead.cell.derivative else "returns"
    incoming = lead.cell.derivative.incoming if lead.cell.derivative else 1
    got, want = (number_in(text) / incoming for text in (witness.got, witness.want))
    want = want if cause == "sign-of-zero" else want + 0.0
    match cause:
        case "inaccurate" if lead.cell.array and lead.site.allowed:
            if not want or (lead.site.harm == "gross" and abs(got - want) > abs(want) / 2):
                return f"{verb} {_short(got)} instead of {_short(want)}"
            gap = abs(got / want - 1)
            share = f"{_short(100 * gap, 2)}%" if gap > 1e-3 else f"a relative {_short(gap, 2)}"
            return f"is off by {share}, which is {ulp_text((witness.ulp or 0) / lead.site.allowed)} times the limit,"
        case "spurious-nan":
            return f"{verb} NaN" + f" instead of {_short(want)}" * (not _is_number(want))
        case "spurious-inf" | "spurious-zero":
            return f"{verb} {_short(got) if got else 0}"
        case "missing-nan":
            return f"{verb} {'a number' if _is_number(got) else _short(got)} instead of NaN"
        case "sign-of-zero":
            return f"{verb} {_short(got)} instead of {_short(want)}"
        case "wrong-value" if _quotes_one_result(lead) or lead.cell.array or _is_a_point(_extent(lead, group)[0]):
            return f"{verb} {_short(got)} instead of {_short(want)}"
        case "wrong-value" if abs(got / want - 1) < 0.5:
            return f"is off by up to {_short(100 * abs(got / want - 1), 2)}%"
        case "wrong-value":
            return (
                "has the wrong sign" if got * want < 0 and abs(got + want) < abs(want) / 8 else "has no correct digit"
            )
        case "inaccurate" if lead.site.harm == "gross" and _is_number(want) and got != want:
            digits = max(1, math.floor(-math.log10(abs(got / want - 1) or 1)))
            return f"has {'only' if lead.site.count == 1 else 'as few as'} {digits} correct digit{'s' * (digits > 1)}"
        case "inaccurate":
            return f"is off by up to {ulp_text(witness.ulp)} ULP"
        case "disagrees" if lead.cell.agreement:
            return f"differs between {lead.cell.backend} and {lead.cell.agreement.peer}"
    return SYMPTOMS[cause]


def _quotes_one_result(lead: Sighting) -> bool:
    """No relative error describes it, and its numbers need not hold over a range."""
    got, want = number_in(lead.witness.got), number_in(lead.witness.want)
    return lead.cause == "wrong-value" and not (_is_number(want) and math.isfinite(got))


def _is_a_point(spans: Sequence[Interval]) -> bool:
    return all(low == high for low, high in spans)


def _is_number(value: float) -> bool:
    return math.isfinite(value) and value != 0


def _place(lead: Sighting, group: Sequence[Sighting], names: Sequence[str]) -> str:
    cell, args = lead.cell, lead.witness.args
    if isinstance(details := lead.witness.details, ShapeDetails):
        forms = (str(tuple(each.shape)) + f" {each.layout}" * (each.layout != "contiguous") for each in details.arrays)
        return f"for shapes such as {' with '.join(forms)}"
    if isinstance(details, ArrayDetails):
        fused = ", when fused with a transpose and a sum," * bool(details.fused)
        return f"for shape {details.case}" + f" and {details.values}" * bool(details.values) + fused
    if cell.check == "distribution":
        return f"in the case “{cell.name}”"
    if not args:
        return ""
    names = names if len(names) == len(args) else [f"argument {place + 1}" for place in range(len(args))]
    texts = list(map(_argument, args))
    if len(set(texts)) < len(set(map(str, args))):  # arguments that differ must not read as equal
        texts = [_plain(float(arg)) if isinstance(arg, str) else _argument(arg) for arg in args]
    point = ", ".join(f"{name} = {text}" for name, text in zip(names, texts, strict=True))
    if lead.cause in LETHAL or cell.agreement or not lead.fault.sites or any(isinstance(arg, list) for arg in args):
        return f"at inputs such as {point}"
    spans, is_solid = _extent(lead, group)
    is_scattered = len(spans) > 1 and not is_solid
    if _is_a_point(spans) or lead.site.zone in ("nan", "inf") or is_scattered or _quotes_one_result(lead):
        return f"at {'inputs such as ' * (not _is_a_point(spans))}{point}"
    ranges = ", ".join(f"{name} {span_text(span)}" for name, span in zip(names, spans, strict=True))
    return f"for {ranges}" if is_solid else f"for some {ranges}"


def _extent(lead: Sighting, group: Sequence[Sighting]) -> tuple[list[Interval], bool]:
    """The lead's spans, with those beside them where the same goes wrong, and whether most points there fail."""

    def likeness(each: Sighting) -> tuple[object, ...]:
        is_finite = each.site.zone not in ("nan", "inf")
        return each.cell.backend, each.cell.dtype, each.cell.derivative, each.cause, each.site.harm, is_finite

    sites = [
        each.site for each in group if likeness(each) == likeness(lead) and touch(each.site.spans, lead.site.spans)
    ]
    sites = sites if len(lead.site.spans) == 1 else [lead.site]
    spans = reduce(hull, (site.spans for site in sites), lead.site.spans)
    return spans, all(site.count >= SOLID * site.among for site in sites)


def span_text(span: Interval) -> str:
    """Rounded outward, to the fewest digits that still show how narrow it is."""
    low, high = map(float, span)
    if low == high:
        return f"= {_short(low)}"
    for digits in range(DIGITS, MOST_DIGITS):
        start, end = (
            float(Context(prec=digits, rounding=way).create_decimal(text))
            for way, text in zip((ROUND_FLOOR, ROUND_CEILING), span, strict=True)
        )
        start, end = max(start, min(low, -sys.float_info.max)), min(end, max(high, sys.float_info.max))
        if end / 2 - start / 2 <= high - low:
            break
    return f"between {_plain(start)} and {_plain(end)}".replace("1.7976931348623157e308", "1.8e308")


def _argument(arg: str | list[str]) -> str:
    if isinstance(arg, str):
        return _short(float(arg), 7)
    return f"[{', '.join([_short(float(x)) for x in arg[:MOST_ELEMENTS]] + ['…'] * (len(arg) > MOST_ELEMENTS))}]"


def _short(value: float, digits: int = DIGITS) -> str:
    """A number beside a whole one keeps the digits that tell them apart."""
    short = float(f"{value:.{digits}g}")
    is_blurred = digits > DIGITS and short != value and abs(value) < 1e6 and short.is_integer()
    return _plain(value if is_blurred or math.isinf(short) else short)


def _plain(value: float) -> str:
    if math.isfinite(value) and value and not 1e-4 <= abs(value) < 1e6:
        return np.format_float_scientific(value, trim="-", exp_digits=1).replace("+", "")
    return repr(value).removesuffix(".0").replace("nan", "NaN")
