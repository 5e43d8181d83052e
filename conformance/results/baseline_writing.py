"""A baseline as the text of its file. What platforms share is written once."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import yaml

from conformance.dtypes.dtype import DTYPES
from conformance.results.baseline import Baseline, Known, KnownFault, Remarks
from conformance.results.baseline_reading import FORMAT, INHERITS, ON, UNKNOWN_DIGEST
from conformance.results.faults import CAUSES, Cause

HEADER = """\
# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, an input that fails, and where they lie.
# `judged` lists every cell that was seen, with a digest of its points and limits for each dtype.
"""
PARENT_REMARK = f"  # a cell that is marked {INHERITS} under `judged` also has the faults that are recorded there"


class Entry(NamedTuple):
    """What the file itself says of a cell."""

    known: Known
    inherits: bool


Cells = Mapping[str, Mapping[str, Entry]]
"""Of one op, by key and then by platform."""


def _entry(known: Known, theirs: Known | None) -> Entry:
    if not theirs or not known.digest or theirs.digest != known.digest or theirs.faults.keys() - known.faults.keys():
        return Entry(known, False)
    own = {cause: fault for cause, fault in known.faults.items() if fault != theirs.faults.get(cause)}
    return Entry(replace(known, faults=own), len(own) < len(known.faults))


def baseline_text(baseline: Baseline) -> str:
    ops: dict[str, dict[str, dict[str, Entry]]] = defaultdict(dict)
    for (op, key), platforms in sorted(baseline.cells.items()):
        theirs = baseline.parent.cells.get((op, key), {}) if baseline.parent else {}
        ops[op][key] = {name: _entry(known, theirs.get(name)) for name, known in sorted(platforms.items())}
    lines = [f"format: {FORMAT}", f"backend: {baseline.backend}", f"device: {baseline.device}"]
    lines += [f"parent: {baseline.parent.backend}{PARENT_REMARK}"] if baseline.parent else []
    lines += [f"presumed: {_flow(baseline.presumed)}"] if baseline.presumed else []
    faults = {op: [line for cause in CAUSES for line in _cause_lines(baseline, op, cause, ops[op])] for op in ops}
    judged = {op: list(_judged_lines(cells, baseline.presumed)) for op, cells in ops.items()}
    for heading, section in (("ops", faults), ("judged", judged)):
        lines += [f"{heading}:", *(line for op, own in section.items() if own for line in (f"  {op}:", *own))]
    return HEADER + "\n".join(lines) + "\n"


def _cause_lines(baseline: Baseline, op: str, cause: Cause, cells: Cells) -> list[str]:
    entries = []
    for key, platforms in cells.items():
        sharing = defaultdict(list)
        for platform, (known, _) in platforms.items():
            if cause in known.faults:
                sharing[_fault_text(known.faults[cause])].append(platform)
        for text, names in sharing.items():
            entries.append(f"        {key}{'' if len(names) == len(platforms) else ON + ' '.join(names)}: {text}")
    if not entries and not _has_own_notes(baseline, op, cause):
        return []
    words = baseline.remarks.get((op, cause), Remarks()).model_dump(exclude_none=True)
    text = yaml.dump(words, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=104)
    return [f"    {cause}:", *(line and f"      {line}" for line in text.split("\n")[:-1]), "      cells:", *entries]


def _has_own_notes(baseline: Baseline, op: str, cause: Cause) -> bool:
    """On faults that are all the parent's."""
    if not baseline.parent or baseline.notes(op, [cause]) in ([], baseline.parent.notes(op, [cause])):
        return False
    return any(cause in known.faults for key, own in baseline.cells.items() if key[0] == op for known in own.values())


def _fault_text(fault: KnownFault) -> str:
    fields = dict(fault) | {"failing": "{}/{}".format(*fault.failing), "ulp": f"{fault.ulp:g}", "at": _flow(fault.at)}
    fields["case"] = fault.case and json.dumps(fault.case)
    return "{" + ", ".join(f"{key}: {_flow(value)}" for key, value in fields.items() if value) + "}"


def _flow(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    return "'null'" if value == "null" else str(value)


def _judged_lines(cells: Cells, presumed: tuple[str, ...]) -> Iterator[str]:
    states: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    """By cell and platforms, then by dtype."""
    for key, platforms in cells.items():
        dtype, _, name = key.partition("/")
        sharing = defaultdict(list)
        for platform, (known, inherits) in platforms.items():
            sharing[_state(known) + INHERITS * inherits].append(platform)
        if sharing != {UNKNOWN_DIGEST: sorted(presumed)}:
            for state, names in sharing.items():
                states[name, " ".join(names)][dtype] = state
    lines = defaultdict(list)
    for (name, on), by_dtype in sorted(states.items()):
        dtypes = [dtype for dtype in DTYPES if dtype in by_dtype]
        lines[f"{' '.join(dtypes)}{ON}{on}"].append(f"{name}={'.'.join(map(by_dtype.__getitem__, dtypes))}")
    return (f"    {line}: {' '.join(words)}" for line, words in sorted(lines.items()))


def _state(known: Known) -> str:
    revision, refused = f"@{known.revision}" * bool(known.revision), f"~{known.refused}" * bool(known.refused)
    return f"{known.digest or UNKNOWN_DIGEST}{revision}{refused}{known.slow and f'!{known.slow}'}"
