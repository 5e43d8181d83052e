"""The opening of the reproducers of samplers and call contracts."""

from conformance.results.records import BackendInfo, Cell, Recipe, Results, Witness


def _info(results: Results, cell: Cell) -> BackendInfo:
    return results.environment.backends.get(cell.backend) or BackendInfo(adapter=cell.backend)


def recipe_of(results: Results, cell: Cell) -> tuple[str, Recipe | None]:
    """The adapter's name, and how to call its framework without it."""
    info = _info(results, cell)
    return info.adapter, info.recipes.get(cell.dtype)


def head_lines(results: Results, cell: Cell, witness: Witness, setup: str) -> list[str]:
    summary = f"{cell.op} on {cell.backend} ({cell.dtype}, {cell.device}): {witness.message}"
    lines = [repr(f"{summary}. Exits with 0 once it is fixed."), ""]
    if flags := _info(results, cell).flags:
        lines += ["import os", "", f"os.environ.update({flags!r})", ""]
    if witness.got in ("hang", "crash"):
        lines += ["import faulthandler", "", "faulthandler.enable()"]
        lines += ["faulthandler.dump_traceback_later(120, exit=True)", ""] if witness.got == "hang" else [""]
    return [*lines, "import numpy as np", setup, ""]
