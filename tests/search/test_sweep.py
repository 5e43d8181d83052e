import json
import signal
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special

import conformance
from conformance.backends.protocol import Backend
from conformance.dtypes.dtype import DTYPES
from conformance.judge.block import Block
from conformance.judge.contract import Contract
from conformance.judge.judgement import judge
from conformance.judge.scope import Scope
from conformance.runtime.evaluation import Evaluation
from conformance.search.sweep.parts import signed_stretches
from conformance.spec.loader import load_specs

F32 = DTYPES["float32"]


def noisy(function, ulps):
    """Off by a number of floats that depends on the input's bits."""

    def kernel(x):
        y = function(x.astype(np.float64)).astype(x.dtype)
        word = f"int{8 * x.itemsize}"
        steps = (x.view(word) % 1009 * 7919 % (2 * ulps + 1) - ulps).astype(word)
        return np.where(
            np.isfinite(y), (np.abs(y).view(word) + steps).clip(0).view(x.dtype) * np.copysign(1, y), y
        ).astype(x.dtype)

    return kernel


def flushing_log(x):
    return np.log(np.where(np.abs(x) < F32.tiny, 0, x).astype(np.float64)).astype(x.dtype)


@pytest.mark.parametrize(
    ("op", "kernel", "dtype", "centre"),
    [
        ("log", noisy(np.log, 4), "float32", 1.0),
        ("log", noisy(np.log, 4), "float64", 1.0),
        ("log", flushing_log, "float32", F32.tiny),
        ("log1p", np.log1p, "float32", -1.0),
        ("cos", noisy(np.cos, 5), "float32", np.pi / 2),
        ("cos", noisy(np.cos, 5), "float32", 1e9),
        ("cos", noisy(np.cos, 5), "float32", -3e38),
        ("sin", noisy(np.sin, 5), "float32", -(2.0**70)),
        ("sin", noisy(np.sin, 5), "float32", 16.0),
        ("sin", noisy(np.sin, 5), "float32", 10.5 * np.pi),
        ("tan", noisy(np.tan, 6), "float32", 7.7e28),
        ("tan", noisy(np.tan, 6), "float32", 10.5 * np.pi),
        ("tan", noisy(np.tan, 6), "float32", np.pi / 2),
        ("sinh", lambda x: np.exp(x) / 2, "float32", 88.75),
        ("sinh", lambda x: -np.exp(-x) / 2, "float32", -89.4),
        ("sinh", lambda x: np.exp(x) / 2, "float64", 710.4758600739439),
        ("sin", noisy(np.sin, 5), "float32", 0.0),
        ("exp", noisy(np.exp, 3), "float32", 88.72284),
        ("exp", noisy(np.exp, 3), "float64", 709.782712893384),
        ("exp", noisy(np.exp, 3), "float32", -87.33654),
        ("exp", lambda x: np.where(x < -100, 0, np.exp(x)), "float32", -100.0),
        ("tanh", noisy(np.tanh, 6), "float32", 9.0),
        ("gamma", noisy(special.gamma, 18), "float32", -3.0),
        ("digamma", noisy(special.digamma, 3000), "float32", 1.4616321),
        ("erf", noisy(special.erf, 17), "float64", 0.84375),
        ("rint", np.floor, "float32", 2.5),
    ],
)
def test_a_sweep_matches_arb_point_by_point(op, kernel, dtype, centre):
    fmt = DTYPES[dtype]
    x = fmt.from_ordinal(fmt.ordinal(fmt.round([centre])) + np.arange(-20000, 20001))
    x = np.append(x, -0.0) if centre == 0 else x
    [cell] = conformance.sweep(kernel, op, dtype=dtype, range=(x.min(), x.max())).cells
    with np.errstate(all="ignore"):
        got = fmt.round(kernel(fmt.narrow(x)))[:, None]
    scope = Scope(load_specs(ops=[op])[0], fmt)
    scores = judge(Contract(scope, Backend()).acceptance(Block.searched(scope, (x,))), Evaluation.of(got)).scores
    assert cell.points == len(x)
    assert cell.failing == (~scores.passed).sum()
    assert cell.max_ulp == pytest.approx(np.abs(scores.error).max(), rel=1e-6, abs=1e-3 if fmt.bits == 64 else 1e-5)
    assert cell.search.correctly_rounded == pytest.approx((np.abs(scores.error) <= 0.5).mean(), abs=1e-3)
    assert cell.search.histogram.get("inf", 0) == np.isinf(scores.error).sum()
    for low, high in [(min(x), max(x))] if cell.failing else []:
        covered = np.zeros(len(x), bool)
        for ends in (ends for spans in cell.search.intervals.values() for ends in spans):
            assert low <= float(ends[0]) <= float(ends[1]) <= high
            covered |= (x >= float(ends[0])) & (x <= float(ends[1]))
        assert covered[~scores.passed[:, 0]].all()


