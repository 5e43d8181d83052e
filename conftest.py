import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["pytester"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def vectors():
    folder = os.environ.get("CONFORMANCE_VECTORS")
    if not folder:
        pytest.skip("set CONFORMANCE_VECTORS to the folder of boost.csv")
    return Path(folder)


@pytest.fixture
def project(tmp_path):
    from support import Project

    return Project(tmp_path)
