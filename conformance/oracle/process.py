"""Settle many points in a forked process. One Arb call can run for minutes, and cannot be interrupted."""

import signal
import threading
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from multiprocessing.connection import Connection
from typing import Any

import numpy as np
from flint import ctx

from conformance.dtypes.dtype import Floats
from conformance.errors import describe
from conformance.ops.definition import Definition, definitions
from conformance.oracle.settle import START_PRECISION, UNSETTLED, Settled, settle
from conformance.supervisor import Child, Overran

CPU_SECONDS_PER_POINT = 5.0
MAX_KILLS = 6
_STRIDE = 1024
"""The most points in one reply."""
_REPLY_SHARE = 0.02
"""Of a point's time limit. After that long, the points so far are sent, to show that work goes on."""


class OracleError(RuntimeError):
    """A definition raised an exception."""


@dataclass(frozen=True)
class _Question:
    definition_id: int
    args: Sequence[Floats]
    attributes: Mapping[str, Any]
    bits: int
    singly: int
    """This many points at the start are each answered at once."""


class _OracleProcess:
    """It knows the definitions that existed when it was forked, so none has to be pickled."""

    def __init__(self, definition: Definition) -> None:
        self.known = {id(each): each for each in (*definitions().values(), definition)}
        self.child = Child.forked(self._serve)

    def _serve(self, channel: Connection) -> None:
        try:
            while True:
                self._answer(channel.recv(), channel)
        except Exception as error:
            channel.send(OracleError(describe(error)))

    def _answer(self, question: _Question, channel: Connection) -> None:
        definition, attributes, bits = self.known[question.definition_id], question.attributes, question.bits
        points = list(zip(*(values.tolist() for values in question.args), strict=True))
        ctx.prec = max(START_PRECISION, bits + 50)
        done = 0
        while done < len(points):
            signal.setitimer(signal.ITIMER_PROF, 3 * CPU_SECONDS_PER_POINT)  # in case the supervisor has died
            due = time.monotonic() + _REPLY_SHARE * CPU_SECONDS_PER_POINT
            entries: list[Settled] = []
            for point in points[done : done + (1 if done < question.singly else _STRIDE)]:
                entries += settle(definition, point, attributes, bits)
                done += 1
                if time.monotonic() > due:
                    break
            channel.send(np.fromiter(chain.from_iterable(entries), np.float64).tobytes())


_processes: dict[threading.Thread, _OracleProcess | None] = {}


@contextmanager
def oracle_kept_alive() -> Iterator[None]:
    """Inside, this thread keeps its process between calls, with Arb's tables of constants."""
    thread = threading.current_thread()
    if thread in _processes:
        yield
        return
    _processes[thread] = None
    try:
        yield
    finally:
        _end_process()
        del _processes[thread]


def interrupt_oracles(threads: Collection[threading.Thread]) -> None:
    """Stop the work that these threads are waiting for."""
    for process in filter(None, map(_processes.get, threads)):
        process.child.interrupt()


def _end_process() -> int:
    process, _processes[threading.current_thread()] = _processes[threading.current_thread()], None
    return process.child.end() if process else 0


def _child_for(definition: Definition) -> Child:
    process = _processes[threading.current_thread()]
    if not process or id(definition) not in process.known:
        _end_process()
        process = _processes[threading.current_thread()] = _OracleProcess(definition)
    return process.child


def settle_all(definition: Definition, args: Sequence[Floats], attributes: Mapping[str, Any], bits: int) -> Floats:
    """An array of shape (points, outputs, 5). Points that take too long stay unsettled."""
    count = len(args[0])
    width = definition.width(args) if count else 1
    entries = np.full((count, width, 5), UNSETTLED)
    done = singly_until = kills = 0
    with oracle_kept_alive():
        while done < count and kills < MAX_KILLS:
            child = _child_for(definition)
            try:
                child.send(
                    _Question(id(definition), [v[done:] for v in args], dict(attributes), bits, singly_until - done)
                )
                while done < count:
                    if isinstance(reply := child.receive(CPU_SECONDS_PER_POINT), OracleError):
                        raise OracleError(f"the definition of {definition.op} raised {reply}")
                    batch = np.frombuffer(reply).reshape(-1, width, 5)
                    entries[done : done + len(batch)] = batch
                    done += len(batch)
            except (EOFError, Overran):
                if _end_process() in (-signal.SIGINT, -signal.SIGTERM):
                    raise KeyboardInterrupt from None
                # Go through the stride again one point at a time, and give up only the point that is to blame.
                kills += 1
                done, singly_until = (done + 1, singly_until) if done < singly_until else (done, done + _STRIDE)
            except BaseException:
                _end_process()
                raise
    return entries
