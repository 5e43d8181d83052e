"""A user's baseline beside the shipped one. SciPy's float64 j0 fails far out, on every machine."""

import sys

import pytest

J0 = "--op j0 --dtype float64 --check values"
OWN = "baselines/scipy.cpu.yaml"


@pytest.fixture
def user(project):
    project.write("pyproject.toml", '[tool.conformance]\nbackends = ["scipy"]\n')
    return project


def test_a_cell_that_the_baseline_never_saw_is_held_to_the_shipped_one(user):
    user.run("baseline --op abs --dtype float32 --check edges")
    assert "conformance baseline --backend scipy --op j0" in user.run(f"run {J0}")
    assert user.with_verdict("known")


@pytest.mark.slow
def test_a_cell_that_it_saw_pass_must_pass_until_the_cell_changes(user):
    user.run(f"baseline {J0}")
    head, _, rest = (user.root / OWN).read_text().partition("\nops:")
    as_if_fixed = f"{head}\njudged:{rest.partition('judged:')[2]}"
    user.write(OWN, as_if_fixed)
    user.run(f"run {J0}", status=1)
    user.write(OWN, as_if_fixed.replace("=", "=older"))
    assert "have changed since your baseline" in user.run(f"run {J0}")


@pytest.mark.slow
def test_a_labels_own_empty_baseline_holds(user):
    command = f"run {J0} --env mine=scipy@{sys.executable} --backend mine"
    user.run(command)
    user.write("baselines/mine.cpu.yaml", "format: 1\nbackend: mine\ndevice: cpu\nops:\n")
    user.run(command, status=1)


@pytest.mark.slow
def test_a_file_of_format_1_gates_as_it_did_and_is_updated_in_place(project):
    entry = "float32/values/high: {failing: 130/512, ulp: inf, at: [2e5]}"
    ops = f"ops:\n  log:\n    spurious-nan:\n      note: mine\n      cells:\n        {entry}\n"
    project.write("baselines/toy.cpu.yaml", f"format: 1\nbackend: toy\ndevice: cpu\n{ops}")
    project.kernel("if x.dtype == np.float32: y[x > 1e5] = np.nan")
    project.run("run")
    project.run("baseline --dtype float64")
    text = (project.root / "baselines/toy.cpu.yaml").read_text()
    assert all(part in text for part in ("format: 2", "note: mine", "130/512"))
    project.run("run")
    project.kernel("if x.dtype == np.float32: y[x > 1e4] = np.nan")
    project.run("run", status=1)
