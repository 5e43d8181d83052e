"""A search's findings as the results of a run of one cell."""

from typing import Any

from conformance.backends.protocol import Backend
from conformance.checks.task import Scope
from conformance.dtypes.numbers import exact_text
from conformance.engine.provenance import describe_run
from conformance.engine.settings import Settings
from conformance.errors import UsageError
from conformance.results.records import Cell, Results, Search
from conformance.search.survey import Findings


def require_support(scope: Scope, backend: Backend) -> None:
    spec = scope.spec
    if not spec.regions:
        raise UsageError(f"{spec.op} has no values to search")
    if not backend.binding(spec.op, scope.dtype.name, scope.device):
        raise UsageError(f"{backend.name} has no {spec.op} in {scope.dtype.name}")
    if skip := spec.limit(None, scope.dtype.name, scope.device).skip:
        raise UsageError(f"the spec skips {spec.op} in {scope.dtype.name} on {scope.device}: {skip}")


def search_results(
    name: str,
    scope: Scope,
    backend: Backend,
    settings: Settings,
    started: dict[str, Any],
    command: str,
    found: Findings | None = None,
    search: Search | None = None,
    error: str | None = None,
) -> Results:
    fields: dict[str, Any] = {"verdict": "error", "reason": error}
    if found and search:
        intervals = {cause: [list(map(exact_text, ends)) for ends in spans] for cause, spans in found.intervals.items()}
        fields = found.tally().fields() | {"search": search.model_copy(update={"intervals": intervals})}
        fields["profile"] = found.profile(with_histogram=bool(search.histogram))
    cell = Cell(
        op=scope.spec.op,
        backend=backend.name,
        device=scope.device,
        dtype=scope.dtype.name,
        check="values",
        name=name,
        limit=str(scope.spec.limit(None, scope.dtype.name, scope.device)),
        attributes=dict(scope.spec.attributes) or None,
        **fields,
    )
    return describe_run(settings, [scope.spec], [backend], {backend.name: started}, command, [cell])
