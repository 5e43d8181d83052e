"""Which baseline files hold for a run."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from conformance.backends.isa import CHOICES
from conformance.backends.protocol import Backend
from conformance.backends.registry import can_run_on
from conformance.engine.settings import DEFAULT_BASELINES, Settings
from conformance.errors import UsageError, suggest
from conformance.files import shipped
from conformance.results.baseline import Baseline
from conformance.results.baseline_reading import baseline_file, find_baseline
from conformance.results.gate import Gate
from conformance.results.records import SHIPPED_BASELINE
from conformance.spec.loader import shipped_ops


def require_folder(settings: Settings, is_option: bool) -> None:
    """A folder that was named must be there. Otherwise a misspelt one would give way to the shipped baselines."""
    folder = settings.baselines
    if settings.strict or folder.is_dir() or (folder.name == DEFAULT_BASELINES.name and not is_option):
        return
    beside = [each.name for each in folder.parent.glob("*") if any(each.glob("*.*.y*ml"))]
    hint = suggest(folder.name, beside) if beside else "`conformance baseline` makes it."
    raise UsageError(f"{folder}: no such folder of baselines. {hint}")


def own_name(backend: Backend, settings: Settings) -> str | None:
    """Of the user's baseline for it. A label that has none shares its adapter's."""
    names = [backend.variant_of or backend.name, backend.adapter]
    return next((name for name in names if baseline_file(settings.baselines, name, settings.device).exists()), None)


def baseline_source(backend: Backend, settings: Settings) -> str | None:
    if settings.strict:
        return None
    if name := own_name(backend, settings):
        return str(baseline_file(settings.baselines, name, settings.device))
    return SHIPPED_BASELINE if baseline_file(_shipped(), backend.adapter, settings.device).exists() else None


def shipped_baseline(adapter: str, device: str, ops: Sequence[str] | None = None) -> Baseline | None:
    return find_baseline(_shipped(), adapter, device, ops)


def _shipped() -> Path:
    return shipped("baselines")


class Gates:
    """Each backend's, read when it is first needed. With `ops`, the entries of other ops are not read."""

    def __init__(self, settings: Settings, ops: Sequence[str] | None) -> None:
        self._settings, self._ops = settings, ops
        self._gates: dict[str, Gate] = {}
        self._shipped: dict[str, Baseline | None] = {}

    def of(self, backend: Backend) -> Gate:
        if (name := backend.variant_of or backend.name) not in self._gates:
            self._gates[name] = Gate() if self._settings.strict else self._load(backend)
        return self._gates[name]

    def shipped(self, adapter: str) -> Baseline | None:
        """Also under --strict, which is about verdicts alone."""
        if adapter not in self._shipped:
            self._shipped[adapter] = shipped_baseline(adapter, self._settings.device, self._ops)
        return self._shipped[adapter]

    def _load(self, backend: Backend) -> Gate:
        settings, name = self._settings, own_name(backend, self._settings)
        can_choose = backend.host == "worker" and settings.device == "cpu"
        return Gate(
            own=find_baseline(settings.baselines, name, settings.device, self._ops) if name else None,
            load_shipped=partial(self.shipped, backend.adapter),
            isas=[isa for isa in CHOICES if can_choose and can_run_on(backend, isa)],
            seed=settings.seed,
            draws_its_own_points=settings.seed == 0 and settings.samples is None,
            shipped_ops=() if settings.specs else shipped_ops(),
        )
