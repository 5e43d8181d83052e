"""Choose the faults to reproduce, shrink them, and write their files."""

from contextlib import ExitStack
from itertools import groupby
from pathlib import Path
from typing import Any

from conformance.checks.pointwise import PointTask
from conformance.checks.task import Subject
from conformance.cli.console import execute, stdout, warn
from conformance.engine.one_point import started
from conformance.engine.plan import chosen_backends, plan_tasks
from conformance.engine.settings import Settings, load_settings
from conformance.errors import UsageError, suggest
from conformance.files import write_atomically
from conformance.report.reproducers.bug_report import issue_text
from conformance.report.reproducers.script import reproducer_script
from conformance.report.terminal import say
from conformance.report.wording import witness_text
from conformance.results.records import CAUSES, Cause, Cell, Results, Witness
from conformance.results.storage import FILE_NAME, read_results
from conformance.results.summary import gravity
from conformance.runtime.runners import BackendError
from conformance.search.shrink import shrink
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


def write_reproducers(results: Results, faults: Faults, folder: Path, settings: Settings | None) -> None:
    """With `settings`, each witness is shrunk first."""

    def target(fault: tuple[Cell, Cause]) -> tuple[str, str]:
        return fault[0].backend, fault[0].device

    for (backend, device), group in groupby(sorted(faults, key=target), key=target):
        with ExitStack() as stack:
            subject = settings and _subject(stack, settings, backend, device, results.timeout)
            for cell, cause in group:
                witness = cell.faults[cause].witness
                if settings and subject:
                    witness = _shrunk(results, cell, cause, subject, settings) or witness
                stem = "-".join(cell.id)
                write_atomically(folder / f"{stem}.py", reproducer_script(results, cell, cause, witness))
                write_atomically(folder / f"{stem}.md", issue_text(results, cell, cause, witness))
                say(stdout, f"{cause}: {witness_text(cell, witness)}\n  {folder / stem}.py\n  {folder / stem}.md")


def _subject(stack: ExitStack, settings: Settings, name: str, device: str, seconds: float) -> Subject | None:
    try:
        [backend] = chosen_backends(settings.model_copy(update={"backends": (name,), "device": device}), warn)
        return None if backend.is_oracle else stack.enter_context(started(backend, device, seconds))
    except (UsageError, BackendError) as error:
        warn(f"the inputs are not shrunk, because {error}")
        return None


def _shrunk(results: Results, cell: Cell, cause: Cause, subject: Subject, settings: Settings) -> Witness | None:
    same = {"dtypes": (cell.dtype,), "checks": (cell.check,), "device": cell.device}
    settings = settings.model_copy(update={"seed": results.seed, "samples": results.samples, **same})
    try:
        tasks = [task for task in plan_tasks(load_specs(settings.specs, [cell.op]), settings) if task.name == cell.name]
    except UsageError:
        tasks = []
    if tasks and not isinstance(tasks[0], PointTask):
        return None
    if not tasks or not isinstance(task := tasks[0], PointTask) or str(next(task.blocks()).limit) != cell.limit:
        warn(f"{cell.id} is not shrunk, because the specs have no such cell. Give the run's --specs")
        return None
    if not (witness := shrink(task, subject, cause, cell.faults[cause].witness)):
        warn(f"{cell.id} does not fail here, so its script has the run's own witness")
    return witness
