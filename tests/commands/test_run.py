import json
import resource
import signal
import time

import psutil
import pytest
from support import SPEC

OUTPUTS = ["cells.csv", "index.html", "junit.xml", "results.json", "summary.md"]


@pytest.fixture
def two_ops(project):
    project.write("specs/cos.yaml", SPEC.replace("op: log", "op: cos").partition("edges")[0])
    project.kernel("y[x > 1e5] *= 1.01")
    return project


def test_results_have_the_documented_shape(project):
    project.kernel("y[x > 1e5] = np.nan")
    project.run("run", status=1)
    assert set(OUTPUTS) <= {path.name for path in (project.root / "reports").iterdir()}
    results, cell = project.results(), project.cells()["float32/high"]
    assert (results["format"], results["seed"]) == (1, 0)
    assert {key: cell[key] for key in ("op", "backend", "device", "check", "verdict", "points", "max_ulp")} == {
        "op": "log", "backend": "toy", "device": "cpu", "check": "values", "verdict": "fail", "points": 512, "max_ulp": "inf",
    }  # fmt: skip
    assert cell["causes"] == {"spurious-nan": cell["failing"]}
    assert float(cell["worst"]["args"][0]) > 1e5
    assert cell["worst"]["got"] == "nan"


@pytest.mark.slow
def test_cells_do_not_depend_on_selection_jobs_or_shards(two_ops):
    two_ops.run("run --backend toy --backend scipy --jobs 3 --out whole", status=1)
    whole = two_ops.results("whole")["cells"]
    two_ops.run("run --backend scipy --op log --dtype f64 --check values --jobs 1 --out part")
    assert all(cell in whole for cell in two_ops.results("part")["cells"])
    for index, status in ((1, 0), (2, 1), (3, 0)):
        two_ops.run(f"run --backend toy --backend scipy --shard {index}/3 --out s{index}", status=status)
    two_ops.run("merge s3 s1 s2/results.json --out merged", status=1)
    assert two_ops.results("merged")["cells"] == whole
    assert "shard 2/3 is missing" in two_ops.run("merge s1 s3 --out merged", status=2)
    output = two_ops.python(
        "-m", "pytest", "-n2", "-k", "backend=toy or backend=scipy", "--conformance-out", "x", status=1
    )
    assert "2 failed" in output
    assert (two_ops.results("x")["cells"], two_ops.results("x")["complete"]) == (whole, True)


@pytest.mark.slow
def test_merge_refuses_conflicts(project):
    project.run("run --out a")
    project.run("run --out seeded --seed 3")
    assert "differ in seed" in project.run("merge a seeded --out m", status=2)
    project.kernel("y *= 2")
    project.run("run --out b", status=1)
    assert "conflict" in project.run("merge a b --out m", status=2)
    project.write("future/results.json", '{"format": 7}')
    assert "format 7 is unknown" in project.run("merge a future --out m", status=2)


def test_report_rebuilds_the_same_files(two_ops):
    two_ops.run("run", status=1)
    two_ops.run("report reports/results.json --out again")
    for name in OUTPUTS:
        assert (two_ops.root / "again" / name).read_bytes() == (two_ops.root / "reports" / name).read_bytes()


@pytest.mark.slow
def test_a_random_seed_is_printed_and_repeats(project):
    seed = project.run("run --seed random --out a").split()[1]
    project.run(f"run --seed {seed} --out b")
    assert project.cells("a") == project.cells("b")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("run --op lgo", "Did you mean 'log'"),
        ("run --backend jx", "Did you mean 'jax'"),
        ("run --dtype f16", "matches no cell"),
        ("run --check value", "Did you mean 'values'"),
        ("run --shard 3/2", "I/N"),
        ("run --seed -1", "not a seed"),
        ("run --samples 1e12", "100,000,000"),
        ("run --specs nowhere", "no such file"),
        ("run --out pyproject.toml", "cannot write"),
        ("eval log 1 2", "takes 1 arguments"),
        ("eval log 0,5", "comma"),
        ("diff a b", "No such file"),
    ],
)
def test_wrong_usage(project, command, words):
    assert words in project.run(command, status=2)


def test_bad_settings_name_their_file(project):
    project.write("pyproject.toml", "[tool.conformance]\nsaples = 3\n")
    assert "pyproject.toml: [tool.conformance] saples: unknown key 'saples'. Did you mean 'samples'?" in project.run(
        "run", status=2
    )


def test_eval(project):
    project.kernel("y[x == 5] = 2")
    report = json.loads(project.run("eval log 5 --backend toy --backend reference --dtype f32 --json", status=1))
    assert report["want"] == "1.6094379124341003746"
    assert [(each["got"], each["verdict"], each["cause"]) for each in report["results"]] == [
        ("2.0", "fail", "wrong-value"),
        ("1.6094379425048828", "pass", None),
    ]
    assert json.loads(project.run("eval log -1e-3 --json"))["results"][0]["got"] == "nan"
    assert json.loads(project.run("eval log -inf --json"))["want"] == "nan"


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_run_keeps_its_cells_and_leaves_no_worker(project, number):
    project.kernel("if x.dtype == np.float64: open('stuck', 'w').close(); spin()")
    process = project.start(
        "-m", "conformance", "run", "--timeout", "1000", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    while not (project.root / "stuck").exists():
        assert process.poll() is None
        time.sleep(0.05)
    time.sleep(0.3)
    family = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(number)
    output = process.communicate(timeout=120)[0]
    assert process.returncode != 0
    assert len(family) >= 2
    assert not list(filter(is_alive, psutil.wait_procs(family, timeout=5)[1]))
    if number != signal.SIGKILL:
        assert "Traceback" not in output
        assert project.results()["complete"] is False
        assert (
            project.with_verdict("pass") == sorted(project.cells()) == ["float32/high", "float32/low", "float32/table"]
        )
        assert "interrupted" in (project.root / "reports/junit.xml").read_text()
        assert "incomplete" in project.run("merge reports --out m", status=2)


@pytest.mark.slow
def test_a_full_disk_never_leaves_a_green_report(project):
    project.run("run")
    process = project.start(
        "-m", "conformance", "run", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
    )
    output = process.communicate(timeout=300)[0]
    assert process.returncode == 2
    assert "Traceback" not in output
    assert "6 pass" in output
    assert not [path for path in (project.root / "reports").iterdir() if path.is_file()]


@pytest.mark.slow
def test_two_runs_share_a_cache(project):
    project.env["CONFORMANCE_CACHE"] = str(project.root / "cache")
    runs = [project.start("-m", "conformance", "run", "--samples", "20000", "--out", out) for out in "ab"]
    assert [(run.communicate(timeout=300), run.returncode)[1] for run in runs] == [0, 0]
    assert project.cells("a") == project.cells("b")


def test_eval_also_tries_the_scalar_path(project):
    project.kernel("if x.size < 8: y *= 1.001")
    assert "in a call of one element" in project.run("eval log 5", status=1)


@pytest.mark.slow
def test_the_suggested_repro_command_works(project):
    project.write("mine/log.yaml", SPEC.replace("high:", "mine:"))
    project.kernel("y[x > 1e5] = 0")
    command = project.run("run --specs mine --out elsewhere", status=1).partition("bug report: conformance ")[2]
    assert "warning" not in project.run(command.splitlines()[0])


def test_a_plugins_constant_in_place_of_a_method_is_named(project):
    project.kernel("", "flushes_subnormals = False")
    assert "must be a method, flushes_subnormals(self, device, dtype)" in project.run("run", status=2)
