"""Backends that hang, crash, raise or lie cost their own cells and no more."""

import subprocess
import sys

import pytest

ONLY = "run --dtype float32"


def failures(project):
    return {key: cell for key, cell in project.cells().items() if cell["verdict"] != "pass"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("action", "cause", "message"),
    [
        ("spin()", "hang", "CPU time"),
        ("time.sleep(1000)", "hang", "asleep"),
        ("os.kill(os.getpid(), signal.SIGSEGV)", "crash", "SIGSEGV"),
        ("os._exit(3)", "crash", "status 3"),
    ],
)
def test_a_deadly_range_is_narrowed_and_the_rest_is_judged(project, action, cause, message):
    project.kernel(f"if (x > 1e5).any(): {action}")
    project.run(ONLY, status=1)
    [(key, cell)] = failures(project).items()
    assert (key, cell["causes"]) == ("float32/high", {cause: 1})
    assert float(cell["worst"]["args"][0]) > 1e5
    assert message in cell["worst"]["message"]
    assert 120 < cell["not_run"] < 160


@pytest.mark.slow
def test_one_deadly_point_among_many(project):
    project.kernel("if ((x > 3000) & (x < 3120)).any(): os._exit(1)")
    project.run(ONLY, status=1)
    assert 3000 < float(failures(project)["float32/high"]["worst"]["args"][0]) < 3120


@pytest.mark.slow
def test_a_hang_that_needs_company_keeps_its_batch(project):
    project.kernel("if x.min() > 99 and x.max() / x.min() > 5000: spin()")
    project.run(ONLY, status=1)
    cell = failures(project)["float32/high"]
    assert len(cell["worst"]["batch"]) == 2
    assert cell["not_run"] == 0
    project.run("repro")
    project.python("reports/repro/log-toy-cpu-float32-values-high.py", status=1)
    assert "It may be very slow" in (project.root / "reports/repro/log-toy-cpu-float32-values-high.md").read_text()


def test_an_exception_spares_the_other_elements(project):
    project.kernel("if (x > 2.9).any() and x.max() < 4: raise ValueError('<no>')\ny[(x > 2) & (x < 2.1)] = 0")
    project.run(ONLY, status=1)
    cell = failures(project)["float32/low"]
    assert cell["causes"].keys() == {"raised", "spurious-zero"}
    assert all(49 <= count <= 53 for count in cell["causes"].values())
    assert cell["faults"]["raised"]["witness"]["message"] == "ValueError: <no>"


@pytest.mark.slow
def test_a_killed_backend_leaves_no_temporary_files(project):
    project.env["TMPDIR"] = str(project.write("tmp/keep", "").parent)
    project.kernel("import tempfile; tempfile.mkstemp()\nif (x > 1e5).any(): os._exit(1)")
    project.run(ONLY, status=1)
    assert [path.name for path in (project.root / "tmp").iterdir()] == ["keep"]


@pytest.mark.slow
def test_a_slow_batch_on_a_compiler_is_never_killed(project):
    burn = "end = time.process_time() + 0.0005 * (x > 100).sum()\nwhile time.process_time() < end: pass"
    project.kernel(burn, "compiles = True\ndef start(self, device): open('starts', 'a').write('.'); return device")
    project.run(ONLY)
    assert (project.root / "starts").read_text() == "."


@pytest.mark.slow
def test_slow_is_not_a_hang(project):
    burn = "end = time.process_time() + {}\nwhile time.process_time() < end: pass\n"
    project.kernel(burn.format("0.001 * (x > 100).sum()"))
    project.run(ONLY)
    first_call = "if not hasattr(log, 'warm'):\n    log.warm = time.process_time() + 1\nwhile time.process_time() < log.warm: pass"
    project.kernel(first_call)
    project.run(ONLY)


@pytest.mark.slow
def test_a_busy_machine_is_not_a_hang(project):
    project.kernel("os.nice(10)\nend = time.process_time() + 0.02\nwhile time.process_time() < end: pass")
    burners = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2)]
    try:
        project.run(f"{ONLY} --check edges --timeout 0.1")
    finally:
        for burner in burners:
            burner.kill()
            burner.wait()


@pytest.mark.slow
def test_a_known_hang_gets_one_short_try(project):
    project.kernel("if (x > 1e5).any(): open('tries', 'a').write('.'); spin()")
    project.run(f"{ONLY} --out first", status=1)
    project.run("baseline first")
    (project.root / "tries").unlink()
    project.run(ONLY)
    assert (project.root / "tries").read_text() == "."
    assert project.cells()["float32/high"]["not_run"] == project.cells("first")["float32/high"]["not_run"]
    project.kernel("if (x > 1e5).any(): spin()\ny[x > 200] = 0")
    assert "spurious-zero is a new cause" in project.run(ONLY, status=1)
    project.kernel("")
    project.run(ONLY)
    assert project.with_verdict("fixed") == ["float32/high"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "reason"), [("return y", "the result is float64"), ("y = y[:1]", "the result has shape")]
)
def test_another_dtype_or_shape_is_never_judged(project, body, reason):
    project.kernel(body)
    project.run(ONLY, status=1)
    assert all(cell["verdict"] == "error" and reason in cell["reason"] for cell in project.cells().values())


