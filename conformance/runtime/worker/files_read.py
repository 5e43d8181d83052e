"""Evidence of which kernel this process holds: every file that it has read, and its environment."""

import hashlib
import os
import re
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

Stamps = Mapping[str, str]
"""By path, a text that changes whenever the file does."""

ENVIRONMENT = "the environment"
_OF_THE_TERMINAL = re.compile(r"_|PWD|OLDPWD|SHLVL|TMPDIR|DISPLAY|COLUMNS|LINES|(SSH|TERM|TMUX|XDG_SESSION|WINDOW).*")


class FilesRead:
    def __init__(self, ignored: tuple[str, ...]) -> None:
        """`ignored` are the folders that the framework writes its own files to."""
        self._ignored = ("/proc/", "/sys/", "/dev/", *(os.path.join(folder, "") for folder in ignored))
        self._began = time.time_ns()
        variables = sorted(item for item in os.environ.items() if not _OF_THE_TERMINAL.fullmatch(item[0]))
        self._environment = hashlib.sha256(ascii((variables, sys.executable, sys.path)).encode()).hexdigest()
        self._opened: set[str] = set()
        self._reported: set[str] = set()
        sys.addaudithook(self._note)

    def _note(self, event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(details[0], int) and details[2] & os.O_ACCMODE == os.O_RDONLY:
            self._opened.add(os.path.abspath(os.fsdecode(details[0])))

    def new_stamps(self) -> Stamps:
        """Of the files that have been read since the last call."""
        paths = {ENVIRONMENT, *self._paths()} - self._reported
        self._reported |= paths
        kept = (path for path in paths if not path.startswith(self._ignored) and "__pycache__" not in path)
        return {path: self._stamp(path) for path in kept if not os.path.isdir(path)}

    def first_change(self, stamps: Stamps) -> str | None:
        return next((path for path, stamp in sorted(stamps.items()) if self._stamp(path) != stamp), None)

    def _stamp(self, path: str) -> str:
        if path == ENVIRONMENT:
            return self._environment
        try:
            status = os.stat(path)
        except OSError:
            return "missing"
        if status.st_ctime_ns >= self._began:  # it may have been read before or after the change
            return f"changed under process {os.getpid()} of {self._began}"
        return f"{status.st_ino} {status.st_size} {status.st_ctime_ns}"

    def _paths(self) -> Iterator[str]:
        yield from list(self._opened)
        for module in list(sys.modules.values()):
            # Not getattr, which makes a lazy module import itself.
            with suppress(AttributeError):
                if isinstance(path := object.__getattribute__(module, "__dict__").get("__file__"), str):
                    yield path
        with suppress(OSError), open("/proc/self/maps", errors="surrogateescape") as libraries:
            paths = (line.rstrip("\n").split(maxsplit=5)[-1] for line in libraries)
            yield from (path for path in paths if path.startswith("/") and not path.endswith(" (deleted)"))
