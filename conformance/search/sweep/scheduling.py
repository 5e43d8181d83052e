"""Where the parts of a sweep are judged: on this machine's cores, in this process, or on a Dask cluster."""

import atexit
import threading
from collections.abc import Generator, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from typing import Any

from conformance.backends.protocol import Backend
from conformance.checks.task import Scope, Subject
from conformance.errors import UsageError
from conformance.oracle.process import oracle_session, stop_oracles
from conformance.runtime.runners import Runner, Worker
from conformance.search.survey import Findings
from conformance.search.sweep.parts import Part

Finished = Generator[tuple[int, Findings], None, None]


@dataclass
class Judge:
    """Judges parts on any thread, with one worker for each."""

    scope: Scope
    backend: Backend
    seconds: float
    in_process: Runner | None = None
    workers: dict[threading.Thread, Worker] = field(default_factory=dict)
    lock: threading.Lock = field(default_factory=threading.Lock)

    def subject(self) -> Subject:
        if self.backend.is_oracle or self.in_process:
            return Subject(self.backend, self.in_process, self.seconds)
        with self.lock:
            if (thread := threading.current_thread()) not in self.workers:
                # The main thread starts a worker to learn the versions. The pool's first thread takes it over.
                started = self.workers.pop(threading.main_thread(), None)
                self.workers[thread] = started or Worker(self.backend, self.scope.device)
        self.workers[thread].start()
        return Subject(self.backend, self.workers[thread], self.seconds)

    def __call__(self, part: Part) -> Findings:
        with oracle_session():
            return part.judge(self.scope, self.subject())

    def close(self) -> None:
        for worker in list(self.workers.values()):
            worker.close()
        stop_oracles(list(self.workers))


def run_locally(judge: Judge, parts: Mapping[int, Part], jobs: int) -> Finished:
    if judge.in_process or jobs == 1 or len(parts) == 1:
        with oracle_session():
            yield from ((number, judge(part)) for number, part in parts.items())
        return
    pool = ThreadPoolExecutor(jobs)
    try:
        futures = {pool.submit(judge, part): number for number, part in parts.items()}
        yield from ((futures.pop(future), future.result()) for future in as_completed(futures))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


_remote_judges: dict[str, Judge] = {}


def _judge_remotely(key: str, scope: Scope, backend: Backend, seconds: float, part: Part) -> Findings:
    """Runs on a Dask worker, which keeps the framework alive for the length of one sweep."""
    if key not in _remote_judges:
        while _remote_judges:
            _remote_judges.popitem()[1].close()
        judge = _remote_judges.setdefault(key, Judge(scope, backend, seconds))
        atexit.register(judge.close)
    return _remote_judges[key](part)


def run_on_cluster(judge: Judge, parts: Mapping[int, Part], scheduler: str, key: str) -> Finished:
    try:
        import distributed
    except ImportError:
        raise UsageError("--scheduler needs Dask. To add it: pip install '.[dask]' in the project's folder") from None
    try:
        client: Any = distributed.Client(scheduler, timeout=15, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"no Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        shared = key, judge.scope, judge.backend, judge.seconds
        futures = {client.submit(_judge_remotely, *shared, part, pure=False): number for number, part in parts.items()}
        for future, found in distributed.as_completed(futures, with_results=True, loop=client.loop):
            yield futures[future], found