@pytest.mark.slow
def test_a_backend_that_cannot_start_does_not_stop_the_others(project):
    project.kernel("", "def start(self, device): os._exit(9)")
    assert "did not start" in project.run(f"{ONLY} --backend toy --backend scipy", status=1)
    verdicts = {(cell["backend"], cell["verdict"]) for cell in project.results()["cells"]}
    assert verdicts == {("toy", "error"), ("scipy", "pass")}


@pytest.mark.slow
def test_a_plugin_that_fails_to_import_is_reported(project):
    project.entry_points("toy = toy:Toy", "bad = missing_module:Bad")
    assert "No module named 'missing_module'" in project.run("list")
    assert "failed to load" in project.run("run --backend bad", status=2)
    program = (
        "from conformance.backends.registry import select_backends as select;"
        "print([backend.name for backend in select([], 'cpu', {}, print)])"
    )
    output = project.python("-c", program)
    assert "'bad' failed to load" in output
    assert "'toy']" in output


@pytest.mark.slow
def test_a_backend_in_another_environment_stands_beside_its_twin(project):
    project.run(f"{ONLY} --env twin=scipy@{sys.executable} --backend twin --backend scipy")
    results = project.results()
    assert {cell["backend"] for cell in results["cells"]} == {"twin", "scipy"}
    assert results["environment"]["backends"]["twin"]["adapter"] == "scipy"
    assert "no such Python" in project.run("run --env twin=scipy@nowhere --backend twin", status=2)


BURN = "end = time.process_time() + {}\nwhile time.process_time() < end: pass\n"


@pytest.mark.slow
def test_points_that_each_return_are_slow_and_not_hung(project):
    project.kernel(BURN.format("0.04 * (x > 1e5).sum()"))
    assert "too slow to run" in project.run(ONLY)
    cell = project.cells()["float32/high"]
    assert (cell["causes"], cell["verdict"]) == ({}, "pass")
    assert 128 <= cell["slow"] == cell["not_run"] < 160
    project.run("baseline reports")
    project.run(ONLY)
    assert project.cells()["float32/high"]["left_out"] == cell["left_out"]
    project.kernel(BURN.format("0.04 * (x > 1e5).sum()") + "if ((x > 1e3) & (x < 2e3)).any(): os._exit(1)")
    assert "crash at 1 of 512" in project.run(ONLY, status=1)
    project.kernel("")
    project.run(ONLY)
    assert project.cells()["float32/high"]["not_run"] == 0


@pytest.mark.slow
def test_a_cell_that_is_too_slow_throughout_is_recorded_as_such(project):
    project.kernel(BURN.format("0.04 * (x > 99).sum()"))
    project.run("baseline --dtype float32")
    assert "Stale" not in project.run(ONLY)
    assert project.with_verdict("skipped") == ["float32/high"]
    assert "values/high=" in (project.root / "baselines/toy.cpu.yaml").read_text()


@pytest.mark.slow
def test_slow_points_hide_no_hang_behind_them(project):
    project.kernel(BURN.format("0.02 * (x > 1e5).sum()") + "if ((x > 3e5) & (x < 5e5)).any(): spin()")
    project.run(ONLY, status=1)
    assert 3e5 < float(failures(project)["float32/high"]["faults"]["hang"]["witness"]["args"][0]) < 5e5


@pytest.mark.slow
def test_points_that_become_too_slow_are_news(project):
    project.run("baseline")
    project.kernel(BURN.format("0.015 * (x > 1e5).sum()"))  # as on a slower machine
    project.run(ONLY)
    project.kernel(BURN.format("0.08 * (x > 1e5).sum()"))
    assert "now too slow" in project.run(ONLY, status=1)


@pytest.mark.slow
def test_narrowing_keeps_the_fault_that_it_started_from(project):
    """As with a compiler that crashes on one shape, which only narrowing asks for."""
    project.kernel("if len(x) == 1: os._exit(1)\nif (x > 1e5).any(): spin()", "compiles = True")
    project.run(ONLY, status=1)
    cell = failures(project)["float32/high"]
    assert (cell["causes"], cell["worst"]["length"]) == ({"hang": 1}, 2)
    assert cell["not_run"] < 160
