"""Changes that keep a cell's counts and largest error, or take a cell away, and must still turn the gate red."""

import pytest
from support import SPEC

ONLY = "--dtype float32"
ABORT = "os._exit(1)"
CONTRACT = "from conformance.backends.contracts import Contract\ncalls = {'log': [Contract('np.log(x)')]}"
ABOVE_2_5 = "y[x > 2.5] *= 1 + {}\ny[(x > 2.99) & (x < 3)] *= 1.01"


def regress(project, before, after):
    """Both are the arguments of `Project.kernel`. Gives the output of the gate and of diff."""
    project.kernel(*before)
    project.run(f"baseline {ONLY}")
    project.run(f"run {ONLY} --out old")
    project.kernel(*after)
    return project.run(f"run {ONLY} --out new", status=1), project.run("diff old new", status=1)


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ([f"if (x > 1e5).any(): {ABORT}"], [f"if (x > 100).any(): {ABORT}"], "points that ran before no longer run"),
        pytest.param([f"if (x != 0.5).any() and x.max() > 2.9: {ABORT}"], [ABORT], "points that ran before no longer run", marks=pytest.mark.slow),
        pytest.param(["if (x > 1e5).any(): spin()"], ["if (x > 1e4).any(): spin()"], "no longer run", marks=pytest.mark.slow),
        (["y[x == 0] = np.nan"], ["y[x == 1] = np.nan"], "spurious-nan at 1 of the points that were sound"),
        pytest.param(["y[(x > 2) & (x < 2.25)] *= 1.01"], ["y[(x > 2.25) & (x < 2.5)] *= 1.007"], "that were sound", marks=pytest.mark.slow),
        pytest.param([ABOVE_2_5.format(1e-5)], [ABOVE_2_5.format(1e-3)], "bits in all", marks=pytest.mark.slow),
        ([""], ["", "bindings = {'cos': cos}"], "unsupported: toy has no log"),
        pytest.param([""], ["", "bindings = {'log': Binding(log, refuses='lambda x: x > 1e5')}"], "rules out", marks=pytest.mark.slow),
    ],
)  # fmt: skip
def test_the_gate_and_diff_are_red(project, before, after, words):
    project.write("specs/log.yaml", SPEC + "  - {x: 1, is: 0}\n")
    assert all(words in output for output in regress(project, before, after))


@pytest.mark.slow
def test_a_skip_is_news_until_it_is_recorded(project):
    project.run("baseline")
    project.write("specs/log.yaml", SPEC.replace("core: true,", "tolerance: {skip: too hard},"))
    assert "and now skipped: too hard" in project.run("run", status=1)
    assert "2 failed" in project.python("-m", "pytest", "-k", "backend=toy", status=1)
    assert "No longer judged (2)" in project.run("baseline reports")
    project.run("run")


@pytest.mark.slow
def test_a_check_that_the_backend_no_longer_declares_is_news(project):
    project.kernel("", CONTRACT)
    project.run("baseline")
    project.kernel("")
    assert "float32/calls/contract: judged when the baseline was recorded" in project.run("run", status=1)
    assert "1 failed" in project.python("-m", "pytest", "-k", "backend=toy", status=1)


@pytest.mark.slow
@pytest.mark.parametrize("deadly", ["if (x > 9.9).any(): spin()\n", f"if ((x < 1e-3) & (x > 1e-5)).any(): {ABORT}\n"])
def test_a_known_hang_or_crash_hides_no_fault_far_from_it(project, deadly):
    project.write("specs/log.yaml", "op: log\nargs: [x]\nregions: {all: {x: {log: [1e-30, 1e30]}}}\n")
    assert "spurious-zero is a new cause" in regress(project, [deadly], [deadly + "y[x < 1e-25] = 0"])[0]


def test_a_run_that_judges_nothing_is_wrong_usage(project):
    project.write("pyproject.toml", "")
    nothing = "--backend scipy --op erf --dtype bfloat16"
    assert "nothing was judged" in project.run(f"run {nothing}", status=2)
    assert "nothing was judged" in (project.root / "reports/summary.md").read_text()
    project.run(f"run {nothing} --shard 1/2 --out part", status=2)
    project.run("baseline reports", status=2)
    project.run("diff reports reports", status=2)
    project.python("-m", "pytest", "-k", "backend=scipy and op=erf and dtype=bfloat16", status=4)


def test_a_misspelt_folder_of_baselines_is_refused(project):
    project.write("own/toy.cpu.yaml", "backend: toy\ndevice: cpu\n")
    assert "Did you mean 'own'" in project.run("run --baselines onw", status=2)
    project.python("-m", "pytest", "-k", "backend=toy", "--conformance-baselines", "onw", status=4)
    assert "Baselines: own/toy.cpu.yaml" in project.run("run --baselines own")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edit", "before", "after"),
    [
        (("is: nan}", "is: nan}\n  - {x: [1, 4, 5], is: truth}"), "y[x == 0] = np.nan", "y[np.isin(x, [0, 1])] = np.nan"),
        (("ulp: 8", "ulp: 7"), "y[x < 2.3] *= 1 + 1e-5", "y[x < 2.3] *= 1.01"),
    ],
)  # fmt: skip
def test_an_edit_to_the_spec_hides_no_regression(project, edit, before, after):
    project.kernel(before)
    project.run(f"baseline {ONLY}")
    project.run(f"run {ONLY} --out old")
    project.write("specs/log.yaml", SPEC.replace(*edit))
    project.run(f"run {ONLY}")
    project.kernel(after)
    project.run(f"run {ONLY} --out new", status=1)
    assert "cells have other points or limits" in project.run("diff old new", status=1)
