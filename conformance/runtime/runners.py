"""The main process's handle on a backend: in a worker that can be killed, or in this process."""

import os
import signal
import sys
import tempfile
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeVar

from conformance.backends.isa import capped
from conformance.backends.protocol import Backend
from conformance.errors import UsageError
from conformance.files import cache_folder
from conformance.runtime import messages
from conformance.runtime.messages import Broken, Died, Done, NoDevice, Raised, Request, Started
from conformance.runtime.worker.executor import Executor
from conformance.runtime.worker.validation import BackendError
from conformance.supervisor import Child, Overran

START_SECONDS = 120.0
# Spinning helper threads would count as CPU time, and --jobs decides how many cores are used.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}

T = TypeVar("T")
NoResult = Literal["hang", "crash", "raised"]


class CallFailed(Exception):
    """A call did not return a result."""

    def __init__(self, cause: NoResult, message: str) -> None:
        super().__init__(message)
        self.cause, self.message = cause, message

    @property
    def is_lethal(self) -> bool:
        return self.cause != "raised"


class Runner(ABC):
    def __init__(self, backend: Backend, device: str) -> None:
        self.backend, self.device = backend, device
        self.started: Started | None = None
        self.warmed: dict[str, CallFailed | None] = {}
        """The kernels and shapes that have had their first call, and what came of it."""
        self.last_seconds = 0.0
        """The CPU time of the last call that returned."""
        self._is_up = False
        self._failure: Exception | None = None

    def start(self) -> Started:
        """Wait until the framework is up, and has proved its mode and device."""
        if not self._is_up and not self._failure:
            match self._await_start():
                case Started() as started:
                    self.started, self._is_up = started, True
                case NoDevice(message):
                    self._failure = UsageError(f"{self.backend.name} finds no {self.device} device: {message}")
                case Broken(message):
                    self._failure = BackendError(f"{self.backend.name} did not start: {message}")
        if self._failure:
            raise self._failure
        assert self.started
        return self.started

    def send(self, request: Request[T], seconds: float) -> T:
        """`seconds` of CPU time make a hang."""
        self.start()
        reply = self._exchange(request, seconds)
        if isinstance(reply, Raised):
            raise CallFailed("raised", reply.message)
        if isinstance(reply, Broken):
            raise BackendError(reply.message)
        self.last_seconds = reply.cpu_seconds
        return reply.result

    def close(self) -> None:
        self._failure = BackendError("the run was stopped")

    @abstractmethod
    def _await_start(self) -> Started | NoDevice | Broken: ...

    @abstractmethod
    def _exchange(self, request: Request[T], seconds: float) -> Done[T] | Raised | Broken: ...


class InProcess(Runner):
    """Where a debugger reaches the kernel. Nothing guards against a hang or a crash."""

    def _await_start(self) -> Started | NoDevice | Broken:
        self._executor = Executor(self.backend, self.backend.load())
        return messages.reply_to_start(self.backend, self.device)

    def _exchange(self, request: Request[T], seconds: float) -> Done[T] | Raised | Broken:
        reply = messages.reply_to(request, self._executor)
        return Done(reply.result, 0.0) if isinstance(reply, Done) else reply  # the clock counts other threads too


class Worker(Runner):
    def __init__(self, backend: Backend, device: str, notes_files: bool = False) -> None:
        super().__init__(backend, device)
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        # A killed framework cannot remove its temporary files.
        self._scratch = tempfile.TemporaryDirectory(prefix="conformance-", ignore_cleanup_errors=True)
        compiled, script = cache_folder() / "compiled", Path(__file__).with_name("worker") / "main.py"
        environment = {**os.environ, **_ONE_THREAD, "TMPDIR": self._scratch.name, **backend.flags(device)}
        self._child = Child.spawned(
            [backend.python or sys.executable, "-P", str(script)],
            environment | capped(backend.isa, environment),
            self._log,
        )
        self._head = self._child.watched
        own_folders = (str(compiled), self._scratch.name) if notes_files else None
        self._child.send(messages.Prepare([] if backend.python else sys.path, own_folders))
        self._child.send(messages.Start(backend, device, str(compiled)))

    def _await_start(self) -> Started | NoDevice | Broken:
        if self.started:
            self._child.send(messages.Restart())
        try:
            reply = self._child.receive(START_SECONDS)
        except Overran as overran:
            return Broken(str(overran))
        except EOFError:
            return self._gone()
        if isinstance(reply, Started):
            self._child.watched = reply.pid
        return Broken(_death(reply)) if isinstance(reply, Died) else reply

    def _exchange(self, request: Request[T], seconds: float) -> Done[T] | Raised | Broken:
        self._child.send(request)
        try:
            if not isinstance(reply := self._child.receive(seconds), Died):
                return reply
            failure = CallFailed("crash", _death(reply))
        except Overran as overran:
            failure = CallFailed("hang", str(overran))
            self._child.kill_watched()
            with suppress(EOFError, Overran):
                while not isinstance(self._child.receive(START_SECONDS), Died):  # a result may have come just now
                    pass
        except EOFError:
            return self._gone()
        self._is_up, self.warmed, self._child.watched = False, {}, self._head
        raise failure

    def close(self) -> None:
        super().close()
        self._child.end()
        self._log.close()
        self._scratch.cleanup()

    def _gone(self) -> Broken:
        last_words = b""
        with suppress(ValueError):
            size = os.fstat(self._log.fileno()).st_size
            last_words = os.pread(self._log.fileno(), 300, max(0, size - 300))
        return Broken(f"the worker is gone. {' '.join(last_words.decode(errors='replace').split())}")


def _death(died: Died) -> str:
    return f"killed by {signal.Signals(-died.status).name}" if died.status < 0 else f"exited with status {died.status}"
