"""What a sweep or a hunt is to search, and its survey as the results of a run of one cell."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from conformance.backends.protocol import Backend
from conformance.checks.task import lack_of_binding
from conformance.checks.window import Window
from conformance.dtypes.numbers import exact_text
from conformance.engine.provenance import describe_run, platform_of
from conformance.engine.settings import Settings
from conformance.errors import UsageError
from conformance.judge.scope import Scope
from conformance.results.records import Cell, Results, Search
from conformance.runtime.messages import Started
from conformance.search.survey import Survey
from conformance.spec.models import Spec


def require_points(spec: Spec) -> None:
    if not spec.regions:
        hint = ", as it takes whole arrays. Use `run` or `check`" * spec.has_arrays
        raise UsageError(f"{spec.op} has no values to search{hint}")


@dataclass(frozen=True)
class SearchPlan:
    scope: Scope
    backend: Backend
    settings: Settings
    window: Window
    command: str

    def __post_init__(self) -> None:
        scope = self.scope
        require_points(scope.spec)
        if lack_of_binding(scope, self.backend):
            raise UsageError(f"{self.backend.name} has no {scope.spec.op} in {scope.dtype.name}")
        if skip := scope.default_limit.skip:
            raise UsageError(f"the spec skips {scope.spec.op} in {scope.dtype.name} on {scope.device}: {skip}")

    def results(self, name: str, started: Started | None, survey: Survey, search: Search) -> Results:
        located = {"range": _texts(self.window), "intervals": _texts(survey.intervals)}
        fields = survey.tally.fields() | {
            **dict.fromkeys(["max_relative", "max_absolute", "closest"]),  # a sweep finds the extremes in ULP alone
            "search": search.model_copy(update=located),
            "profile": survey.profile(with_histogram=bool(search.histogram)),
        }
        default = str(self.scope.default_limit)
        limits = sorted(survey.limits, key=lambda limit: (limit != default, limit))
        return self._as_run(name, started, limit="; ".join(limits) or default, **fields)

    def error(self, name: str, started: Started | None, error: Exception) -> Results:
        return self._as_run(name, started, limit=str(self.scope.default_limit), verdict="error", reason=str(error))

    def _as_run(self, name: str, started: Started | None, **fields: Any) -> Results:
        scope, backend = self.scope, self.backend
        cell = Cell(
            op=scope.spec.op,
            backend=backend.name,
            device=scope.device,
            dtype=scope.dtype.name,
            check="values",
            name=name,
            platform=platform_of(backend, scope.device),
            attributes=dict(scope.spec.attributes) or None,
            **fields,
        )
        all_started = {backend.name: started} if started else {}
        settings = self.settings.model_copy(update={"strict": True})
        return describe_run(settings, [scope.spec], [backend], all_started, self.command, [cell])


def _texts(numbers: Any) -> Any:
    if isinstance(numbers, Mapping):
        return {key: _texts(value) for key, value in numbers.items()}
    return list(map(_texts, numbers)) if isinstance(numbers, list | tuple) else exact_text(numbers)
