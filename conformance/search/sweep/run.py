"""Judge every float of a range, and sum it up as one cell."""

import hashlib
import shutil
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from conformance.backends.protocol import Backend
from conformance.checks.task import Scope
from conformance.checks.window import Window
from conformance.dtypes.numbers import exact_text
from conformance.engine.provenance import instruction_set
from conformance.engine.settings import Settings
from conformance.files import cache_folder, write_atomically
from conformance.oracle.cache import fingerprint
from conformance.oracle.process import OracleError
from conformance.results.records import LETHAL, Results, Search
from conformance.runtime.runners import BackendError, Runner
from conformance.search.outcome import search_results
from conformance.search.survey import Findings
from conformance.search.sweep.parts import Part, parts_of
from conformance.search.sweep.scheduling import Judge, run_locally, run_on_cluster
from conformance.search.sweep.worker.records import BIN_ENDS

MAX_DEADLY_PARTS = 4
LONG_SECONDS = 600
ARB_SECONDS_PER_POINT = 1e-5
FAST_SECONDS_PER_POINT = 3e-9


@dataclass(frozen=True)
class Listener:
    started: Callable[[int, int], None] = lambda total, done: None
    advanced: Callable[[int], None] = lambda points: None
    warned: Callable[[str], None] = lambda message: None


def sweep(
    scope: Scope,
    backend: Backend,
    settings: Settings,
    window: Window,
    samples: int | None,
    *,
    in_process: Runner | None = None,
    scheduler: str | None = None,
    listener: Listener | None = None,
    command: str = "",
) -> Results:
    listener = listener or Listener()
    parts = parts_of(scope, window, samples, not backend.is_oracle)
    started: dict[str, Any] = {}
    began = time.monotonic()
    with closing(Judge(scope, backend, settings.timeout, in_process)) as judge:
        try:
            _warn_if_long(parts, settings.jobs, listener)
            started = {} if scheduler else getattr(judge.subject().runner, "description", {})
            identity = repr(
                (fingerprint(scope.definition), scope.spec, scope.dtype.name, scope.device, window, samples)
            )
            identity += repr((backend.name, started, backend.flags(scope.device), instruction_set(), scheduler))
            key = hashlib.sha256(identity.encode()).hexdigest()[:32]
            saved = None if in_process else cache_folder() / "sweeps" / key
            found = _judge_all(judge, parts, settings.jobs, scheduler, key, saved, listener)
        except (BackendError, OracleError) as error:
            return search_results("sweep", scope, backend, settings, started, command, error=str(error))
    search = Search(
        range={name: [exact_text(end) for end in ends] for name, ends in window.items()},
        seconds=round(time.monotonic() - began, 3),
        proved=found.proved,
        screened=found.screened,
        sampled=found.sampled,
        correctly_rounded=found.histogram[0] / max(1, sum(found.histogram)),
        histogram={
            f"{end:g}" if end < 1e300 else "finite" if end == 1e308 else "inf": count
            for end, count in zip(BIN_ENDS, found.histogram, strict=True)
            if count
        },
    )
    return search_results("sweep", scope, backend, settings, started, command, found, search)


def _warn_if_long(parts: Sequence[Part], jobs: int, listener: Listener) -> None:
    seconds = (
        sum(part.size * (FAST_SECONDS_PER_POINT if part.is_fast else ARB_SECONDS_PER_POINT) for part in parts) / jobs
    )
    if seconds > LONG_SECONDS:
        points = sum(part.size for part in parts)
        listener.warned(
            f"this sweep of {points:,} points will take {seconds / 3600:.1f} hours or more. A range shortens it"
        )


def _judge_all(
    judge: Judge,
    parts: Sequence[Part],
    jobs: int,
    scheduler: str | None,
    key: str,
    saved: Path | None,
    listener: Listener,
) -> Findings:
    """Finished parts are kept under `saved` until the sweep is whole. They are added up in order, as they allow."""
    waiting = _resumed(saved)
    left = {number: part for number, part in enumerate(parts) if number not in waiting}
    total = sum(part.size for part in parts)
    listener.started(total, total - sum(part.size for part in left.values()))
    found, merged, deadly = Findings(), 0, 0

    def merge_ready() -> None:
        nonlocal merged, deadly
        while merged in waiting and deadly < MAX_DEADLY_PARTS:
            part = waiting.pop(merged)
            found.merge(part)
            merged, deadly = merged + 1, deadly + any(cause in LETHAL for cause in part.faults)

    merge_ready()
    with closing(
        run_on_cluster(judge, left, scheduler, key) if scheduler else run_locally(judge, left, jobs)
    ) as finished:
        for number, part in finished:
            if saved:
                with suppress(OSError):
                    write_atomically(saved / f"{number}.json", part.model_dump_json())
            waiting[number] = part
            listener.advanced(parts[number].size)
            merge_ready()
            if deadly >= MAX_DEADLY_PARTS:
                break
    left_out = sum(part.size for part in parts[merged:])
    found.merge(Findings(points=left_out, not_run=left_out))
    if saved:
        shutil.rmtree(saved, ignore_errors=True)
    return found


def _resumed(saved: Path | None) -> dict[int, Findings]:
    parts = {}
    for path in saved.glob("[0-9]*.json") if saved else ():
        with suppress(OSError, ValidationError):  # a damaged part is judged again
            parts[int(path.stem)] = Findings.model_validate_json(path.read_bytes())
    return parts
