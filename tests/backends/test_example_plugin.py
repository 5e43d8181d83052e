import shutil
from importlib.metadata import distributions
from pathlib import Path

import pytest
from support import Project

EXAMPLE = Path(__file__).parents[2] / "examples" / "plugin"
# `find_spec("pip")` would turn off the distutils of setuptools, and with it `torch.compile`.
CAN_BUILD = all(list(distributions(name=name)) for name in ("setuptools", "pip"))


@pytest.mark.skipif(not CAN_BUILD, reason="needs pip and setuptools")
def test_the_example_installs_and_runs(tmp_path):
    project = Project(tmp_path, env={"PYTHONPATH": str(tmp_path / "installed")})
    project.write("pyproject.toml", "")
    source = shutil.copytree(EXAMPLE, tmp_path / "source")  # the build leaves files beside the source
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    project.python("-m", "pip", "install", *offline, "--target", "installed", source)

    project.run("run --backend stdlib --op tanh --dtype float64 --dtype float32 --check values --samples 64 --jobs 1")

    assert {(cell["dtype"], cell["verdict"]) for cell in project.results()["cells"]} == {
        ("float64", "pass"),
        ("float32", "unsupported"),
    }
    assert list(project.results()["environment"]["backends"]["stdlib"]["versions"]) == ["python"]
