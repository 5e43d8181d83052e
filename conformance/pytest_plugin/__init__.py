"""The pytest plugin. It is loaded in every project, so it imports the rest only when cells are asked for."""

import re
from pathlib import Path

import pytest

from conformance.pytest_plugin.terms import TERM

_SPEC_KEY = re.compile(rb"""^\W{0,4}(op|args|extends|regions|edges)["']?\s*:""", re.MULTILINE)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("conformance", "conformance cells; choose some with -k 'backend=jax and op=zeta'")
    group.addoption("--conformance", action="store_true", help="collect the cells, even without a -k term")
    group.addoption("--conformance-specs", action="append", metavar="PATH", help="replaces the shipped specs")
    group.addoption("--conformance-baselines", metavar="DIR", help="the folder of your baselines")
    group.addoption("--conformance-strict", action="store_true", default=None, help="ignore baselines")
    group.addoption("--conformance-device", metavar="D", help="cpu, cuda, tpu or a plug-in's")
    group.addoption("--conformance-seed", metavar="N|random")
    group.addoption("--conformance-samples", metavar="N", help="points in each sampled region")
    group.addoption("--conformance-jobs", metavar="N", help="workers alive at once")
    group.addoption("--conformance-out", metavar="DIR", help="write the reports of `conformance run` here")


def looks_like_spec(path: Path) -> bool:
    if path.suffix.lower() not in (".yaml", ".yml") or not path.is_file():
        return False
    with path.open("rb") as file:
        keys = set(_SPEC_KEY.findall(file.read(1 << 16).replace(b"\0", b"")))
    return bool(keys & {b"op", b"extends"}) and len(keys) > 1


def _names_specs(config: pytest.Config) -> bool:
    """Whether a path on the command line is a spec, or a folder that has specs within two levels."""
    if config.args_source != pytest.Config.ArgsSource.ARGS:
        return False
    paths = [config.invocation_params.dir / arg.partition("::")[0] for arg in config.args]
    inside = (file for path in paths if path.is_dir() for glob in ("*.y*ml", "*/*.y*ml") for file in path.glob(glob))
    return any(map(looks_like_spec, paths)) or (Path.cwd() not in paths and any(map(looks_like_spec, inside)))


def pytest_configure(config: pytest.Config) -> None:
    is_asked_for = any(value for name, value in vars(config.option).items() if name.startswith("conformance"))
    if is_asked_for or TERM.search(config.option.keyword or "") or _names_specs(config):
        from conformance.pytest_plugin.session import CellSession

        config.pluginmanager.register(CellSession(config), "conformance-session")
