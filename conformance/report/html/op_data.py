"""One script for each op, holding its cells. A page opened from disk may load scripts, but may not fetch."""

import base64
import json
import zlib
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from conformance.report.reproducers.script import reproducer_script
from conformance.report.searches import search_lines
from conformance.report.wording import extent_text
from conformance.results.findings.ranking import Finding
from conformance.results.findings.sightings import Sighting
from conformance.results.records import Cell, OpInfo, Results
from conformance.results.summary import standing

_UNSHOWN: Any = {
    **dict.fromkeys(["left_out", "deadly", "digest", "closest"], True),
    "faults": {"__all__": {"where", "gross", "sites"}},
}
_SHOWN_OF_A_WITNESS = {"args", "call", "got", "want", "ulp", "output", "length", "message", "limit"}


def op_scripts(results: Results, findings: Sequence[Finding]) -> dict[str, str]:
    cells: dict[str, list[Cell]] = defaultdict(list)
    found: dict[str, list[Finding]] = defaultdict(list)
    for cell in results.cells:
        cells[cell.op].append(cell)
    for finding in findings:
        found[finding.op].append(finding)
    return {f"ops/{op}.js": _script(results, op, own, found[op]) for op, own in cells.items()}


def _script(results: Results, op: str, cells: list[Cell], findings: list[Finding]) -> str:
    # Backends share inputs and true values, so this order puts repeats within the compressor's reach.
    cells = sorted(cells, key=lambda cell: (cell.dtype, cell.check, cell.name, cell.device, cell.backend))
    places = {id(cell): place for place, cell in enumerate(cells)}
    slices: dict[str, list[Cell]] = defaultdict(list)
    for cell in cells:
        slices[f"{cell.backend}/{cell.device}/{cell.dtype}"].append(cell)
    head = {
        "info": (results.ops.get(op) or OpInfo(args=[])).model_dump(),
        "grades": {name: standing(own).grade for name, own in slices.items()},
        "searches": ["\n".join(search_lines(cell)) for cell in cells if cell.search],
        "findings": [_finding(results, finding, places) for finding in findings],
    }
    records = ",".join(cell.model_dump_json(exclude_none=True, exclude=_UNSHOWN) for cell in cells)
    packed = zlib.compress(f"[{json.dumps(head, separators=(',', ':'))},[{records}]]".encode())
    return f'receiveOp("{base64.b64encode(packed).decode()}");\n'


def _finding(results: Results, finding: Finding, places: dict[int, int]) -> dict[str, Any]:
    try:
        script = reproducer_script(results, finding.lead.cell, finding.lead.cause, finding.witness)
    except (LookupError, ValueError):  # a witness that lacks what a script needs must not cost the run its reports
        script = None
    shown = {name: getattr(finding, name) for name in ("severity", "owner", "backends", "new", "title", "dtypes")}
    return shown | {"script": script, "sightings": [_sighting(each, places) for each in finding.sightings]}


def _sighting(each: Sighting, places: dict[int, int]) -> dict[str, Any]:
    witness = each.site.witness
    return {
        "cell": places[id(each.cell)],
        "cause": each.cause,
        "severity": each.severity,
        "extent": extent_text(each),
        "witness": witness and witness.model_dump(mode="json", include=_SHOWN_OF_A_WITNESS, exclude_none=True),
    }