@pytest.mark.slow
def test_one_wrong_float_among_all():
    planted = np.float32(3.1415e-17)

    def kernel(x):
        y = np.abs(x)
        if x[0] <= planted <= x[-1]:
            y[x == planted] = np.nextafter(planted, np.float32(1))
        return y

    [cell] = conformance.sweep(kernel, "abs").cells
    assert (cell.points, cell.search.proved, cell.failing, cell.max_ulp) == (2**32, 2**32, 1, 1)
    assert float(cell.worst.args[0]) == planted


def test_huge_arguments_of_a_periodic_function_are_proved():
    planted = np.float32(1.5e20)
    result = conformance.sweep(
        lambda x: np.cos(x.astype(np.float64)).astype(x.dtype) * (x != planted), "cos", range=(1.4e20, 1.6e20)
    )
    [cell] = result.cells
    assert (cell.search.proved, cell.failing, float(result.worst.args[0])) == (cell.points, 1, planted)


@pytest.mark.parametrize(
    ("op", "function", "planted"), [("floor", np.floor, 1.5e6), ("fresnel", special.fresnel, 1.5e20)]
)
def test_what_no_polynomial_fits_is_screened(op, function, planted):
    planted = np.float32(planted)

    def kernel(x):
        y = np.array(function(x.astype(np.float64)), x.dtype) * (x != planted)
        return tuple(y) if y.ndim == 2 else y

    [cell] = conformance.sweep(kernel, op, range=(planted * 0.95, planted * 1.05)).cells
    assert (cell.search.screened, cell.failing) == (cell.points, 1 + (op == "fresnel"))
    assert float(cell.worst.args[0]) == planted


def test_declared_flushing_is_counted_apart():
    [cell] = conformance.sweep(flushing_log, "log", range=(0, 1e-37), flushes_subnormals=True).cells
    assert (cell.verdict, cell.flushed) == ("pass", 2**23 - 1)


@pytest.mark.parametrize("search", [conformance.sweep, conformance.check])
@pytest.mark.parametrize(("op", "function", "bounds"), [("erf", special.erf, (0, 1e-41)), ("exp", np.exp, (-104, -87))])
def test_a_flush_within_the_limit_stays_out_of_the_maximum(search, op, function, bounds):
    def kernel(x):
        y = function(x.astype(np.float64)).astype(x.dtype)
        return y * (np.abs(y) >= F32.tiny)

    result = search(kernel, op, range=bounds, flushes_subnormals=True)
    assert result.passed
    assert result.max_ulp <= 0.5001


def test_half_types_and_several_outputs():
    assert conformance.sweep("scipy", "exp", dtype="float16").cells[0].points == 2**16
    assert conformance.sweep("scipy", "hypot", dtype="float16", range=(1, 1.25)).cells[0].points == 257**2
    result = conformance.sweep(
        lambda x: (special.fresnel(x)[0], special.fresnel(x)[1] * (x != 1)), "fresnel", range=(0.9, 1.1)
    )
    assert (result.cells[0].failing, result.worst.output) == (1, 1)
    with pytest.raises(conformance.UsageError, match="use hunt"):
        conformance.sweep("scipy", "hypot")


@given(st.floats(allow_nan=False), st.floats(allow_nan=False), st.integers(1, 50))
def test_samples_stay_in_their_range(one, other, samples):
    fmt, (low, high) = DTYPES["float64"], sorted([one, other])
    if fmt.inside(low, high):
        x = np.concatenate([run.values(np.arange(run.count)) for run in signed_stretches(fmt, (low, high), samples)])
        assert len(set(x.view(np.int64))) == len(x) <= samples
        assert x.min() == low
        assert x.max() <= high


