"""Keep the finished parts of a sweep, with the evidence that lets a later sweep use them.

They are used only if the kernel is shown to be the same: no file that its worker read has changed, nor has its
environment, and it still gives the same bits at some points of every part.
"""

import hashlib
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from pydantic import ValidationError

from conformance.checks.subject import Subject
from conformance.files import write_atomically
from conformance.judge.scope import Scope
from conformance.results.fields import Record
from conformance.runtime.messages import FindChangedFile, StampFilesRead
from conformance.runtime.runners import START_SECONDS, CallFailed
from conformance.runtime.worker.files_read import ENVIRONMENT, Stamps
from conformance.search.survey import Survey
from conformance.search.sweep.parts import Part
from conformance.search.sweep.scheduling import Scheduler


class FinishedPart(Record, ser_json_inf_nan="constants"):
    survey: Survey
    probe_digest: str = ""
    stamps: dict[str, str] = {}
    """Of the files that its worker read first for this part."""


def finished_part(scope: Scope, part: Part, with_evidence: bool, subject: Subject) -> FinishedPart:
    survey = part.survey(scope, subject)
    if not with_evidence:
        return FinishedPart(survey=survey)
    digest = _probe_digest(scope, part, subject)
    stamps = subject.runner.send(StampFilesRead(), START_SECONDS)
    return FinishedPart(survey=survey, probe_digest=digest, stamps=dict(stamps))


def _probe_digest(scope: Scope, part: Part, subject: Subject) -> str:
    probe = part.probe(scope)
    try:
        got = subject.caller(probe)(probe.args)
    except CallFailed as failure:
        return failure.cause
    return hashlib.sha256(np.where(np.isnan(got), np.nan, got).tobytes()).hexdigest()


def _changed_file(stamps: Stamps, subject: Subject) -> str | None:
    return subject.runner.send(FindChangedFile(stamps), START_SECONDS)


@dataclass(frozen=True)
class SavedParts:
    folder: Path

    def save(self, number: int, finished: FinishedPart) -> None:
        """If one cannot be written, the others lack its stamps, and must go too."""
        try:
            write_atomically(self.folder / f"{number}.json", finished.model_dump_json())
        except OSError:
            self.discard()

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def resumed(
        self, scope: Scope, parts: Sequence[Part], scheduler: Scheduler
    ) -> tuple[dict[int, Survey], str | None]:
        """The surveys that still hold. Where some were saved and none holds, also the reason."""
        saved, paths = {}, list(self.folder.glob("[0-9]*.json"))
        for path in paths:
            with suppress(OSError, ValidationError, ValueError):
                saved[int(path.stem)] = FinishedPart.model_validate_json(path.read_bytes())
        if not paths:
            return {}, None
        reason = "its saved parts are damaged" if len(saved) < len(paths) else _change(scope, parts, saved, scheduler)
        if reason:
            self.discard()
            return {}, reason
        return {number: finished.survey for number, finished in saved.items()}, None


def _change(scope: Scope, parts: Sequence[Part], saved: dict[int, FinishedPart], scheduler: Scheduler) -> str | None:
    stamps: dict[str, str] = {}
    for file, stamp in (item for finished in saved.values() for item in finished.stamps.items()):
        if stamps.setdefault(file, stamp) != stamp:
            return f"{file} changed while it ran"
    if ENVIRONMENT not in stamps or max(saved) >= len(parts):
        return "its saved parts are damaged"
    if path := scheduler.one(partial(_changed_file, stamps)):
        return f"{path} has changed"
    digests = dict(scheduler.each({number: partial(_probe_digest, scope, parts[number]) for number in saved}))
    return (
        None if all(digests[n] == part.probe_digest for n, part in saved.items()) else "the kernel gives other results"
    )
