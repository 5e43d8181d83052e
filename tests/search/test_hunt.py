import json

import numpy as np
import pytest

import conformance


def test_each_cause_is_followed_bounded_and_shrunk(hunt_clock):
    def kernel(x, y):
        return np.where(x > 5.3, np.nan, np.hypot(x, y) * np.where(y < 2.7, 1 + 1e-9, 1))

    [cell] = conformance.hunt(kernel, "hypot", dtype="float64", range=(1, 9), seconds=0.05).cells
    assert set(cell.causes) == {"spurious-nan", "inaccurate"}
    assert [(each.arg, each.ends) for each in cell.search.boundaries["spurious-nan"]] == [("x", "5.3")]
    assert all(len(arg) <= 3 for arg in cell.search.simplest["spurious-nan"].args)


def test_a_sound_kernel_passes(hunt_clock):
    result = conformance.hunt(lambda x: np.exp(x.astype(np.float64)).astype(x.dtype), "exp", seconds=0.05)
    assert result.passed
    assert 0.49 < result.max_ulp <= 0.501


@pytest.mark.slow
def test_findings_are_kept_and_merge_into_a_report(project):
    project.kernel("y[(x > 2.5) & (x < 2.500001)] = 0")
    project.run("run --dtype float64 --out run")
    options = "--range 2.499999 2.500002 --seconds 0.3 --json --save-edges mine/log.yaml --save-witnesses --out hunt"
    cell = json.loads(
        next(line for line in project.run(f"hunt log --backend toy {options}", status=1).splitlines() if line[0] == "{")
    )
    assert list(cell["causes"]) == ["spurious-zero"]
    project.run("run --dtype float64 --specs mine --check edges --strict", status=1)
    assert project.with_verdict("fail") == ["float64/specials"]
    project.run("baseline run")
    project.run("run --dtype float64")
    assert project.with_verdict("known") == ["float64/low"]
    project.run("merge run hunt --out both", status=1)
    assert project.with_verdict("fail", "both") == ["float64/hunt"]
    project.run("repro both")
    project.python("both/repro/log-toy-cpu-float64-values-hunt.py", status=1)
