"""The worker process. It imports the framework once, then forks a server each time the last one dies.

This file is run by path, and may be run by another environment's Python, where the package is not installed.
"""

import importlib.util
import os
import signal
import sys
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

MESSAGE_LIMIT = 600


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())}"[:MESSAGE_LIMIT]


def _import_own_package() -> None:
    """Take this package alone from the caller's environment, and none of the libraries beside it."""
    spec = importlib.util.spec_from_file_location("conformance", Path(__file__).parents[2] / "__init__.py")
    assert spec and spec.loader
    sys.modules["conformance"] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)


def _serve(channel: Connection, backend: Any, namespace: dict[str, Any], device: str) -> None:
    from conformance.backends.protocol import DeviceAbsent, FellBack
    from conformance.runtime.worker.executor import Executor

    try:
        description = {"device": backend.start(device), "versions": backend.versions()}
    except Exception as error:
        absent = isinstance(error, DeviceAbsent)
        channel.send(("absent", str(error)) if absent else ("broken", describe(error)))
        channel.recv()
        return
    channel.send(("ready", (os.getpid(), description)))
    executor = Executor(backend, namespace)
    while True:
        method, arguments = channel.recv()
        before = time.process_time()
        try:
            reply: tuple[str, Any] = (
                "ok",
                (getattr(executor, method)(*arguments), time.process_time() - before),
            )
        except FellBack as error:
            reply = "broken", describe(error)
        except Exception as error:
            reply = "raised", describe(error)
        channel.send(reply)


def main() -> None:
    channel, parent = Connection(int(sys.argv[1])), int(sys.argv[2])

    def end_if_orphaned(*_: object) -> None:
        if os.getppid() != parent:
            os.killpg(0, signal.SIGKILL)

    signal.signal(signal.SIGALRM, end_if_orphaned)
    signal.setitimer(signal.ITIMER_REAL, 0.5, 0.5)
    try:
        _import_own_package()
        sys.path += [folder for folder in channel.recv() if folder not in sys.path]
        backend, device = channel.recv()
        namespace = backend.load()
    except Exception as error:
        channel.send(("broken", describe(error)))
        return
    while True:
        if (server := os.fork()) == 0:
            try:
                _serve(channel, backend, namespace, device)
            finally:
                os._exit(1)
        channel.send(("died", os.waitstatus_to_exitcode(os.waitpid(server, 0)[1])))
        while channel.recv() != "restart":
            pass


if __name__ == "__main__":
    main()
