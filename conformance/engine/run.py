"""Run planned jobs on a bounded number of workers."""

import queue
import tempfile
import threading
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from conformance.backends.protocol import Backend
from conformance.checks.outputs import OutputStore
from conformance.checks.task import Subject, Task
from conformance.engine.plan import Job, Plan
from conformance.engine.provenance import describe_run, instruction_set
from conformance.oracle.process import OracleError, oracle_session, stop_oracles
from conformance.results.gate import apply_baseline
from conformance.results.records import Cell, Results
from conformance.runtime.runners import BackendError, Runner, Worker

WORTH_A_SECOND_WORKER = 4
"""Ops left on a backend. For fewer, importing the framework again costs more than it saves."""


class _Lane:
    """A thread's one live worker."""

    def __init__(self) -> None:
        self.worker: Worker | None = None
        self.backend = ""

    def worker_for(self, backend: Backend, device: str) -> Worker:
        if self.worker and self.worker.backend is not backend:
            self.close()
        self.worker = self.worker or Worker(backend, device)
        return self.worker

    def close(self) -> None:
        if worker := self.worker:
            self.worker = None
            worker.close()


class _Board:
    """The work that is left: first what all backends share, then each backend's ops."""

    def __init__(self, jobs: Sequence[Job], lanes: Sequence[_Lane]) -> None:
        units: dict[tuple[str, str], list[Job]] = defaultdict(list)
        for job in jobs:
            units[job.unit].append(job)
        self._units: dict[str, deque[list[Job]]] = defaultdict(deque)
        for (backend, _), unit in units.items():
            self._units[backend].append(unit)
        self._shared = deque(dict.fromkeys(job.task for job in jobs) if len(lanes) > 1 else ())
        self._lanes, self._lock = lanes, threading.Lock()

    def next_shared(self) -> Task | None:
        with suppress(IndexError):
            return self._shared.popleft()
        return None

    def next_unit(self, lane: _Lane) -> list[Job] | None:
        with self._lock:
            if not self._units.get(lane.backend):
                served = Counter(other.backend for other in self._lanes if other is not lane)
                open_backends = [
                    name for name, left in self._units.items() if len(left) > WORTH_A_SECOND_WORKER * served[name]
                ]
                lane.backend = min(open_backends, key=lambda name: (served[name], -len(self._units[name])), default="")
            return self._units[lane.backend].popleft() if lane.backend else None


class Engine:
    """Owns the workers. Leaving its `with` block, for whatever reason, ends them all."""

    def __init__(self, plan: Plan, in_process: Runner | None = None, scratch: Path | None = None) -> None:
        """`scratch` is a folder that the processes of one run share."""
        self.plan = plan
        self._scratch = tempfile.TemporaryDirectory(prefix="conformance-", ignore_cleanup_errors=True)
        self._outputs = OutputStore(scratch or Path(self._scratch.name))
        self._compared = {need.id for job in plan.jobs for need in job.needs}
        self._in_process = in_process
        self._baselines = plan.baselines
        self._lanes = [_Lane() for _ in range(plan.settings.jobs)]
        self._started: dict[str, dict[str, Any]] = {}
        self._threads: list[threading.Thread] = []
        self._stopped = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped = True
        for lane in self._lanes:
            lane.close()
        stop_oracles(self._threads)
        self._scratch.cleanup()

    def run(
        self, jobs: Sequence[Job] | None = None, on_prepared: Callable[[int], None] | None = None
    ) -> Iterator[Cell]:
        """Cells, in the order in which they finish. `on_prepared` is told the number of shared tasks, after each."""
        live, comparing = {}, []
        for job in self.plan.jobs if jobs is None else jobs:
            if reason := job.task.skip_reason():
                yield job.task.cell(job.backend, verdict="skipped", reason=reason)
            elif reason := job.task.unsupported_reason(job.backend):
                yield job.task.cell(job.backend, verdict="unsupported", reason=reason)
            elif job.needs:
                comparing.append(job)
            else:
                live[job.id] = job
        needed = {need.id: need for job in comparing for need in job.needs if need.id not in self._outputs}
        yield from (cell for cell in self._run_live(list((needed | live).values()), on_prepared) if cell.id in live)
        yield from (self._cell(job, self._lanes[0]) for job in comparing)

    def _run_live(self, live: list[Job], on_prepared: Callable[[int], None] | None) -> Iterator[Cell]:
        board, shared = _Board(live, self._lanes), len({job.task for job in live})
        finished: queue.SimpleQueue[Cell | BaseException | None] = queue.SimpleQueue()

        @oracle_session()
        def work(lane: _Lane) -> None:
            try:
                unit = None if self._in_process else board.next_unit(lane)
                if unit and not unit[0].backend.is_oracle:  # the framework imports while the oracle works
                    lane.worker_for(unit[0].backend, self.plan.settings.device)
                while not self._stopped and (task := board.next_shared()):
                    with suppress(OracleError):  # the cell will report it
                        task.prepare()
                    if on_prepared:
                        on_prepared(shared)
                while unit and not self._stopped:
                    for job in unit:
                        finished.put(self._cell(job, lane))
                    unit = board.next_unit(lane)
                finished.put(None)
            except BaseException as error:
                finished.put(error)
            finally:
                if self._stopped:
                    lane.close()

        self._threads = [threading.Thread(target=work, args=[lane], daemon=True) for lane in self._lanes]
        for thread in self._threads:
            thread.start()
        for _ in self._threads:
            while (item := finished.get()) is not None:
                if isinstance(item, BaseException):
                    raise item
                yield item
        if self._in_process:  # on the caller's thread, for its debugger and its framework's thread-local state
            with oracle_session():
                yield from (self._cell(job, self._lanes[0]) for job in live)

    def _cell(self, job: Job, lane: _Lane) -> Cell:
        backend, settings = job.backend, self.plan.settings
        baseline = self._baselines[backend.name]
        try:
            if self._stopped:
                raise BackendError("the run was stopped")
            runner = self._in_process
            if not runner and not backend.is_oracle and not job.needs:
                runner = lane.worker_for(backend, settings.device)
                runner.start()
                self._started[backend.name] = runner.description
            outputs = self._outputs if job.needs or job.id in self._compared else None
            cell = job.task.run(Subject(backend, runner, settings.timeout, baseline.known(job.id), outputs))
        except (BackendError, OracleError) as error:
            return job.task.cell(backend, verdict="error", reason=str(error))
        return apply_baseline(cell, baseline, settings.seed, instruction_set())

    def results(self, cells: Sequence[Cell], command: str, *, complete: bool = True) -> Results:
        plan = self.plan
        results = describe_run(plan.settings, plan.specs, plan.backends, self._started, command, cells)
        stale = plan.stale_entries(cells)
        return results.model_copy(update={"complete": complete, "shard": plan.shard, "stale": stale})
