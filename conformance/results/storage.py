"""Read and write `results.json`."""

import json
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from conformance.errors import UsageError
from conformance.results.findings.ranking import Finding, findings_of
from conformance.results.records import FORMAT, Results

FILE_NAME = "results.json"


def findings_json(findings: Sequence[Finding]) -> str:
    return "[\n" + ",\n".join(json.dumps(each.as_json()) for each in findings) + "\n]"


def results_json(results: Results, findings: Sequence[Finding] | None = None) -> str:
    """One cell or finding on each line, so that grep and diff work on it. Findings are never read back."""
    listed = findings_json(findings_of(results) if findings is None else findings)
    head = results.model_dump_json(exclude={"cells"}, indent=1).removesuffix("\n}")
    cells = ",\n".join(cell.model_dump_json(exclude_none=True) for cell in results.cells)
    return f'{head},\n "findings": {listed},\n "cells": [\n{cells}\n]}}\n'


def read_results(path: Path) -> Results:
    """`path` is a run's folder or its results file."""
    path = path / FILE_NAME if path.is_dir() else path
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}. Give a run's folder or its {FILE_NAME}") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path}: not a results file: {error}") from None
    if not isinstance(data, dict) or "format" not in data:
        raise UsageError(f"{path}: not a results file: it names no format")
    if data["format"] != FORMAT:
        raise UsageError(f"{path}: results format {data['format']!r} is unknown. This version reads format {FORMAT}")
    try:
        return Results.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise UsageError(f"{path}: damaged at {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
