"""Findings through the command line and pytest."""

import json
from xml.etree import ElementTree

import pytest

ZERO = "y[(x > 2.1) & (x < 2.3)] = 0"
OTHER_ZERO = "y[(x > 2.8) & (x < 2.9)] = 0"
NEAR_MISS = "y[x > 1e5] *= 1 + 12 * np.finfo(x.dtype).eps"


def test_every_output_leads_with_findings(project):
    project.entry_points("toy = toy:Toy", "fine = toy:Fine")
    project.kernel(f"{ZERO}\n{NEAR_MISS}")
    path = project.root / "site/toy.py"
    path.write_text(f"{path.read_text()}\nclass Fine(Toy):\n    bindings = dict(log=np.log)\n")
    output = project.run("run --backend toy --backend fine", status=1)
    title = "log returns 0 for x between 2.1 and 2.3 in float32; fine gets it right"
    assert output.splitlines()[:2] == ["New findings (2)", f"critical: toy: {title}"]
    assert "✗ zero f32 !" in output
    stored = project.results()["findings"]
    assert json.loads(project.run("findings --json")) == stored
    assert {key: stored[0][key] for key in ("op", "severity", "owner", "backends", "new", "title", "cells")} == {
        "op": "log",
        "severity": "critical",
        "owner": "toy",
        "backends": ["toy"],
        "new": True,
        "title": title,
        "cells": ["log/toy/cpu/float32/values/low", "log/toy/cpu/float64/values/low"],
    }
    summary = (project.root / "reports/summary.md").read_text()
    assert summary.index(title) < summary.index("Gravest fault of each op")
    assert [each["severity"] for each in json.loads(project.run("findings --json --severity minor"))] == ["minor"]
    assert "No finding." in project.run("findings --backend fine")
    assert "the run has no backend 'jax'" in project.run("findings --backend jax", status=2)
    assert "unknown severity" in project.run("findings --severity grave", status=2)

    project.run("repro")
    grave, slight = (path.read_text() for path in sorted(project.root.glob("reports/repro/*.md"), reverse=True))
    assert "minor fault" in slight and "minor" not in grave
    assert "our test suite's own, and not one that toy documents" in slight
    assert not [word for word in ("cell", "witness", "spurious", "core") if word in grave.partition("## To")[0]]


def test_a_new_fault_is_shown_and_not_the_known_one_beside_it(project):
    project.kernel(ZERO)
    project.run("baseline")
    assert "Known findings (1)" in project.run("run --out old")
    project.kernel(f"{ZERO}\n{OTHER_ZERO}")
    project.run("run", status=1)
    new, known = project.results()["findings"]
    assert (new["new"], new["witness"]["args"][0][:3]) == (True, "2.8")
    assert (known["new"], known["witness"]["args"][0][:3]) in ((False, "2.1"), (False, "2.2"))
    for text in (
        project.run("repro"),
        project.run("diff old reports", status=1),
        project.python("-m", "pytest", "-k", "backend=toy", status=1),
    ):
        assert "log(2.8" in text
        assert "log(2.1" not in text and "log(2.2" not in text
    assert len(list(project.root.glob("reports/repro/*.py"))) == 1
    new_lines, _, known_lines = project.run("findings").partition("Known findings")
    assert "  [" in new_lines and "  [" not in known_lines and "log(2." in known_lines


def test_fail_on_counts_only_what_is_new(project):
    project.kernel(ZERO)
    project.run("baseline")
    project.kernel(f"{ZERO}\ny[x > 2.5] *= 1 + 12 * np.finfo(x.dtype).eps")
    project.run("run", status=1)
    assert "Only new faults that are major or critical fail this run" in project.run("run --fail-on major")
    assert project.with_verdict("fail")
    assert not ElementTree.parse(project.root / "reports/junit.xml").findall(".//failure")
    project.run("merge reports --out merged")
    assert "xfailed" in project.python("-m", "pytest", "-k", "backend=toy", "--conformance-fail-on", "major")
    project.run("run --fail-on critical --strict", status=1)


@pytest.fixture
def modes(project):
    project.entry_points("toy = toy:Toy", "mode = toy:Mode")

    def write(shared, own):
        project.kernel(shared)
        path = project.root / "site/toy.py"
        mode = f"def other(x):\n    y = log(x)\n    {own}\n    return y\nclass Mode(Toy):\n    parent = 'toy'\n    bindings = dict(log=other)\n"
        path.write_text(f"{path.read_text()}\n{mode}")

    return write


def test_a_modes_baseline_holds_only_how_it_differs(project, modes):
    modes(ZERO, "y[x > 1e5] = np.nan")
    project.run("baseline --backend toy --backend mode")
    text = (path := project.root / "baselines/mode.cpu.yaml").read_text()
    assert ("parent: toy" in text, "spurious-nan" in text, "spurious-zero" in text) == (True, True, False)
    project.run("run --backend mode")

    modes("", f"y[x > 1e5] = np.nan; {ZERO}")
    project.run("baseline --backend toy")
    assert "spurious-zero" in path.read_text()
    project.run("run --backend mode")

    (project.root / "baselines/toy.cpu.yaml").unlink()
    assert "Put that file beside it" in project.run("run --backend mode", status=2)


def test_a_mode_is_not_excused_by_a_fault_that_only_its_parent_had(project, modes):
    modes(ZERO, "y = np.log(x)")
    project.run("baseline --backend toy --backend mode")
    modes(ZERO, "pass")
    project.run("run --backend mode", status=1)
