"""Settle many points in a forked process. One Arb call can run for minutes, and cannot be interrupted."""

import gc
import os
import signal
import threading
import warnings
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, NoReturn

import numpy as np
from flint import ctx

from conformance.dtypes.dtype import Floats
from conformance.ops.definition import Definition, definitions
from conformance.oracle.settle import START_PRECISION, UNSETTLED, settle

CPU_SECONDS_PER_POINT = 5.0
MAX_KILLS = 6
_STRIDE = 256
_POINTS_PER_TIMER = 16
_FORKING = threading.Lock()
"""The filters of warnings are global, so two threads must not swap them at once."""


class OracleError(RuntimeError):
    """A definition raised an exception."""


class _Child:
    """It knows the definitions that existed when it was forked, so none has to be pickled."""

    def __init__(self, definition: Definition) -> None:
        self.known = {id(each): each for each in (*definitions().values(), definition)}
        self.channel, theirs = Pipe()
        with _FORKING, warnings.catch_warnings():
            # Python and JAX warn of forking beside threads. The child takes no lock of theirs.
            warnings.simplefilter("ignore")
            self.pid = os.fork()
        if self.pid == 0:
            self._serve(theirs)
        theirs.close()

    def _serve(self, channel: Connection) -> NoReturn:
        try:
            gc.freeze()  # collecting would copy the parent's pages
            os.closerange(3, channel.fileno())
            os.closerange(channel.fileno() + 1, 4096)
            for number in (signal.SIGPROF, signal.SIGINT, signal.SIGTERM):
                signal.signal(number, signal.SIG_DFL)
            while True:
                key, args, attributes, bits, singly = channel.recv()
                definition, start = self.known[key], 0
                points = list(zip(*(values.tolist() for values in args), strict=True))
                ctx.prec = max(START_PRECISION, bits + 50)
                while batch := points[start : start + (1 if start < singly else _STRIDE)]:
                    entries = []
                    for index, point in enumerate(batch):
                        if index % _POINTS_PER_TIMER == 0:
                            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_PER_POINT)
                        entries += settle(definition, point, attributes, bits)
                    channel.send(np.fromiter(chain.from_iterable(entries), np.float64).tobytes())
                    start += len(batch)
        except Exception as error:
            channel.send(f"{type(error).__name__}: {error}")
        finally:
            os._exit(0)

    def end(self) -> int:
        self.channel.close()
        os.kill(self.pid, signal.SIGKILL)
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


_children: dict[threading.Thread, _Child | None] = {}


@contextmanager
def oracle_session() -> Iterator[None]:
    """Inside, this thread keeps its process between calls, with Arb's tables of constants."""
    thread = threading.current_thread()
    if thread in _children:
        yield
        return
    _children[thread] = None
    try:
        yield
    finally:
        _end_child()
        del _children[thread]


def stop_oracles(threads: Collection[threading.Thread]) -> None:
    """Interrupt the work that these threads are waiting for."""
    for child in filter(None, map(_children.get, threads)):
        with suppress(ProcessLookupError):
            os.kill(child.pid, signal.SIGTERM)


def _end_child() -> int:
    child, _children[threading.current_thread()] = _children[threading.current_thread()], None
    return child.end() if child else 0


def _child_for(definition: Definition) -> _Child:
    child = _children[threading.current_thread()]
    if not child or id(definition) not in child.known:
        _end_child()
        child = _children[threading.current_thread()] = _Child(definition)
    return child


def settle_all(definition: Definition, args: Sequence[Floats], attributes: Mapping[str, Any], bits: int) -> Floats:
    """Entries as an array of shape (points, outputs, 5). Points that take too long stay unsettled."""
    count = len(args[0])
    width = definition.outputs(*(values[0].tolist() for values in args)) if definition.outputs and count else 1
    entries = np.full((count, width, 5), UNSETTLED)
    done = singly_until = kills = 0
    with oracle_session():
        while done < count and kills < MAX_KILLS:
            channel = _child_for(definition).channel
            try:
                channel.send((id(definition), [v[done:] for v in args], dict(attributes), bits, singly_until - done))
                while done < count:
                    if isinstance(reply := channel.recv(), str):
                        raise OracleError(f"the definition of {definition.op} raised {reply}")
                    batch = np.frombuffer(reply).reshape(-1, width, 5)
                    entries[done : done + len(batch)] = batch
                    done += len(batch)
            except (EOFError, ConnectionError):
                if _end_child() in (-signal.SIGINT, -signal.SIGTERM):
                    raise KeyboardInterrupt from None
                # Go through the stride again one point at a time, and give up only the point that is to blame.
                kills += 1
                done, singly_until = (done + 1, singly_until) if done < singly_until else (done, done + _STRIDE)
            except BaseException:
                _end_child()
                raise
    return entries
