import compileall
import itertools
import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["pytester"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("slow"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
    return (yield)


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Empty at the start, and shared by xdist's processes. Cells that -k asks for are no tests, and keep the user's."""
    base = tmp_path_factory.getbasetemp()
    compileall.compile_dir(Path(__file__).with_name("conformance"), quiet=2)  # hundreds of commands will import it
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CONFORMANCE_CACHE", str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"))
        yield


@pytest.fixture(scope="session")
def vectors():
    folder = os.environ.get("CONFORMANCE_VECTORS")
    if not folder:
        pytest.skip("set CONFORMANCE_VECTORS to the folder of boost.csv")
    return Path(folder)


@pytest.fixture
def hunt_clock(monkeypatch):
    """A millisecond passes with each reading, so a hunt does the same work on any machine."""
    ticks = itertools.count()
    monkeypatch.setattr("conformance.search.hunt.run.time", SimpleNamespace(monotonic=lambda: next(ticks) / 1000))


@pytest.fixture
def project(tmp_path):
    from support import Project

    return Project(tmp_path)
