"""From pytest's options and `-k` to settings, backends and specs."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import pytest

from conformance.backends.protocol import Backend
from conformance.backends.registry import load_backend
from conformance.checks.registry import check_names
from conformance.dtypes.spelling import dtype_name
from conformance.engine.baselines import require_folder
from conformance.engine.plan import chosen_backends
from conformance.engine.settings import Settings, load_settings
from conformance.errors import UsageError
from conformance.pytest_plugin.terms import Expression
from conformance.spec.fields import device_name
from conformance.spec.loader import load_specs
from conformance.spec.models import Spec

_OPTIONS = ("specs", "baselines", "strict", "fail_on", "device", "isa", "seed", "samples", "jobs", "out")


@contextmanager
def as_pytest_errors() -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        raise pytest.UsageError(str(error)) from None


@dataclass(frozen=True)
class Selection:
    settings: Settings
    expression: Expression
    backends: list[Backend]

    @classmethod
    def of(cls, config: pytest.Config, keyword: str) -> "Selection":
        options = {name: config.getoption(f"conformance_{name}") for name in _OPTIONS}
        if worker := getattr(config, "workerinput", None):  # xdist's processes are the jobs, and share one seed
            options |= {"jobs": 1, "seed": worker["conformance_seed"]}
        settings = load_settings(config.invocation_params.dir, **options)
        require_folder(settings, is_option=options["baselines"] is not None)
        expression = Expression.parse(keyword, lambda field, value: _normalised(field, value, settings))
        if len(devices := expression.asks_for("device")) > 1:
            raise UsageError(f"a run is on one device, and -k names {' and '.join(devices)}")
        settings = settings.model_copy(update={"device": devices[0]}) if devices else settings
        named = tuple(expression.asks_for("backend"))
        backends = chosen_backends(settings.model_copy(update={"backends": named}), warnings.warn) if named else []
        if expression.may_match(backend=""):
            backends += [each for each in chosen_backends(settings, warnings.warn) if each.name not in named]
        return cls(settings, expression, [each for each in backends if expression.may_match(backend=each.name)])

    @property
    def named_ops(self) -> list[str]:
        """None, if the expression may select others too."""
        return [] if self.expression.may_match(op="") else self.expression.asks_for("op")

    def specs(self) -> list[Spec]:
        """The configured or shipped specs that the expression may select."""
        specs = load_specs(self.settings.specs, self.named_ops or self.settings.ops)
        return [spec for spec in specs if self.expression.may_match(op=spec.op)]


def _normalised(field: str, value: str, settings: Settings) -> str:
    """A misspelt value is an error. Otherwise it would select nothing, or with `not` everything."""
    if field == "dtype":
        return dtype_name(value)
    if field == "device":
        return device_name(value)
    if field == "check":
        return check_names([value])[0]
    if field == "backend":
        return value if value in settings.environments else load_backend(value).name
    with suppress(UsageError):  # it may be the op of a spec that is yet to be collected
        return load_specs(settings.specs, [value])[0].op
    return value
