"""One script for each op, holding its cells. A page opened from disk may load scripts, but may not fetch."""

import base64
import json
import zlib
from collections import defaultdict
from typing import Any

from conformance.report.reproducers.script import reproducer_script
from conformance.report.reproducers.symptoms import SYMPTOMS
from conformance.report.searches import search_lines
from conformance.results.records import Cell, OpInfo, Results
from conformance.results.summary import Finding, standing

_FOR_THE_GATE: Any = {"left_out": True, "deadly": True, "digest": True, "faults": {"__all__": {"where", "gross"}}}


def op_scripts(results: Results, found: list[Finding]) -> dict[str, str]:
    cells: dict[str, list[Cell]] = defaultdict(list)
    findings: dict[str, list[Finding]] = defaultdict(list)
    for cell in results.cells:
        cells[cell.op].append(cell)
    for finding in found:
        findings[finding.cell.op].append(finding)
    return {f"ops/{op}.js": _script(results, op, own, findings[op]) for op, own in cells.items()}


def _script(results: Results, op: str, cells: list[Cell], findings: list[Finding]) -> str:
    # Backends share inputs and true values, so this order puts repeats within the compressor's reach.
    cells = sorted(cells, key=lambda cell: (cell.dtype, cell.check, cell.name, cell.device, cell.backend))
    places = {id(cell): place for place, cell in enumerate(cells)}
    by_backend: dict[str, list[Cell]] = defaultdict(list)
    for cell in cells:
        by_backend[cell.backend].append(cell)
    head = {
        "info": (results.ops.get(op) or OpInfo(args=[])).model_dump(),
        "grades": {backend: standing(own).grade for backend, own in by_backend.items()},
        "searches": ["\n".join(search_lines(cell)) for cell in cells if cell.search],
        "findings": [_finding(results, finding, places) for finding in findings],
    }
    records = ",".join(cell.model_dump_json(exclude_none=True, exclude=_FOR_THE_GATE) for cell in cells)
    packed = zlib.compress(f"[{json.dumps(head)},[{records}]]".encode())
    return f'receiveOp("{base64.b64encode(packed).decode()}");\n'


def _finding(results: Results, finding: Finding, places: dict[int, int]) -> dict[str, Any]:
    try:
        script = reproducer_script(results, finding.cell, finding.cause, finding.witness)
    except (LookupError, ValueError):  # a witness that lacks what a script needs must not cost the run its reports
        script = None
    return {
        "cause": finding.cause,
        "symptom": SYMPTOMS[finding.cause],
        "cell": places[id(finding.cell)],
        "cells": [places[id(cell)] for cell in finding.cells],
        "script": script,
    }
