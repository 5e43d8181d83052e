"""From settings to the list of cells to run."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from conformance.backends.isa import NATIVE
from conformance.backends.protocol import Backend
from conformance.backends.registry import on_instruction_sets, select_backends
from conformance.checks.agreement import AgreementTask, Pairs
from conformance.checks.registry import planners
from conformance.checks.task import KernelTask, LeftOut, Task
from conformance.dtypes.dtype import DTYPES
from conformance.engine.baselines import Gates
from conformance.engine.settings import Settings
from conformance.errors import UsageError
from conformance.judge.scope import Scope
from conformance.ops.definition import definition_of
from conformance.results.records import Cell, CellId, Shard
from conformance.results.revisions import revision_of
from conformance.spec.loader import load_specs, shipped_ops
from conformance.spec.models import Spec

COMPARING = "~"
"""In place of a backend, for the units that compare backends. It sorts last."""


@dataclass(frozen=True, eq=False)
class Job:
    """One cell to be."""

    backend: Backend
    task: Task

    @property
    def id(self) -> CellId:
        return self.task.id(self.backend.name)

    @property
    def needs(self) -> "list[Job]":
        needs = self.task.needs() if isinstance(self.task, AgreementTask) else []
        return [Job(backend, task) for backend, task in needs]

    def on(self, isa: str, held: Callable[[Backend, str], Backend]) -> "Job | None":
        """The same on another instruction set, unless it compares two of them, or its peer cannot follow."""
        if not isinstance(task := self.task, AgreementTask):
            return Job(held(self.backend, isa), task)
        if task.own.isa != task.peer.isa or isa not in task.peer.instruction_sets:
            return None
        return Job(held(task.own, isa), replace(task, own=held(task.own, isa), peer=held(task.peer, isa)))

    @property
    def unit(self) -> tuple[str, str]:
        """Jobs of a unit share compiled kernels, so they are never split up."""
        return COMPARING if isinstance(self.task, AgreementTask) else self.backend.name, self.task.scope.spec.op


@dataclass(frozen=True)
class Plan:
    settings: Settings
    specs: list[Spec]
    backends: list[Backend]
    jobs: list[Job]
    gates: Gates
    shard: Shard | None = None

    def stale_entries(self, cells: Sequence[Cell]) -> list[str]:
        """Cells of the user's baselines, within the selection, that the specs and adapters no longer make."""
        settings = self.settings
        live = {job.id for job in self.jobs}
        asked = {(cell.op, cell.dtype, cell.check) for cell in live if cell.check != "agreement"}
        live -= {cell.id for cell in cells if cell.verdict in ("unsupported", "skipped") and not cell.slow}
        stale = [
            cell
            for backend in self.backends
            if (own := self.gates.of(backend).own) and own.backend == backend.name
            for cell in own.cell_ids()
            if cell not in live and (cell.op, cell.dtype, cell.check) in asked
        ]
        if settings.specs and stale:  # these replace the shipped specs for now, and do not retire their cells
            ops = sorted({cell.op for cell in stale}.intersection(shipped_ops()))
            theirs = {task.id("") for task in plan_tasks(load_specs(ops=ops) if ops else [], settings)}
            stale = [cell for cell in stale if cell._replace(backend="") not in theirs]
        return sorted(map(str, stale))


def plan_tasks(specs: Iterable[Spec], settings: Settings, pairs: Pairs = ()) -> Iterator[Task]:
    for spec in specs:
        checks = planners(settings.checks, spec, pairs)
        for dtype in spec.dtypes:
            if dtype in settings.dtypes or not settings.dtypes:
                scope = Scope(spec, DTYPES[dtype], settings.device, settings.seed, settings.samples)
                yield from (task for planner in checks for task in planner(scope))


def chosen_backends(settings: Settings, warn: Callable[[str], None]) -> list[Backend]:
    environments = {label: (where.backend, where.python) for label, where in settings.environments.items()}
    backends = select_backends(settings.backends, settings.device, environments, warn)
    if set(settings.isa) <= {NATIVE}:
        return backends
    if settings.device != "cpu":
        raise UsageError(f"an instruction set is the CPU's, and the device is {settings.device}")
    return on_instruction_sets(backends, settings.isa, _refuse if settings.backends else warn)


def _refuse(message: str) -> None:
    raise UsageError(message)


def _pairs(backends: Sequence[Backend], settings: Settings) -> list[tuple[Backend, Backend]]:
    """Declared peers, and a backend on another instruction set or in another environment with its twin.

    If agreement is asked for by name between backends that are not peers, each is compared with the first.
    """
    by_name = {backend.name: backend for backend in backends}
    pairs = [
        (backend, by_name[name])
        for backend in backends
        for name in ([backend.variant_of or backend.adapter] if backend.name != backend.adapter else backend.peers)
        if by_name.get(name, backend) is not backend
    ]
    if not pairs and settings.backends and "agreement" in map(str.lower, settings.checks):
        return [(backend, backends[0]) for backend in backends[1:]]
    return pairs


def plan_jobs(specs: Sequence[Spec], backends: Sequence[Backend], settings: Settings, gates: Gates) -> list[Job]:
    for spec in specs:
        if spec.has_values:
            definition_of(spec.op)
    tasks = list(plan_tasks(specs, settings, _pairs(backends, settings)))
    jobs = (_job(backend, task, gates) for backend in backends for task in tasks)
    return [job for job in jobs if job]


def _job(backend: Backend, task: Task, gates: Gates) -> Job | None:
    """A cell that the backend used to have stays, so that its loss shows."""
    if task.applies_to(backend):
        return Job(backend, task)
    gate, cell = gates.of(backend), task.id(backend.name)
    if isinstance(task, KernelTask) and gate.own and gate.expects(cell, revision_of(cell, backend.adapter)):
        reason = f"{backend.name} declares no such {task.check}"
        return Job(backend, LeftOut(task.scope, task.check, task.name, task.core, lambda _: reason))
    return None


def make_plan(settings: Settings, backends: Sequence[Backend], specs: Sequence[Spec] | None = None) -> Plan:
    specs = load_specs(settings.specs, settings.ops) if specs is None else specs
    gates = Gates(settings, [spec.op for spec in specs])
    jobs = plan_jobs(specs, backends, settings, gates)
    if not jobs:
        hint = "Agreement needs two backends" if "agreement" in settings.checks else "`conformance list` shows the ops"
        raise UsageError(f"the selection matches no cell. {hint}")
    if not settings.shard:
        return Plan(settings, list(specs), list(backends), jobs, gates)
    if all(job.task.idle_cell(job.backend) for job in jobs):
        raise UsageError("no shard has anything to judge: every cell is unsupported or skipped")
    # Whole ops go to a shard, so that the oracle and the compilers see each op once.
    index, count = settings.shard
    digest = hashlib.sha256(repr(sorted(job.id for job in jobs)).encode()).hexdigest()
    ops = sorted({job.unit[1] for job in jobs})[index - 1 :: count]
    own_specs, own_jobs = (
        [spec for spec in specs if spec.op in ops],
        [job for job in jobs if job.unit[1] in ops],
    )
    shard = Shard(index=index, count=count, plan=digest[:16])
    return Plan(settings, own_specs, list(backends), own_jobs, gates, shard)
