"""Run planned jobs on a bounded number of workers."""

import queue
import tempfile
import threading
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Self

from conformance.backends.registry import held_to
from conformance.checks.agreement import AgreementTask
from conformance.checks.kept_results import ResultStore
from conformance.checks.subject import Subject
from conformance.checks.task import KernelTask, Task
from conformance.engine.plan import Job, Plan
from conformance.engine.provenance import describe_run, platform_of
from conformance.oracle.process import OracleError
from conformance.results.inheritance import front_end_record, mark_inherited
from conformance.results.records import Cell, Results
from conformance.results.revisions import revision_of
from conformance.runtime.session import Lane, Session
from conformance.runtime.worker.validation import BackendError

WORTH_A_SECOND_WORKER = 4
"""Ops left on a backend. For fewer, importing the framework again costs more than it saves."""


class _Board:
    """The work that is left: first what all backends share, then each backend's ops."""

    def __init__(self, jobs: Sequence[Job], threads: int) -> None:
        units: dict[tuple[str, str], list[Job]] = defaultdict(list)
        for job in jobs:
            if job.backend.host != "caller":
                units[job.unit].append(job)
        self._units: dict[str, deque[list[Job]]] = defaultdict(deque)
        for (backend, _), unit in units.items():
            self._units[backend].append(unit)
        self._shared = deque(dict.fromkeys(job.task for job in jobs) if threads > 1 else ())
        self.shared_count = len(self._shared)
        self._serving: dict[int, str] = {}
        """By thread, its backend."""
        self._lock = threading.Lock()

    def next_shared(self) -> Task | None:
        with suppress(IndexError):
            return self._shared.popleft()
        return None

    def next_unit(self, thread: int) -> list[Job] | None:
        with self._lock:
            if not self._units.get(backend := self._serving.pop(thread, "")):
                served = Counter(self._serving.values())
                open_backends = [
                    name for name, left in self._units.items() if len(left) > WORTH_A_SECOND_WORKER * served[name]
                ]
                backend = min(open_backends, key=lambda name: (served[name], -len(self._units[name])), default="")
            self._serving[thread] = backend
            return self._units[backend].popleft() if backend else None


class Engine:
    """Leaving its `with` block, for whatever reason, ends all workers."""

    def __init__(self, plan: Plan, scratch: Path | None = None) -> None:
        """`scratch` is a folder that the processes of one run share."""
        self.plan = plan
        for backend in plan.backends:  # a bad file is refused before any work
            plan.gates.of(backend)
        self._scratch = tempfile.TemporaryDirectory(prefix="conformance-", ignore_cleanup_errors=True)
        self._folder = scratch or Path(self._scratch.name)
        self._held_to = cache(held_to)
        self._compared = {need.id for job in plan.jobs for need in job.needs}
        self._session = Session(plan.settings.device)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._session.close()
        self._scratch.cleanup()

    def run(
        self, jobs: Sequence[Job] | None = None, on_prepared: Callable[[int], None] | None = None
    ) -> Iterator[Cell]:
        """Cells, in the order in which they finish. `on_prepared` is told the number of shared tasks, after each."""
        gates, jobs = self.plan.gates, self.plan.jobs if jobs is None else jobs
        doubted: dict[str, list[tuple[Job, Cell]]] = defaultdict(list)
        for job, cell in self._measured(jobs, ResultStore(self._folder), on_prepared):
            gate = gates.of(job.backend)
            if (isa := gate.doubts(cell)) and (again := job.on(isa, self._held_to)):
                doubted[isa].append((again, cell))
            else:
                yield gate.verdict_on(cell)
        for isa, pairs in doubted.items():
            first = {job.id: cell for job, cell in pairs}
            for job, cell in self._measured([job for job, _ in pairs], ResultStore(self._folder / isa), None):
                yield gates.of(job.backend).verdict_on(first[job.id], rerun=cell)

    def _measured(
        self, jobs: Sequence[Job], store: ResultStore, on_prepared: Callable[[int], None] | None
    ) -> Iterator[tuple[Job, Cell]]:
        """With the spec's verdicts, before any baseline's."""
        live, comparing = {}, []
        for job in jobs:
            if cell := job.task.idle_cell(job.backend):
                yield job, _with_revision(cell, job)
            elif job.needs:
                comparing.append(job)
            else:
                live[job.id] = job
        needed = {need.id: need for job in comparing for need in job.needs if need.id not in store}
        cells = self._on_threads(list((needed | live).values()), store, on_prepared)
        yield from ((live[cell.id], cell) for cell in cells if cell.id in live)
        # A caller's own function runs on its thread, for its debugger and its framework's thread-local state.
        here = [*(job for job in live.values() if job.backend.host == "caller"), *comparing]
        with self._session.lane() as lane:
            yield from ((job, self._cell(job, lane, store)) for job in here)

    def _on_threads(
        self, live: list[Job], store: ResultStore, on_prepared: Callable[[int], None] | None
    ) -> Iterator[Cell]:
        session, count = self._session, self.plan.settings.jobs
        board = _Board(live, count)
        finished: queue.SimpleQueue[Cell | BaseException | None] = queue.SimpleQueue()

        def work(thread: int, lane: Lane) -> None:
            if unit := board.next_unit(thread):
                lane.launch(unit[0].backend)
            while not session.is_closed and (task := board.next_shared()):
                with suppress(OracleError):  # the cell will report it
                    task.prepare()
                if on_prepared:
                    on_prepared(board.shared_count)
            while unit and not session.is_closed:
                for job in unit:
                    finished.put(self._cell(job, lane, store))
                unit = board.next_unit(thread)

        def guarded(thread: int) -> None:
            try:
                with session.lane() as lane:
                    work(thread, lane)
                finished.put(None)
            except BaseException as error:
                finished.put(error)

        for thread in range(count):
            threading.Thread(target=guarded, args=[thread], daemon=True).start()
        for _ in range(count):
            while (item := finished.get()) is not None:
                if isinstance(item, BaseException):
                    raise item
                yield item

    def _cell(self, job: Job, lane: Lane, store: ResultStore) -> Cell:
        task, settings = job.task, self.plan.settings
        platform = platform_of(job.backend, settings.device)
        front_end = self.plan.gates.shipped(name) if (name := job.backend.front_end(job.id.op)) else None
        try:
            if isinstance(task, AgreementTask):
                cell = task.compare(store)
            else:
                assert isinstance(task, KernelTask), "other tasks are always idle"
                known = self.plan.gates.of(job.backend).known(job.id, platform)
                kept = store if job.id in self._compared else None
                theirs = (front_end.backend, front_end_record(front_end, job.id)) if front_end else None
                cell = task.run(Subject(lane.runner(job.backend), settings.timeout, known, kept, theirs))
        except (BackendError, OracleError) as error:
            cell = task.cell(job.backend, verdict="error", reason=str(error))
        cell.platform = platform
        if front_end:
            binding = job.backend.binding(cell.op, cell.dtype, cell.device)
            mark_inherited(cell, front_end, loops=bool(binding and binding.loops))
        return _with_revision(cell, job)

    def results(self, cells: Sequence[Cell], command: str, *, complete: bool = True) -> Results:
        plan = self.plan
        results = describe_run(plan.settings, plan.specs, plan.backends, self._session.started, command, cells)
        stale = plan.stale_entries(cells)
        return results.model_copy(update={"complete": complete, "shard": plan.shard, "stale": stale})


def _with_revision(cell: Cell, job: Job) -> Cell:
    cell.revision = revision_of(cell.id, job.backend.adapter) or None
    return cell
