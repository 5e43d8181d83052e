"""Baseline files: what one backend is known to get wrong on one device, by op and cause."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import yaml
from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from conformance.documents import Model, read_yaml, validate
from conformance.dtypes.numbers import exact_text, parse_number
from conformance.dtypes.spelling import dtype_name
from conformance.errors import UsageError, suggest
from conformance.results.fields import Point
from conformance.results.records import CAUSES, Cause, CellId
from conformance.spec.fields import Device, Name, checked_name, listed

FORMAT = "1"
HEADER = """\
# Known faults, written by `conformance baseline`. Add a `note:` or a `link:` beside `seen:`; updates keep them.
# Each cell gives its failing points of all points, its largest error in ULP, and an input that fails.
"""


class Share(NamedTuple):
    failing: int
    points: int


def _share(value: Any) -> Share:
    if isinstance(value, Share):
        return value
    match = re.fullmatch(r"\s*(\d{1,12})\s*/\s*(\d{1,12})\s*", str(value))
    if not match or not int(match[1]) <= int(match[2]) > 0:
        raise UsageError(f"'{value}' is not a share. Write failing points over all points, such as 12/2048")
    return Share(int(match[1]), int(match[2]))


def _float(value: Any) -> float:
    if isinstance(number := parse_number(value), str):
        raise UsageError(f"write '{value}' as a number")
    return number


def _ceiling(value: Any) -> float:
    if not (number := _float(value)) >= 0:
        raise UsageError(f"'{value}' is not an error in ULP")
    return number


def _point(value: Any) -> Point:
    return [
        [exact_text(_float(x)) for x in arg] if isinstance(arg, list) else exact_text(_float(arg))
        for arg in listed(value)
    ]


def _cell_key(key: str) -> str:
    if len(parts := key.split("/")) != 3:
        raise UsageError(f"'{key}' is not a cell. Write dtype/check/name, such as float32/values/small")
    return "/".join([dtype_name(parts[0]), checked_name(parts[1].lower()), checked_name(parts[2])])


def _cause(name: Any) -> str:
    if str(name).lower() not in CAUSES:
        raise UsageError(f"unknown cause '{name}'. {suggest(str(name), CAUSES)}")
    return str(name).lower()


class KnownFault(Model):
    failing: Annotated[Share, PlainValidator(_share)]
    ulp: Annotated[float, PlainValidator(_ceiling)]
    at: Annotated[Point, PlainValidator(_point)]
    batch: list[Annotated[Point, PlainValidator(_point)]] | None = None
    length: Annotated[int, Field(ge=1, le=1 << 20)] | None = None
    not_run: Annotated[int, Field(ge=0)] = 0
    seed: int = 0


class KnownCause(Model):
    seen: str = ""
    note: str | None = None
    link: str | None = None
    cells: dict[Annotated[str, AfterValidator(_cell_key)], KnownFault]


Known = dict[Cause, KnownFault]
KnownOps = dict[Name, dict[Annotated[Cause, BeforeValidator(_cause)], KnownCause]]


class Baseline(Model):
    format: str = FORMAT
    backend: Name
    device: Device
    instruction_sets: Annotated[tuple[str, ...], BeforeValidator(listed)] = ()
    """Those that it was recorded on. Empty means any."""
    ops: Annotated[KnownOps, BeforeValidator(lambda ops: ops or {})] = {}

    @cached_property
    def _by_cell(self) -> dict[tuple[str, str], Known]:
        index: dict[tuple[str, str], Known] = {}
        for op, entries in self.ops.items():
            for cause, entry in entries.items():
                for key, fault in entry.cells.items():
                    index.setdefault((op, key), {})[cause] = fault
        return index

    def known(self, cell: CellId) -> Known:
        return self._by_cell.get((cell.op, cell_key(cell)), {})

    def notes(self, op: str, causes: Sequence[Cause]) -> list[str]:
        entries = [entry for cause, entry in self.ops.get(op, {}).items() if cause in causes]
        return list(dict.fromkeys(text for entry in entries for text in (entry.note, entry.link) if text))

    def cell_ids(self) -> Iterator[CellId]:
        return (CellId(op, self.backend, self.device, *key.split("/")) for op, key in self._by_cell)


def cell_key(cell: CellId) -> str:
    return f"{cell.dtype}/{cell.check}/{cell.name}"


def baseline_file(folder: Path, backend: str, device: str) -> Path:
    other = folder / f"{backend}.{device}.yml"
    return other if other.exists() else other.with_suffix(".yaml")


def read_baseline(path: Path, ops: Sequence[str] | None = None) -> Baseline:
    """With `ops`, the entries of other ops are left out."""
    table = read_yaml(path, only=None if ops is None else ("ops", ops))
    if table.get("format", FORMAT) != FORMAT:
        raise UsageError(f"{path}: baseline format '{table['format']}' is unknown. This version reads {FORMAT}")
    return validate(Baseline, table)


def find_baseline(folders: Sequence[Path], backend: str, device: str, ops: Sequence[str] | None = None) -> Baseline:
    """From the first folder that has one."""
    for folder in folders:
        if (path := baseline_file(folder, backend, device)).exists():
            baseline = read_baseline(path, ops)
            if (baseline.backend, baseline.device) != (backend, device):
                raise UsageError(f"{path}: it says {baseline.backend} on {baseline.device}. Make that match its name")
            return baseline
    return Baseline(backend=backend, device=device)


def baseline_text(baseline: Baseline) -> str:
    lines = [f"format: {FORMAT}", f"backend: {baseline.backend}", f"device: {baseline.device}"]
    lines += [f"instruction_sets: {json.dumps(baseline.instruction_sets)}", "ops:"]
    for op, entries in sorted(baseline.ops.items()):
        lines.append(f"  {op}:")
        for cause in (cause for cause in CAUSES if cause in entries):
            words = entries[cause].model_dump(include={"seen", "note", "link"}, exclude_none=True)
            text = yaml.dump(words, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=104)
            lines += [
                f"    {cause}:",
                *(line and f"      {line}" for line in text.split("\n")[:-1]),
                "      cells:",
            ]
            lines += [f"        {key}: {_fault_text(fault)}" for key, fault in sorted(entries[cause].cells.items())]
    return HEADER + "\n".join(lines) + "\n"


def _fault_text(fault: KnownFault) -> str:
    def flow(value: Any) -> str:
        return value if isinstance(value, str) else f"[{', '.join(map(flow, value))}]"

    fields = {
        "failing": "{}/{}".format(*fault.failing),
        "ulp": f"{fault.ulp:g}",
        "at": flow(fault.at),
        "batch": fault.batch and flow(fault.batch),
        "length": fault.length,
        "not_run": fault.not_run,
        "seed": fault.seed,
    }
    return "{" + ", ".join(f"{key}: {value}" for key, value in fields.items() if value) + "}"
