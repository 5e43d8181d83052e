"""The manual's examples run."""

import re
from pathlib import Path

import pytest

from conformance.results.baseline_reading import read_baseline
from conformance.spec.loader import load_spec

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def having(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


def needs_torch(page):
    return "import torch" in "".join(blocks(page, "python"))


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=page.name, marks=[pytest.mark.slow] * needs_torch(page))
        for page in PAGES
        if blocks(page, "python")
    ],
)
def test_python(project, page):
    if needs_torch(page):
        pytest.importorskip("torch")
    given = "import numpy as np, conformance\nfrom math import inf\nfrom conformance.ops.balls import Ball\n"
    project.python("-c", "\n".join([given, "from conformance.ops.definition import define", *blocks(page, "python")]))


@having("yaml")
def test_yaml(tmp_path, page):
    for text in blocks(page, "yaml"):
        (path := tmp_path / "example.yaml").write_text(text)
        assert read_baseline(path).cells if text.startswith("format:") else load_spec(path).op


@having("toml")
def test_settings(project, page):
    project.write("my_ops.py", "")
    for text in blocks(page, "toml"):
        project.write("pyproject.toml", text)
        assert "log(x)" in project.run("list")


@having("sh")
def test_commands_and_options_exist(page):
    from typer.main import get_command

    from conformance.cli import app

    commands = get_command(app).commands
    for name, rest in re.findall(r"^conformance (\w+)([^#\n]*)", "".join(blocks(page, "sh")), re.MULTILINE):
        options = {option for parameter in commands[name].params for option in parameter.opts}
        assert set(re.findall(r"--[\w-]+", rest)) <= options


def test_links_lead_somewhere():
    for page in [*PAGES, ROOT / "CONTRIBUTING.md"]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), (page.name, target)
