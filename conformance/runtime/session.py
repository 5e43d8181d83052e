"""The processes of one command. Every interface gets its runners here, and they all end with the session."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from conformance.backends.protocol import Backend
from conformance.oracle.cache import forget_users_truths
from conformance.oracle.process import interrupt_oracles, oracle_kept_alive
from conformance.runtime.messages import Started
from conformance.runtime.runners import InProcess, Runner, Worker
from conformance.runtime.worker.validation import BackendError


class Session:
    def __init__(self, device: str, notes_files: bool = False) -> None:
        """With `notes_files`, workers can tell which files they have read."""
        self.device, self.notes_files = device, notes_files
        self.started: dict[str, Started] = {}
        """By backend."""
        self.is_closed = False
        self._lanes: list[Lane] = []
        self._free: list[Lane] = []
        self._busy: dict[Lane, threading.Thread] = {}
        self._lock = threading.Lock()
        forget_users_truths()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def lane(self) -> Iterator["Lane"]:
        """For one thread. It is the lane that was given back last, so its worker is used again."""
        with self._lock:
            if not self._free:
                self._lanes.append(new := Lane(self))
                self._free.append(new)
            self._busy[lane := self._free.pop()] = threading.current_thread()
        try:
            with oracle_kept_alive():
                yield lane
        finally:
            with self._lock:
                del self._busy[lane]
                self._free.append(lane)
            if self.is_closed:  # it may have launched a worker while the session was closing
                lane.close()

    def close(self) -> None:
        with self._lock:
            self.is_closed, lanes, threads = True, list(self._lanes), list(self._busy.values())
        for lane in lanes:
            lane.close()
        interrupt_oracles(threads)


class Lane:
    """At most one live runner, and one process of the oracle."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._runner: Runner | None = None

    def launch(self, backend: Backend) -> Runner:
        """Without waiting, so that the framework imports while other work is done."""
        session, runner = self._session, self._runner
        if session.is_closed:
            raise BackendError("the run was stopped")
        if not runner or runner.backend is not backend:
            self.close()
            runner = self._runner = (
                Worker(backend, session.device, session.notes_files)
                if backend.host == "worker"
                else InProcess(backend, session.device)
            )
        return runner

    def runner(self, backend: Backend) -> Runner:
        runner = self.launch(backend)
        self._session.started.setdefault(backend.name, runner.start())
        return runner

    def close(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            runner.close()
