"""What the benchmarks share: clocks that include child processes, an empty cache, and Markdown tables."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil


def own_cpu() -> float:
    """Of this process and of the children that have ended."""
    return sum(os.times()[:4])


@contextmanager
def empty_cache() -> Iterator[None]:
    before = os.environ.get("CONFORMANCE_CACHE", "")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CONFORMANCE_CACHE"] = folder
        try:
            yield
        finally:
            os.environ["CONFORMANCE_CACHE"] = before


@dataclass
class Cost:
    wall: float
    cpu: float
    workers: float
    """The part of `cpu` that the frameworks' processes used."""
    megabytes: float
    """Of the largest process."""
    total_megabytes: float
    status: int


def cost_of(command: Sequence[str]) -> Cost:
    """Workers are killed and not waited for, so their time is read while they live, ten times a second."""
    began, seen, largest, most = time.monotonic(), {}, 0, 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while True:
        total = 0
        with suppress(psutil.Error):
            for member in [process, *process.children(recursive=True)]:
                with suppress(psutil.Error):
                    is_worker = member is not process and member.cmdline() != process.cmdline()
                    seen[member.pid] = is_worker, sum(member.cpu_times()[:2])
                    size = member.memory_info().rss
                    largest, total = max(largest, size), total + size
        most = max(most, total)
        with suppress(psutil.TimeoutExpired):
            status = process.wait(0.1)
            break
    workers = sum(seconds for is_worker, seconds in seen.values() if is_worker)
    cpu = sum(seconds for _, seconds in seen.values())
    return Cost(time.monotonic() - began, cpu, workers, largest / 1e6, most / 1e6, status)


def run_cost(*options: str) -> Cost:
    with tempfile.TemporaryDirectory() as out:
        return cost_of([sys.executable, "-m", "conformance", "run", "--out", out, *options])


def row(*entries: object) -> None:
    print(
        "| " + " | ".join(f"{each:.3g}" if isinstance(each, float) else str(each) for each in entries) + " |",
        flush=True,
    )


def header(*names: str) -> None:
    print()
    row(*names)
    row(*["---"] * len(names))