SWEEP = "sweep log --backend toy --range 1e-6 1e6 --samples 3e6 --dtype float64 --json"
FAULT = "y[(x > 3) & (x < 3.001)] = 0\n"


def without_time(output):
    cell = json.loads(output.splitlines()[-1])
    del cell["search"]["seconds"]
    return cell


LONG_SWEEP = SWEEP.replace("1e-6 1e6", "1e-30 1e30") + " --jobs 1 --timeout 100"
HOLD = """
if len(x) > 2000: open('calls', 'a').write('.')
while x[0] > 1e20 and os.path.exists('hold'):
    open('held', 'w').close(); time.sleep(0.01)
"""


def interrupt_a_sweep(project):
    project.write("hold", "")
    process = project.start("-m", "conformance", *LONG_SWEEP.split())
    while not (project.root / "held").exists():
        assert process.poll() is None
        time.sleep(0.05)
    process.send_signal(signal.SIGTERM)
    assert "Traceback" not in process.communicate()[0]
    assert process.returncode not in (0, 1)
    (project.root / "hold").unlink()
    project.write("calls", "")


@pytest.mark.slow
def test_an_interrupted_sweep_resumes_and_says_so(project):
    project.env["CONFORMANCE_CACHE"] = str(project.root / "cache")
    project.kernel(FAULT + HOLD)
    whole = without_time(project.run(LONG_SWEEP, status=1))
    calls = len((project.root / "calls").read_text())
    interrupt_a_sweep(project)
    output = project.run(LONG_SWEEP, status=1)
    assert "resumed an interrupted sweep" in output
    assert without_time(output) == whole
    assert len((project.root / "calls").read_text()) < calls / 2


@pytest.mark.slow
@pytest.mark.parametrize("edited", ["source", "data", "environment"])
def test_a_sweep_starts_over_on_an_edited_kernel(project, edited):
    project.env["CONFORMANCE_CACHE"] = str(project.root / "cache")
    project.write("data", "")
    project.kernel(f"if open('data').read() or os.getenv('BREAK'): {FAULT}{HOLD}")
    interrupt_a_sweep(project)
    if edited == "source":
        project.kernel(FAULT + HOLD)
    elif edited == "data":
        project.write("data", "1")
    else:
        project.env["BREAK"] = "1"
    output = project.run(LONG_SWEEP, status=1)
    assert "starts over" in output
    assert list(without_time(output)["causes"]) == ["spurious-zero"]


def test_a_crash_costs_only_its_part(project):
    project.kernel("if ((x > 1e3) & (x < 1e4)).any(): os._exit(1)")
    cell = without_time(project.run(SWEEP, status=1))
    assert list(cell["causes"]) == ["crash"]
    assert 0 < cell["not_run"] < cell["points"]


CLUSTER = """
import subprocess, sys, distributed
with distributed.LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
    subprocess.run([sys.executable, "-m", "conformance", *sys.argv[1:], "--scheduler", cluster.scheduler_address])
"""


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_same_result(project):
    pytest.importorskip("distributed")
    project.kernel(FAULT)
    alone = without_time(project.run(SWEEP, status=1))
    kill = "import psutil; open('killed', 'w').close(); psutil.Process().parent().parent().kill()"
    project.kernel(f"{FAULT}if x[0] > 1 and not os.path.exists('killed'):\n    {kill}")
    output = project.python("-c", CLUSTER, *SWEEP.split())
    assert (project.root / "killed").exists()
    assert without_time(next(line for line in output.splitlines() if line.startswith("{"))) == alone


def test_the_worst_point_is_kept_where_too_many_are_over_the_limit():
    planted = np.float32(1500000.125)
    result = conformance.sweep(
        lambda x: np.floor(x) + 1 + np.float32(9) * (x == planted), "floor", range=(1.4e6, 1.6e6)
    )
    assert result.cells[0].search.sampled > 0
    assert (float(result.worst.args[0]), result.max_ulp) == (planted, 80)
