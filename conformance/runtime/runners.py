"""The main process's handle on a worker: it sends calls, watches CPU time, and kills."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from multiprocessing import Pipe
from pathlib import Path
from typing import Any, Literal, Protocol

import cloudpickle
import psutil

from conformance.backends.protocol import Backend
from conformance.errors import UsageError
from conformance.files import cache_folder
from conformance.runtime.worker.executor import Executor

START_SECONDS = 120.0
IDLE_FACTOR = 10
"""A call that uses no CPU, as in a deadlock, hangs after this many times its limit."""
_POLL_SECONDS = 0.02
# Spinning helper threads would count as CPU time, and --jobs decides how many cores are used.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}


NoResult = Literal["hang", "crash", "raised"]


class CallFailed(Exception):
    """A call did not return a result."""

    def __init__(self, cause: NoResult, message: str) -> None:
        super().__init__(message)
        self.cause, self.message = cause, message

    @property
    def is_lethal(self) -> bool:
        return self.cause != "raised"


class BackendError(RuntimeError):
    """The backend cannot be judged: it does not start, or does not run what was asked for."""


class Runner(Protocol):
    backend: Backend
    device: str
    warmed: dict[str, CallFailed | None]
    """The kernels and shapes that have had their first call, and what came of it."""
    last_seconds: float
    """The CPU time of the last call that returned."""

    def request(self, method: str, *arguments: Any, seconds: float) -> Any:
        """Call a method of the Executor."""


class InProcess:
    """Runs a user's callable where a debugger reaches it. Nothing guards against a hang or a crash."""

    def __init__(self, backend: Backend, device: str) -> None:
        self.backend, self.device = backend, device
        self.warmed: dict[str, CallFailed | None] = {}
        self.last_seconds = 0.0
        self._executor = Executor(backend, backend.load())
        backend.start(device)

    def request(self, method: str, *arguments: Any, seconds: float) -> Any:
        try:
            return getattr(self._executor, method)(*arguments)
        except Exception as error:
            raise CallFailed("raised", f"{type(error).__name__}: {error}") from error


class Worker:
    def __init__(self, backend: Backend, device: str) -> None:
        self.backend, self.device = backend, device
        self.warmed: dict[str, CallFailed | None] = {}
        self.last_seconds = 0.0
        self.description: dict[str, Any] = {}
        self._server: int | None = None
        self._failure: Exception | None = None
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        # A killed framework cannot remove its temporary files.
        self._scratch = tempfile.TemporaryDirectory(prefix="conformance-", ignore_cleanup_errors=True)
        self._channel, theirs = Pipe()
        caches = backend.caches(cache_folder() / "compiled")
        script = Path(__file__).with_name("worker") / "main.py"
        with theirs:
            self._process = subprocess.Popen(
                [backend.python or sys.executable, "-P", script, str(theirs.fileno()), str(os.getpid())],
                env={**caches, **os.environ, **_ONE_THREAD, "TMPDIR": self._scratch.name, **backend.flags(device)},
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=self._log,
                start_new_session=True,
            )
        self._send([] if backend.python else sys.path)
        self._send((backend, device))

    def start(self) -> None:
        """Wait until the framework is up, and has proved its mode and device."""
        if self._failure:
            raise self._failure
        if self._server is not None:
            return
        if self.description:
            self._send("restart")
        status, body = self._receive(START_SECONDS)
        if status == "ready":
            self._server, self.description = body
            return
        if status == "absent":
            self._failure = UsageError(f"{self.backend.name} finds no {self.device} device: {body}")
        else:
            reason = body if status == "broken" else self._last_words(status, body)
            self._failure = BackendError(f"{self.backend.name} did not start: {reason}")
        raise self._failure

    def request(self, method: str, *arguments: Any, seconds: float) -> Any:
        self.start()
        self._send((method, arguments))
        status, body = self._receive(seconds)
        if status == "ok":
            result, self.last_seconds = body
            return result
        if status == "raised":
            raise CallFailed("raised", body)
        if status == "broken":
            raise BackendError(body)
        if status == "hung":
            self._kill_server()
        self._server, self.warmed = None, {}
        raise CallFailed("hang" if status == "hung" else "crash", self._last_words(status, body))

    def close(self) -> None:
        self._failure = BackendError("the run was stopped")
        if self._process.returncode is None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
        self._log.close()
        self._scratch.cleanup()

    def _send(self, message: Any) -> None:
        with suppress(OSError):  # the next receive finds that the worker is gone
            self._channel.send_bytes(cloudpickle.dumps(message))

    def _receive(self, seconds: float) -> tuple[str, Any]:
        """The next message. Only CPU time counts, so a busy machine is not a hang."""
        first: float | None = None
        last, idle_since, pause = 0.0, time.monotonic(), _POLL_SECONDS
        patience = min(IDLE_FACTOR * seconds, START_SECONDS)
        try:
            while not self._channel.poll(pause):
                used, runnable = self._usage()
                first = used if first is None else first
                if used - first > seconds:
                    return "hung", f"no result after {seconds:g} s of CPU time"
                if runnable or used - last > 0.05 * seconds:
                    last, idle_since = used, time.monotonic()
                elif time.monotonic() - idle_since > patience / 2 and self._waits_for_a_child():
                    idle_since = time.monotonic()
                elif time.monotonic() - idle_since > patience:
                    return "hung", f"no result after {patience:g} s asleep"
                pause = min(max(_POLL_SECONDS, seconds / 20), 1.0)
            return self._channel.recv()
        except (EOFError, OSError):
            return "broken", f"the worker is gone. {self._last_words('', '')}"

    def _family(self) -> list[psutil.Process]:
        """This reads the whole process table, so it is not for every poll."""
        with suppress(psutil.Error):
            head = psutil.Process(self._server or self._process.pid)
            return [head, *head.children(recursive=True)]
        return []

    def _waits_for_a_child(self) -> bool:
        """Such as a compiler."""
        with suppress(psutil.Error):
            return any(child.status() == psutil.STATUS_RUNNING for child in self._family()[1:])
        return False

    def _usage(self) -> tuple[float, bool]:
        with suppress(psutil.Error):
            process = psutil.Process(self._server or self._process.pid)
            return sum(process.cpu_times()[:4]), process.status() != psutil.STATUS_SLEEPING
        return 0.0, False

    def _kill_server(self) -> None:
        for process in self._family():
            with suppress(psutil.Error):
                process.kill()
        with suppress(EOFError, OSError):
            while self._channel.recv()[0] != "died":  # a result may have come at the last moment
                pass

    def _last_words(self, status: str, body: Any) -> str:
        if status == "hung":
            return str(body)
        if status == "died" and body < 0:
            return f"killed by {signal.Signals(-body).name}"
        if status == "died":
            return f"exited with status {body}"
        with suppress(ValueError):
            size = os.fstat(self._log.fileno()).st_size
            return " ".join(os.pread(self._log.fileno(), 300, max(0, size - 300)).decode(errors="replace").split())
        return ""
