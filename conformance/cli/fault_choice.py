"""Choose the faults to reproduce."""

from pathlib import Path
from typing import Any

from conformance.cli.console import execute
from conformance.engine.settings import Settings, load_settings
from conformance.errors import UsageError, suggest
from conformance.results.records import CAUSES, Cause, Cell, Results
from conformance.results.storage import FILE_NAME, read_results
from conformance.results.summary import gravity
from conformance.spec.loader import load_specs

Faults = list[tuple[Cell, Cause]]
_FIELDS = ("ops", "backends", "device", "dtypes", "checks")


def chosen_faults(
    settings: Settings, paths: list[Path], ids: list[str], filters: dict[str, Any], cause: str | None
) -> tuple[Results, Faults]:
    if len(paths) > 1:
        raise UsageError("give one run at a time")
    if cause is not None and cause not in CAUSES:
        raise UsageError(f"unknown cause '{cause}'. {suggest(cause, CAUSES)}")
    narrow = load_settings(**filters)
    is_chosen = bool(ids or cause or any(filters.values()))

    def matching(results: Results) -> list[Cell]:
        ops = [op if op in results.ops else load_specs(settings.specs, [op])[0].op for op in filters["ops"] or []]
        allowed = {
            "op": ops,
            "backend": filters["backends"],
            "dtype": filters["dtypes"] and narrow.dtypes,
            "check": filters["checks"],
        }
        return [
            cell
            for cell in results.cells
            if all(not values or getattr(cell, name) in values for name, values in allowed.items())
            if not ids or any(f"{cell.id}/".startswith(f"{prefix.strip('/')}/") for prefix in ids)
        ]

    run = paths[0] if paths else settings.out
    has_run = bool(paths) or (run / FILE_NAME).exists() or not (ids or filters["ops"])
    results = read_results(run) if has_run else None
    if results is None or (not paths and (ids or filters["ops"]) and not matching(results)):
        named: dict[str, Any] = {
            field: [text.split("/")[i] for text in ids if text.count("/") >= i] for i, field in enumerate(_FIELDS)
        }
        named |= {
            "device": next(iter(named["device"]), None),
            **{key: value for key, value in filters.items() if value},
        }
        fresh = load_settings(**named, specs=settings.specs, environments=settings.model_dump()["environments"])
        if not (results := execute(fresh)).complete:
            raise KeyboardInterrupt
    cells = [cell for cell in matching(results) if cell.verdict == "fail" or (is_chosen and cell.is_faulty)]
    faults = [
        (cell, max(causes, key=lambda each: gravity(cell, cell.faults[each])))
        for cell in cells
        if (causes := [each for each in cell.faults if cause in (None, each)])
    ]
    if not faults:
        hint = "" if is_chosen else " To reproduce a known fault, name its cell or give --op and --backend."
        raise UsageError(f"no {'chosen cell fails' if is_chosen else 'new failure is in the run'}.{hint}")
    return results, faults
