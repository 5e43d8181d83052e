"""A folder of reports holds one run, and never costs the user a file."""

import time
from xml.etree import ElementTree

import pytest
from support import SPEC


def files(project):
    return {str(path.relative_to(project.root / "reports")) for path in (project.root / "reports").rglob("*.*")}


def test_a_killed_run_leaves_no_green_report(project):
    project.run("run")
    assert "skipped" not in ElementTree.parse(project.root / "reports/junit.xml").getroot().attrib
    project.kernel("open('stuck', 'w').close(); spin()")
    process = project.start("-m", "conformance", "run", "--timeout", "1000")
    while not (project.root / "stuck").exists():
        assert process.poll() is None
        time.sleep(0.05)
    process.kill()
    process.communicate()
    assert project.results()["complete"] is False
    assert "interrupted" in (project.root / "reports/junit.xml").read_text()
    assert not {"index.html", "cells.csv", "ops/log.js"} & files(project)


@pytest.mark.slow
def test_a_new_run_removes_what_the_last_one_left(project):
    project.write("specs/cos.yaml", SPEC.replace("op: log", "op: cos").partition("edges")[0])
    project.kernel("y[x > 1e5] = 0")
    project.run("run", status=1)
    project.run("repro")
    project.run("report reports --against reports")
    mine = {"repro/notes.md", "ops/mine.js", "todo.txt"}
    for name in mine:
        project.write(f"reports/{name}", "mine")
    old = {name for name in files(project) if name.startswith(("repro/log", "changes", "ops/log"))}
    assert len(old) == 4
    project.run("run --op cso", status=2)
    assert old <= files(project)
    project.run("run --op cos")
    assert not old & files(project)
    assert mine <= files(project)


@pytest.mark.parametrize("name", ["index.html", "results.json", "assets/theme.css"])
def test_a_users_file_is_not_overwritten(project, name):
    path = project.write(f"docs/{name}", '{"format": "mine"}')
    assert f"docs/{name} is not a report of ours" in project.run("run --out docs", status=2)
    assert [each for each in (project.root / "docs").rglob("*") if each.is_file()] == [path]
    assert path.read_text() == '{"format": "mine"}'


@pytest.mark.slow
def test_a_run_of_the_last_failures_is_complete(project):
    project.kernel("y[x > 1e5] = 0")
    command = ["-m", "pytest", "-k", "backend=toy", "--conformance-out", "reports"]
    project.python(*command, status=1)
    project.kernel("")
    assert "2 passed" in project.python(*command, "--lf")
    assert (project.results()["complete"], len(project.cells())) == (True, 2)
