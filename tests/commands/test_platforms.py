"""Instruction sets, with whichever two this machine has."""

import re

import pytest
from support import ISAS

from conformance.backends.isa import _CAPS, chosen_isa
from conformance.backends.registry import held_to, is_installed, load_backend
from conformance.runtime.session import Session
from conformance.runtime.worker.validation import BackendError

pytestmark = pytest.mark.skipif(len(ISAS) < 2, reason="needs two instruction sets")
WIDE, NARROW = [*ISAS, None, None][:2]
KNOWN = "y[(x > 2.5) & (x < 2.6)] *= 1.001\n"
ON_WIDE = f"from conformance.backends.isa import numpys_isa\nif numpys_isa() == {WIDE!r}: y[x > 9e5] = np.nan\n"
BASELINE = "baselines/toy.cpu.yaml"


@pytest.fixture
def recorded_on_narrow(project):
    project.write("pyproject.toml", (project.root / "pyproject.toml").read_text() + 'dtypes = ["float32"]\n')
    project.kernel(KNOWN + ON_WIDE)
    project.run(f"baseline --isa {NARROW}")
    return project


def test_a_fault_of_this_cpu_alone_is_shown_and_fails_nothing(recorded_on_narrow):
    project = recorded_on_narrow
    output = project.run("run")
    assert "Particular to this CPU (1)\n  log/toy/cpu/float32/values/high" in output
    for name in ("summary.md", "index.html", "junit.xml", "cells.csv"):
        assert "particular to" in (project.root / "reports" / name).read_text()
    project.run(re.search(r"To record them: conformance (.*)", output)[1])
    assert "articular" not in project.run("run")
    assert re.search(rf"values/high on {WIDE}\S*: ", (project.root / BASELINE).read_text())
    project.kernel(KNOWN + "y[x > 9e5] = np.nan")
    project.run(f"run --isa {NARROW}", status=1)


@pytest.mark.slow
def test_pytest_runs_it_again_too(recorded_on_narrow):
    for options in ([], ["-n2"]):
        assert "particular to this CPU" in recorded_on_narrow.python("-m", "pytest", "-k", "backend=toy", *options)


@pytest.mark.slow
def test_a_regression_on_both_is_red(recorded_on_narrow):
    recorded_on_narrow.kernel(KNOWN + "y[x > 9e5] = np.nan")
    assert f"on {NARROW}" in recorded_on_narrow.run("run", status=1)


@pytest.mark.slow
def test_a_platform_that_cannot_be_run_is_named_in_the_first_line(recorded_on_narrow):
    project = recorded_on_narrow
    project.write(BASELINE, re.sub(rf"on {NARROW}[\w-]*", "on vsx", (project.root / BASELINE).read_text()))
    assert "comes from another platform (vsx)" in project.run("run", status=1).splitlines()[0]
    assert project.with_verdict("known") == ["float32/low"]


@pytest.mark.slow
def test_agreement_compares_instruction_sets_and_a_script_keeps_its_own(project):
    project.kernel(ON_WIDE.replace("==", "!="))
    project.run(f"run --isa {WIDE} --isa {NARROW} --check agreement --check values --dtype f32", status=1)
    failing = {(cell["backend"], cell["name"]) for cell in project.results()["cells"] if cell["verdict"] == "fail"}
    assert failing == {(f"toy-{NARROW}", "high"), (f"toy-{NARROW}", "toy-wide")}
    assert "warning" not in project.run("repro --check values")
    [script] = (project.root / "reports/repro").glob("*.py")
    assert "FAIL: spurious-nan" in project.python(script, status=1)
    project.run("baseline reports")
    assert [path.name for path in (project.root / "baselines").iterdir()] == ["toy.cpu.yaml"]
    project.run(f"run --isa {NARROW} --dtype f32")


@pytest.mark.slow
def test_merge_and_diff_keep_each_parts_machine(project):
    for name, options in (("a", "--dtype f32"), ("b", f"--dtype f64 --isa {NARROW}")):
        project.run(f"run {options} --out {name}")
    cpu = project.results("b")["environment"]["cpu"]
    project.write("b/results.json", (project.root / "b/results.json").read_text().replace(cpu, "Other CPU"))
    project.run("merge a b --out both")
    machines = project.results("both")["environment"]["machines"]
    assert [(each["cpu"], each["platforms"][0].split("-")[0]) for each in machines] == [
        (cpu, WIDE),
        ("Other CPU", NARROW),
    ]
    for text in ((project.root / "both/provenance.html").read_text(), project.run("diff a both")):
        assert "Other CPU" in text


@pytest.mark.parametrize("command", ["eval log 1e6 --dtype f32", "sweep log --backend toy --range 9.9e5 1e6"])
@pytest.mark.slow
def test_other_commands_take_it_too(project, command):
    project.kernel(ON_WIDE)
    project.run(command, status=1)
    project.run(f"{command} --isa {NARROW}")


def test_a_backend_that_ignores_the_choice_is_not_judged(project):
    project.kernel("", f"def isa_in_use(self): return {WIDE!r}")
    assert f"runs on {WIDE}, not on {NARROW}" in project.run(f"run --isa {NARROW}", status=1)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["scipy", "torch", "jax", "tf-xla", "iree"])
def test_a_frameworks_proof_can_fail(monkeypatch, name):
    """It starts when the flags reach it, and not when they are lost."""
    if not is_installed(backend := held_to(load_backend(name), NARROW)):
        pytest.skip(f"{name} is not installed")
    with Session("cpu") as session, session.lane() as lane:
        lane.runner(backend)
    if name == "iree":
        backend.compiler_flags = load_backend(name).compiler_flags
    else:
        lost = {"scipy": "NPY_DISABLE_CPU_FEATURES", "torch": "ATEN_CPU_CAPABILITY"}.get(name, "XLA_FLAGS")
        monkeypatch.setitem(_CAPS, lost, {})
    with Session("cpu") as session, session.lane() as lane, pytest.raises(BackendError, match=f"not on {NARROW}"):
        lane.runner(backend)


@pytest.mark.parametrize(
    ("typed", "isa"), [("AVX-512", "avx512"), ("avx512f", "avx512"), ("SSE4.2", "sse4"), ("AVX2", "avx2")]
)
def test_spellings(typed, isa):
    assert chosen_isa(typed) == isa
