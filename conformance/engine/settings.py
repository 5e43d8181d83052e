"""What to run: the options of a run, and their defaults under `[tool.conformance]` in pyproject.toml."""

import importlib
import os
import re
import secrets
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from conformance.backends.isa import chosen_isa
from conformance.documents import Model, explain
from conformance.errors import UsageError, suggest
from conformance.results.faults import SEVERITIES, Severity
from conformance.spec.fields import Count, Device, DTypes, Name, listed

DEFAULT_BASELINES = Path("baselines")


def _seed(value: Any) -> int:
    if str(value).lower() == "random":
        return secrets.randbits(32)
    if not re.fullmatch(r"[0-9]{1,18}", str(value)):
        raise UsageError(f"'{value}' is not a seed. Give a whole number from 0 up, or 'random'")
    return int(value)


def _shard(value: Any) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", str(value).strip())
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise UsageError(f"'{value}' is not a shard. Write I/N with I from 1 to N, such as 2/4")
    return int(match[1]), int(match[2])


def severity_named(word: Any) -> str:
    if (name := str(word).strip().lower()) not in SEVERITIES:
        raise UsageError(f"unknown severity '{word}'. {suggest(name, SEVERITIES)}")
    return name


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Elsewhere(Model):
    """A backend that runs in another Python environment."""

    backend: str
    python: Annotated[Path, AfterValidator(Path.expanduser)]


Words = Annotated[tuple[str, ...], BeforeValidator(listed)]


class Settings(Model):
    backends: Words = ()
    ops: Words = ()
    dtypes: DTypes = ()
    checks: Words = ()
    device: Device = "cpu"
    isa: Annotated[tuple[Annotated[str, AfterValidator(chosen_isa)], ...], BeforeValidator(listed)] = ()
    specs: Annotated[tuple[Path, ...], BeforeValidator(listed)] = ()
    baselines: Path = DEFAULT_BASELINES
    out: Path = Path("reports")
    seed: Annotated[int, BeforeValidator(_seed)] = 0
    samples: Count | None = None
    strict: bool = False
    fail_on: Annotated[Severity, BeforeValidator(severity_named)] = "minor"
    jobs: Annotated[int, Field(ge=1, le=1024, default_factory=lambda: min(_cores(), 8))]
    shard: Annotated[tuple[int, int], BeforeValidator(_shard)] | None = None
    timeout: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 1.0
    environments: dict[Name, Elsewhere] = {}
    plugins: Words = ()
    """Modules to import first, which may call `conformance.register`."""


_SINGULAR = {"backend": "backends", "op": "ops", "dtype": "dtypes", "check": "checks"}


def load_settings(start: Path | None = None, **options: Any) -> Settings:
    """The nearest pyproject.toml's settings, overridden by the options that are given."""
    start = (start or Path.cwd()).absolute()
    file = next((path for folder in (start, *start.parents) if (path := folder / "pyproject.toml").is_file()), None)
    stored = _stored(file) if file else {}
    given = {key: value for key, value in options.items() if value is not None and value not in ([], ())}
    if "environments" in given:
        given["environments"] = stored.get("environments", {}) | given["environments"]
    settings = settings_from(
        stored | given, lambda key: f"--{key.removesuffix('s') if key in _SINGULAR.values() else key.replace('_', '-')}"
    )
    _import_plugins(settings.plugins, file.parent if file else start)
    return settings


def settings_from(fields: dict[str, Any], source: Callable[[Any], str]) -> Settings:
    """`source` tells where a field came from, for errors."""
    try:
        return Settings.model_validate(fields)
    except ValidationError as error:
        raise UsageError("\n".join(f"{source(e['loc'][0])}: {explain(Settings, e)}" for e in error.errors())) from None


def _stored(file: Path) -> dict[str, Any]:
    try:
        table = tomllib.loads(file.read_text(encoding="utf-8-sig")).get("tool", {}).get("conformance")
    except (OSError, ValueError) as error:
        raise UsageError(f"{file}: {error}") from None
    if table is None:
        return {}
    if not isinstance(table, dict):
        raise UsageError(f"{file}: tool.conformance must be a table")
    table = {_SINGULAR.get(key, key.replace("fail-on", "fail_on")): value for key, value in table.items()}
    settings = settings_from(table, lambda key: f"{file}: [tool.conformance] {key}")
    root = Path(os.path.relpath(file.parent))
    return table | {
        "specs": [root / path for path in settings.specs],
        "baselines": root / settings.baselines,
        "out": root / settings.out,
        "environments": {
            k: {"backend": v.backend, "python": root / v.python} for k, v in settings.environments.items()
        },
    }


def _import_plugins(modules: tuple[str, ...], root: Path) -> None:
    if modules and str(root) not in sys.path:
        sys.path.append(str(root))
    for module in modules:
        try:
            importlib.import_module(module)
        except Exception as error:
            raise UsageError(f"the plug-in '{module}' failed to import: {type(error).__name__}: {error}") from error
