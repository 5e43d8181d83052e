"""The pytest plugin. It is loaded in every project, so it imports the rest only when cells are asked for."""

import pytest

from conformance.pytest_plugin.named_specs import named_specs
from conformance.pytest_plugin.terms import TERM


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("conformance", "conformance cells; choose some with -k 'backend=jax and op=zeta'")
    group.addoption("--conformance", action="store_true", help="collect the cells, even without a -k term")
    group.addoption("--conformance-specs", action="append", metavar="PATH", help="replaces the shipped specs")
    group.addoption("--conformance-baselines", metavar="DIR", help="the folder of your baselines")
    group.addoption("--conformance-strict", action="store_true", default=None, help="ignore baselines")
    group.addoption("--conformance-fail-on", metavar="SEVERITY", help="minor, major or critical; lesser faults xfail")
    group.addoption("--conformance-device", metavar="D", help="cpu, cuda, tpu or a plug-in's")
    group.addoption("--conformance-isa", metavar="I", help="native, avx512, avx2 or sse4")
    group.addoption("--conformance-seed", metavar="N|random")
    group.addoption("--conformance-samples", metavar="N", help="points in each sampled region")
    group.addoption("--conformance-jobs", metavar="N", help="workers alive at once")
    group.addoption("--conformance-out", metavar="DIR", help="write the reports of `conformance run` here")


def pytest_configure(config: pytest.Config) -> None:
    is_asked_for = any(value for name, value in vars(config.option).items() if name.startswith("conformance"))
    named = named_specs(config)
    if is_asked_for or named or TERM.search(config.option.keyword or ""):
        from conformance.pytest_plugin.session import CellSession

        config.pluginmanager.register(CellSession(config, named), "conformance-session")
