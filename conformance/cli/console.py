"""Run a plan with a progress bar, and keep what has finished if it is interrupted."""

import shlex
import signal
import sys
from pathlib import Path

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TextColumn,
    TimeElapsedColumn,
    TimeRemainingColumn,
)

from conformance.engine.plan import chosen_backends, make_plan
from conformance.engine.run import Engine
from conformance.engine.settings import Settings
from conformance.errors import UsageError
from conformance.report.omissions import NOTHING_JUDGED
from conformance.report.outputs import begin_reports
from conformance.report.terminal import say
from conformance.results.findings.sightings import has_failed
from conformance.results.records import Results

INTERRUPTED = 130

stdout = Console(highlight=False)
stderr = Console(stderr=True, highlight=False)


def warn(message: str) -> None:
    say(stderr, f"warning: {message}", "yellow")


def progress_bar() -> Progress:
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    times = TimeElapsedColumn(), TimeRemainingColumn()
    return Progress(
        *columns, *times, console=stderr, transient=True, disable=not stderr.is_terminal, refresh_per_second=4
    )


def command_line() -> str:
    return shlex.join(["conformance", *sys.argv[1:]])


def execute(settings: Settings, reports: Path | None = None) -> Results:
    """The folder of `reports` loses its last run once this one is sure to start."""
    plan = make_plan(settings, chosen_backends(settings, warn))
    if not settings.backends and not any(backend.modules and backend.extra for backend in plan.backends):
        say(
            stderr,
            "No framework is installed. To add some: pip install '.[jax,torch,tensorflow]' in the project's folder.",
        )
    cells, complete = [], False
    with Engine(plan) as engine:
        if reports:
            begin_reports(reports, [spec.op for spec in plan.specs])
        try:
            with progress_bar() as bar:
                truth, judged = (
                    bar.add_task("truth", visible=False),
                    bar.add_task("cells", total=len(plan.jobs)),
                )
                for cell in engine.run(
                    on_prepared=lambda total: bar.update(truth, total=total, advance=1, visible=True)
                ):
                    cells.append(cell)
                    bar.advance(judged)
            complete = True
        except KeyboardInterrupt:
            pass
        except OSError as error:
            warn(f"the run stopped: {error}")
        for number in (signal.SIGINT, signal.SIGTERM):  # from here on, only saving is left
            signal.signal(number, signal.SIG_IGN)
    return engine.results(cells, command_line(), complete=complete)


def exit_status(results: Results) -> int:
    if results.judged_nothing:
        raise UsageError(NOTHING_JUDGED)
    return INTERRUPTED if not results.complete else int(has_failed(results))
