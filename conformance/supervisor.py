"""Child processes that may never answer: backends' workers, and the oracle's. It watches CPU time, and kills."""

import gc
import os
import signal
import subprocess
import threading
import time
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import IO, Any, Self

import cloudpickle
import psutil

IDLE_FACTOR = 10
"""A child that uses no CPU, as in a deadlock, is given up after this many times its limit."""
MAX_IDLE_SECONDS = 120.0
_POLL_SECONDS = 0.02
_FORKING = threading.Lock()
"""The filters of warnings are global, so two threads must not swap them at once."""


class Overran(Exception):
    """No message came within the limit. The process still runs."""


class Child:
    """A process, and the pipe to it."""

    def __init__(self, channel: Connection, pid: int, process: subprocess.Popen[bytes] | None = None) -> None:
        self._channel, self._pid, self._process = channel, pid, process
        self._status: int | None = None
        self.watched = pid
        """The process whose time counts. A child that delegates to a fork of its own names that one."""

    @classmethod
    def spawned(cls, command: Sequence[str], environment: Mapping[str, str], log: IO[bytes]) -> Self:
        """In a process group of its own. The command also gets the pipe's descriptor, and this process's id."""
        ours, theirs = Pipe()
        with theirs:
            process = subprocess.Popen(
                [*command, str(theirs.fileno()), str(os.getpid())],
                env=environment,
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return cls(ours, process.pid, process)

    @classmethod
    def forked(cls, serve: Callable[[Connection], None]) -> Self:
        ours, theirs = Pipe()
        with _FORKING, warnings.catch_warnings():
            # Python and JAX warn of forking beside threads. The child takes no lock of theirs.
            warnings.simplefilter("ignore")
            pid = os.fork()
        if pid == 0:
            try:
                gc.freeze()  # collecting would copy the parent's pages
                os.closerange(3, theirs.fileno())
                os.closerange(theirs.fileno() + 1, 4096)
                for number in (signal.SIGPROF, signal.SIGINT, signal.SIGTERM):
                    signal.signal(number, signal.SIG_DFL)
                serve(theirs)
            finally:
                os._exit(0)
        theirs.close()
        return cls(ours, pid)

    def send(self, message: object) -> None:
        with suppress(OSError):  # the next receive finds that the child is gone
            self._channel.send_bytes(cloudpickle.dumps(message))

    def receive(self, seconds: float) -> Any:
        """The next message, or EOFError if the child is gone. Only CPU time counts, so a busy machine is no hang."""
        first: float | None = None
        last, idle_since, pause = 0.0, time.monotonic(), _POLL_SECONDS
        patience = min(IDLE_FACTOR * seconds, MAX_IDLE_SECONDS)
        try:
            while not self._channel.poll(pause):
                used, runnable = self._usage()
                first = used if first is None else first
                if used - first > seconds:
                    raise Overran(f"no result after {seconds:g} s of CPU time")
                if runnable or used - last > 0.05 * seconds:
                    last, idle_since = used, time.monotonic()
                elif time.monotonic() - idle_since > patience / 2 and self._waits_for_its_own_child():
                    idle_since = time.monotonic()
                elif time.monotonic() - idle_since > patience:
                    raise Overran(f"no result after {patience:g} s asleep")
                pause = min(max(_POLL_SECONDS, seconds / 20), 1.0)
            return self._channel.recv()
        except OSError as error:
            raise EOFError from error

    def kill_watched(self) -> None:
        for process in self._family():
            with suppress(psutil.Error):
                process.kill()

    def interrupt(self) -> None:
        """From any thread. The one that waits for the child then finds it gone."""
        if self._status is None:
            with suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGTERM)

    def end(self) -> int:
        """Its exit status, which is negative for a signal."""
        if self._status is None:
            with suppress(ProcessLookupError, PermissionError):
                (os.killpg if self._process else os.kill)(self._pid, signal.SIGKILL)
            self._status = (
                self._process.wait() if self._process else os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
            )
        return self._status

    def _family(self) -> list[psutil.Process]:
        """This reads the whole process table, so it is not for every poll."""
        with suppress(psutil.Error):
            head = psutil.Process(self.watched)
            return [head, *head.children(recursive=True)]
        return []

    def _waits_for_its_own_child(self) -> bool:
        """Such as a compiler."""
        with suppress(psutil.Error):
            return any(child.status() == psutil.STATUS_RUNNING for child in self._family()[1:])
        return False

    def _usage(self) -> tuple[float, bool]:
        with suppress(psutil.Error):
            process = psutil.Process(self.watched)
            return sum(process.cpu_times()[:4]), process.status() != psutil.STATUS_SLEEPING
        return 0.0, False
