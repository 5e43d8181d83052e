"""Shrink the chosen faults, and write a script and a bug report for each."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path

from conformance.backends.isa import NATIVE
from conformance.checks.pointwise import PointTask
from conformance.checks.subject import Subject
from conformance.cli.console import stdout, warn
from conformance.engine.plan import chosen_backends, plan_tasks
from conformance.engine.settings import Settings
from conformance.errors import UsageError
from conformance.files import write_atomically
from conformance.report.findings import headline
from conformance.report.reproducers.bug_report import issue_text
from conformance.report.reproducers.script import reproducer_script
from conformance.report.terminal import say
from conformance.report.wording import witness_text
from conformance.results.faults import Witness
from conformance.results.findings.ranking import Finding
from conformance.results.findings.sightings import Sighting
from conformance.results.machines import held_isa
from conformance.results.records import Results
from conformance.runtime.session import Session
from conformance.runtime.worker.validation import BackendError
from conformance.search.shrink import shrink
from conformance.spec.loader import load_specs


def write_reproducers(results: Results, findings: Sequence[Finding], folder: Path, settings: Settings | None) -> None:
    """With `settings`, each witness is shrunk first. Files are named after cells, and numbered where those repeat."""

    def target(finding: Finding) -> tuple[str, str, str]:
        cell = finding.lead.cell
        return results.baseline_name(cell.backend), cell.device, held_isa(results, cell) or NATIVE

    uses: Counter[str] = Counter()
    for (backend, device, isa), group in groupby(sorted(findings, key=target), key=target):
        with ExitStack() as stack:
            subject = settings and _subject(
                stack, settings.model_copy(update={"isa": (isa,)}), backend, device, results.timeout
            )
            for finding in group:
                lead = finding.lead
                witness = (settings and subject and _shrunk(results, lead, subject, settings)) or lead.witness
                uses[stem := "-".join(lead.cell.id)] += 1
                stem += f".{uses[stem]}" * (uses[stem] > 1)
                write_atomically(folder / f"{stem}.py", reproducer_script(results, lead.cell, lead.cause, witness))
                write_atomically(folder / f"{stem}.md", issue_text(results, finding, witness))
                say(stdout, f"{headline(finding)}\n  {lead.cause}: {witness_text(lead.cell, witness)}")
                say(stdout, f"  {folder / stem}.py\n  {folder / stem}.md")


def _subject(stack: ExitStack, settings: Settings, name: str, device: str, seconds: float) -> Subject | None:
    try:
        [backend] = chosen_backends(settings.model_copy(update={"backends": (name,), "device": device}), warn)
        lane = stack.enter_context(stack.enter_context(Session(device)).lane())
        return Subject(lane.runner(backend), seconds)
    except (UsageError, BackendError) as error:
        warn(f"the inputs are not shrunk, because {error}")
        return None


def _shrunk(results: Results, lead: Sighting, subject: Subject, settings: Settings) -> Witness | None:
    if (cell := lead.cell).array:  # the run has shrunk it
        return None
    same = {"dtypes": (cell.dtype,), "checks": (cell.check,), "device": cell.device}
    settings = settings.model_copy(update={"seed": results.seed, "samples": results.samples, **same})
    try:
        tasks = [task for task in plan_tasks(load_specs(settings.specs, [cell.op]), settings) if task.name == cell.name]
    except UsageError:
        tasks = []
    if tasks and not isinstance(tasks[0], PointTask):
        return None
    if not tasks or not isinstance(task := tasks[0], PointTask) or task.description()["limit"] != cell.limit:
        warn(f"{cell.id} is not shrunk, because the specs have no such cell. Give the run's --specs")
        return None
    if not (witness := shrink(task, subject, lead.cause, lead.witness, lead.site if lead.fault.sites else None)):
        warn(f"{cell.id} does not fail here, so its script has the run's own witness")
    return witness
