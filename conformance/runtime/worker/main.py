"""The worker process. It imports the framework once, then forks a server each time the last one dies.

This file is run by path, and may be run by another environment's Python, where the package is not installed.
"""

import importlib.util
import os
import signal
import sys
from multiprocessing.connection import Connection
from pathlib import Path


def _import_own_package() -> None:
    """Take this package alone from the caller's environment, and none of the libraries beside it."""
    spec = importlib.util.spec_from_file_location("conformance", Path(__file__).parents[2] / "__init__.py")
    assert spec and spec.loader
    sys.modules["conformance"] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)


def _end_with(parent: int) -> None:
    def end_if_orphaned(*_: object) -> None:
        if os.getppid() != parent:
            os.killpg(0, signal.SIGKILL)

    signal.signal(signal.SIGALRM, end_if_orphaned)
    signal.setitimer(signal.ITIMER_REAL, 0.5, 0.5)


def main() -> None:
    channel = Connection(int(sys.argv[1]))
    _end_with(int(sys.argv[2]))
    _import_own_package()

    from conformance.errors import describe
    from conformance.runtime import messages
    from conformance.runtime.worker.compilation_cache import use_own_cache
    from conformance.runtime.worker.executor import Executor
    from conformance.runtime.worker.files_read import FilesRead

    try:
        prepare: messages.Prepare = channel.recv()
        sys.path += [folder for folder in prepare.import_path if folder not in sys.path]
        files_read = None if prepare.own_folders is None else FilesRead(prepare.own_folders)
        start: messages.Start = channel.recv()
        use_own_cache(start.backend, start.device, Path(start.compiled))
        executor = Executor(start.backend, start.backend.load(), files_read)
    except Exception as error:
        channel.send(messages.Broken(describe(error)))
        return
    while True:
        if (server := os.fork()) == 0:
            try:
                channel.send(messages.reply_to_start(start.backend, start.device))
                while True:
                    channel.send(messages.reply_to(channel.recv(), executor))
            finally:
                os._exit(1)
        channel.send(messages.Died(os.waitstatus_to_exitcode(os.waitpid(server, 0)[1])))
        while not isinstance(channel.recv(), messages.Restart):
            pass


if __name__ == "__main__":
    main()
