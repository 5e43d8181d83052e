"""The course of a sweep: resume it, survey its parts, and sum them up as one cell."""

import hashlib
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version

from conformance.checks.subject import Subject
from conformance.engine.provenance import platform_of
from conformance.files import cache_folder
from conformance.judge.scoring import HUGE
from conformance.judge.tally import Tally
from conformance.oracle.cache import fingerprint
from conformance.oracle.process import OracleError
from conformance.results.faults import LETHAL
from conformance.results.records import Results, Search
from conformance.runtime.messages import Started
from conformance.runtime.worker.validation import BackendError
from conformance.search.plan import SearchPlan
from conformance.search.survey import Survey
from conformance.search.sweep.parts import Part, parts_of
from conformance.search.sweep.resuming import SavedParts, finished_part
from conformance.search.sweep.scheduling import Cluster, Local, Scheduler
from conformance.search.sweep.worker.records import BIN_ENDS

MAX_DEADLY_PARTS = 4
LONG_SECONDS = 600
ARB_SECONDS_PER_POINT = 1e-5
SCAN_SECONDS_PER_POINT = 3e-9


@dataclass(frozen=True)
class Listener:
    started: Callable[[int, int], None] = lambda total, done: None
    advanced: Callable[[int], None] = lambda points: None
    warned: Callable[[str], None] = lambda message: None


def sweep(plan: SearchPlan, samples: int | None, address: str | None, listener: Listener) -> Results:
    """`address` is that of a Dask scheduler."""
    scope, backend, settings = plan.scope, plan.backend, plan.settings
    parts, began, started = parts_of(scope, plan.window, samples), time.monotonic(), None
    _warn_if_long(plan, parts, listener)
    where = backend, scope.device, settings.timeout
    with closing(Cluster(*where, address) if address else Local(*where, settings.jobs)) as scheduler:
        try:
            started = scheduler.one(_started)
            # A function in this process may have changed in ways that leave no trace.
            can_resume = backend.host == "worker" and len(parts) > 1
            saved = SavedParts(cache_folder() / "sweeps" / _key(plan, samples, started)) if can_resume else None
            surveys, change = saved.resumed(scope, parts, scheduler) if saved else ({}, None)
            resumed = sum(survey.tally.points for survey in surveys.values())
            if resumed:
                listener.warned(
                    f"resumed an interrupted sweep: {resumed:,} points were judged then, on the same kernel"
                )
            elif change:
                listener.warned(f"an interrupted sweep starts over, because {change}")
            survey = _survey_all(plan, parts, surveys, scheduler, saved, listener)
        except (BackendError, OracleError) as error:
            return plan.error("sweep", started, error)
    search = Search(
        seconds=round(time.monotonic() - began, 3),
        proved=survey.proved,
        screened=survey.screened,
        sampled=survey.sampled,
        correctly_rounded=survey.histogram[0] / max(1, sum(survey.histogram)),
        histogram={
            "finite" if end == HUGE else f"{end:g}": count
            for end, count in zip(BIN_ENDS, survey.histogram, strict=True)
            if count
        },
    )
    return plan.results("sweep", started, survey, search).model_copy(update={"resumed": resumed or None})


def _started(subject: Subject) -> Started:
    return subject.runner.start()


def _key(plan: SearchPlan, samples: int | None, started: Started) -> str:
    """The question, and all that the main process contributes to the answer."""
    scope, backend, device = plan.scope, plan.backend, plan.scope.device
    question = fingerprint(scope.definition), scope.spec, scope.dtype, device, plan.window, samples
    declared = backend.flags(device), dict(backend.conventions), backend.flushes_subnormals(device, scope.dtype.name)
    subject = backend.name, backend.python, started, declared, plan.settings.timeout, platform_of(backend, device)
    return hashlib.sha256(repr((version("conformance"), question, subject)).encode()).hexdigest()[:32]


def _warn_if_long(plan: SearchPlan, parts: Sequence[Part], listener: Listener) -> None:
    cost = plan.backend.seconds_per_point + (SCAN_SECONDS_PER_POINT if parts[0].is_scanned else ARB_SECONDS_PER_POINT)
    points = sum(part.size for part in parts)
    if (seconds := points * cost / plan.settings.jobs) > LONG_SECONDS:
        listener.warned(
            f"this sweep of {points:,} points will take {seconds / 3600:.1f} hours or more. A range shortens it"
        )


def _survey_all(
    plan: SearchPlan,
    parts: Sequence[Part],
    waiting: dict[int, Survey],
    scheduler: Scheduler,
    saved: SavedParts | None,
    listener: Listener,
) -> Survey:
    """Parts are added up in order, as they allow. `waiting` holds those that are done already."""
    left = {number: part for number, part in enumerate(parts) if number not in waiting}
    total = sum(part.size for part in parts)
    listener.started(total, total - sum(part.size for part in left.values()))
    survey, merged, deadly = Survey(), 0, 0

    def merge_ready() -> None:
        nonlocal merged, deadly
        while merged in waiting and deadly < MAX_DEADLY_PARTS:
            survey.merge(part := waiting.pop(merged))
            merged, deadly = merged + 1, deadly + any(cause in LETHAL for cause in part.tally.faults)

    merge_ready()
    errands = {number: partial(finished_part, plan.scope, part, bool(saved)) for number, part in left.items()}
    with closing(scheduler.each(errands)) as finishing:
        for number, finished in finishing:
            if saved:
                saved.save(number, finished)
            waiting[number] = finished.survey
            listener.advanced(parts[number].size)
            merge_ready()
            if deadly >= MAX_DEADLY_PARTS:
                break
    left_out = sum(part.size for part in parts[merged:])
    survey.tally.merge(Tally(points=left_out, not_run=left_out))
    if saved:
        saved.discard()
    return survey
