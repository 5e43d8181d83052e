"""From settings to the list of cells to run."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from conformance.backends.protocol import Backend
from conformance.backends.registry import select_backends
from conformance.checks.agreement import AgreementTask, Pairs
from conformance.checks.registry import planners
from conformance.checks.task import Task
from conformance.dtypes.dtype import DTYPES
from conformance.engine.settings import Settings
from conformance.errors import UsageError
from conformance.judge.scope import Scope
from conformance.ops.definition import definition_of
from conformance.results.baseline import Baseline, find_baseline
from conformance.results.records import Cell, CellId, Shard
from conformance.spec.loader import load_specs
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
    shard: Shard | None = None

    @cached_property
    def baselines(self) -> dict[str, Baseline]:
        settings, ops = self.settings, [spec.op for spec in self.specs]
        found = {}
        for backend in self.backends:
            baseline = find_baseline(
                [] if settings.strict else settings.baseline_folders, backend.name, settings.device, ops
            )
            if not baseline.ops and not settings.strict and (elsewhere := settings.environments.get(backend.name)):
                baseline = find_baseline(settings.baseline_folders, elsewhere.backend, settings.device, ops)
            found[backend.name] = baseline
        return found

    def stale_entries(self, cells: Sequence[Cell]) -> list[str]:
        """Baseline entries, within the selection, for which the specs and adapters no longer make a cell."""
        settings = self.settings
        recorded = {cell for baseline in self.baselines.values() for cell in baseline.cell_ids()}
        live = {job.id for job in self.jobs if job.id in recorded and not job.task.idle_cell(job.backend)}
        live -= {cell.id for cell in cells if cell.verdict == "unsupported"}
        stale = [
            cell
            for name, baseline in self.baselines.items()
            for cell in baseline.cell_ids()
            if cell.backend == name and cell not in live and cell.check != "agreement"
            if cell.dtype in settings.dtypes or not settings.dtypes
            if cell.check in map(str.lower, settings.checks) or not settings.checks
        ]
        if settings.specs:  # these replace the shipped specs for now, and do not retire their cells
            shipped_specs = [spec for spec in load_specs() if spec.op in {cell.op for cell in stale}] if stale else []
            tasks = list(plan_tasks(shipped_specs, settings))
            stale = [cell for cell in stale if all(task.id(cell.backend) != cell for task in tasks)]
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
    return select_backends(settings.backends, settings.device, environments, warn)


def _pairs(backends: Sequence[Backend], settings: Settings) -> list[tuple[Backend, Backend]]:
    """Declared peers, and a backend in another environment with its twin here.

    If agreement is asked for by name between backends that are not peers, each is compared with the first.
    """
    by_name = {backend.name: backend for backend in backends}
    pairs = [
        (backend, by_name[name])
        for backend in backends
        for name in ([settings.environments[backend.name].backend] if backend.python else backend.peers)
        if name in by_name
    ]
    if not pairs and settings.backends and "agreement" in map(str.lower, settings.checks):
        return [(backend, backends[0]) for backend in backends[1:]]
    return pairs


def plan_jobs(specs: Sequence[Spec], backends: Sequence[Backend], settings: Settings) -> list[Job]:
    for spec in specs:
        if spec.has_values:
            definition_of(spec.op)
    tasks = list(plan_tasks(specs, settings, _pairs(backends, settings)))
    return [Job(backend, task) for backend in backends for task in tasks if task.applies_to(backend)]


def make_plan(settings: Settings, backends: Sequence[Backend], specs: Sequence[Spec] | None = None) -> Plan:
    specs = load_specs(settings.specs, settings.ops) if specs is None else specs
    jobs = plan_jobs(specs, backends, settings)
    if not jobs:
        hint = "Agreement needs two backends" if "agreement" in settings.checks else "`conformance list` shows the ops"
        raise UsageError(f"the selection matches no cell. {hint}")
    if not settings.shard:
        return Plan(settings, list(specs), list(backends), jobs)
    # Whole ops go to a shard, so that the oracle and the compilers see each op once.
    index, count = settings.shard
    digest = hashlib.sha256(repr(sorted(job.id for job in jobs)).encode()).hexdigest()
    ops = sorted({job.unit[1] for job in jobs})[index - 1 :: count]
    own_specs, own_jobs = (
        [spec for spec in specs if spec.op in ops],
        [job for job in jobs if job.unit[1] in ops],
    )
    return Plan(settings, own_specs, list(backends), own_jobs, Shard(index=index, count=count, plan=digest[:16]))
