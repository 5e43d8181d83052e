"""Read a baseline's file, of any released format."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from conformance.documents import Model, Table, problem_at, read_yaml, validate
from conformance.dtypes.spelling import dtype_name
from conformance.errors import UsageError, suggest
from conformance.results.baseline import Baseline, CellKey, Known, KnownFault, Remarks
from conformance.results.faults import CAUSES, Cause
from conformance.results.platforms import ANY, platform_named
from conformance.spec.fields import Device, Name, checked_name, listed

FORMAT = "2"
ON = " on "
"""In a key, the platforms follow this."""
UNKNOWN_DIGEST = "-"
INHERITS = "^"
"""Ends the state of a cell that also has its parent's faults, but for the causes that it lists itself."""
MAX_ANCESTORS = 8
_CELL = re.compile(r"(\w+/\w[\w.+-]*)=(\S+)")
_STATE = re.compile(r"([A-Za-z0-9+/]+|-)(?:@([0-9]{1,6}))?(?:~([0-9]{1,12}))?(?:!([A-Za-z0-9+/]+))?(\^)?")


def _cell_key(text: str) -> str:
    key, on, platforms = " ".join(text.split()).partition(ON)
    if len(parts := key.split("/")) != 3:
        raise UsageError(f"'{key}' is not a cell. Write dtype/check/name, such as float32/values/small")
    names = [dtype_name(parts[0]), checked_name(parts[1].lower()), checked_name(parts[2])]
    return "/".join(names) + on + " ".join(map(checked_name, platforms.lower().split()))


def _cause(name: Any) -> str:
    if str(name).lower() not in CAUSES:
        raise UsageError(f"unknown cause '{name}'. {suggest(str(name), CAUSES)}")
    return str(name).lower()


_OrNone = BeforeValidator(lambda table: table or {})


class _CauseEntry(Remarks):
    cells: Annotated[dict[Annotated[str, AfterValidator(_cell_key)], KnownFault], _OrNone]


class _File(Model):
    format: str = FORMAT
    backend: Name
    device: Device
    parent: Name | None = None
    presumed: Annotated[tuple[Name, ...], BeforeValidator(listed)] = ()
    ops: Annotated[
        dict[Name, Annotated[dict[Annotated[Cause, BeforeValidator(_cause)], _CauseEntry], _OrNone]], _OrNone
    ] = {}
    judged: Annotated[dict[Name, dict[str, str]], _OrNone] = {}


def baseline_file(folder: Path, backend: str, device: str) -> Path:
    other = folder / f"{backend}.{device}.yml"
    return other if other.exists() else other.with_suffix(".yaml")


def find_baseline(
    folder: Path, backend: str, device: str, ops: Sequence[str] | None = None, depth: int = 0
) -> Baseline | None:
    if not (path := baseline_file(folder, backend, device)).exists():
        return None
    baseline = read_baseline(path, ops, depth)
    if (baseline.backend, baseline.device) != (backend, device):
        raise UsageError(f"{path}: it says {baseline.backend} on {baseline.device}. Make that match its name")
    return baseline


def parent_named_in(path: Path) -> str | None:
    return read_yaml(path, only=(("ops", "judged"), ())).get("parent")


def read_baseline(path: Path, ops: Sequence[str] | None = None, depth: int = 0) -> Baseline:
    """With `ops`, the entries of other ops are left out."""
    table = read_yaml(path, only=None if ops is None else (("ops", "judged"), ops))
    if (version := table.get("format", "1")) == "1":
        _migrate_from_1(table)
    elif version != FORMAT:
        raise UsageError(f"{path}: baseline format '{version}' is unknown. This version reads 1 and {FORMAT}")
    file = validate(_File, table)
    cells: dict[CellKey, dict[str, Known]] = defaultdict(dict)
    parent, heirs = _parent_of(file, path, ops, depth), []
    for op, line, text in ((op, *item) for op, lines in file.judged.items() for item in lines.items()):
        try:
            for key, platform, known, inherits in _judged_cells(line, text):
                cells[op, key][platform] = known
                heirs += [(op, key, platform)] * inherits
        except UsageError as error:
            raise UsageError(problem_at(table, ["judged", op, line], str(error))) from None
    judged_on = {key: list(platforms) for key, platforms in cells.items()}
    remarks = dict(parent.remarks) if parent else {}
    for op, key, platform in heirs:
        theirs = parent.cells.get((op, key), {}).get(platform) if parent else None
        if theirs and theirs.digest == cells[op, key][platform].digest:
            cells[op, key][platform] = replace(cells[op, key][platform], faults=theirs.faults)
    for op, cause, entry in ((op, *item) for op, entries in file.ops.items() for item in entries.items()):
        remarks[op, cause] = Remarks.model_construct(seen=entry.seen, note=entry.note, link=entry.link)
        for text, fault in entry.cells.items():
            key, _, named = text.partition(ON)
            for platform in named.split() or judged_on.get((op, key)) or file.presumed or [ANY]:
                known = cells[op, key].get(platform, Known())
                cells[op, key][platform] = replace(known, faults=known.faults | {cause: fault})
    return Baseline(file.backend, file.device, dict(cells), remarks, file.presumed, parent)


def _parent_of(file: _File, path: Path, ops: Sequence[str] | None, depth: int) -> Baseline | None:
    if not file.parent:
        return None
    if depth > MAX_ANCESTORS:
        raise UsageError(f"{path}: its parents lead back to itself. Remove a 'parent' line")
    if not (parent := find_baseline(path.parent, file.parent, file.device, ops, depth + 1)):
        missing = baseline_file(path.parent, file.parent, file.device).name
        raise UsageError(f"{path}: it records only how it differs from {missing}. Put that file beside it")
    return parent


def _migrate_from_1(table: Table) -> None:
    """It named the instruction sets of the whole file, and held every cell that it did not list to pass."""
    named = listed(table.pop("instruction_sets", None) or [])
    table.put("presumed", [platform_named(str(isa)) for isa in named] or [ANY], table.place)


def _judged_cells(line: str, text: str) -> Iterator[tuple[str, str, Known, bool]]:
    """`line` is `DTYPES on PLATFORMS`, and `text` gives each cell a state for each dtype."""
    names, _, platforms = line.partition(ON)
    dtypes = list(map(dtype_name, names.split()))
    for word in text.split():
        cell = _CELL.fullmatch(word)
        states = list(filter(None, map(_STATE.fullmatch, cell[2].split(".")))) if cell else []
        if not cell or len(states) != len(dtypes) or not platforms:
            raise UsageError(f"'{word}' is damaged. Restore the line, or remove it and record the op again")
        for dtype, state in zip(dtypes, states, strict=True):
            digest, revision, refused, slow, inherits = state.groups("")
            known = Known({}, None if digest == UNKNOWN_DIGEST else digest, int(revision or 0), int(refused or 0), slow)
            yield from ((f"{dtype}/{cell[1]}", platform, known, bool(inherits)) for platform in platforms.split())
