"""Which limit holds at a point."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

import conformance
from conformance.dtypes.dtype import DTYPES
from conformance.judge.scope import Scope
from conformance.spec.loader import load_specs


def write_spec(folder, **fields):
    (path := folder / "log.yaml").write_text(json.dumps({"op": "log", "args": ["x"], **fields}))
    return path


def log_with(factor, low, high):
    return lambda x: (np.log(x.astype("f8")) * np.where((x >= low) & (x <= high), factor, 1)).astype(x.dtype)


def test_a_region_with_an_absolute_limit_holds_in_a_sweep_and_in_eval(project):
    """SciPy's j0 loses its phase there."""
    [cell] = conformance.sweep("scipy", "j0", dtype="float64", range=(4096, 1e9), samples=2000).cells
    assert cell.failing > 0.9 * cell.points
    project.write("pyproject.toml", "")
    project.run(f"eval j0 {cell.worst.args[0]} --backend scipy", status=1)


def test_a_range_keeps_the_limits_of_the_manuals_example(tmp_path):
    page = (Path(__file__).parents[2] / "docs/specs.md").read_text()
    (path := tmp_path / "gammainc.yaml").write_text(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)[0])
    options = {"dtype": "float64", "specs": path, "samples": 300}
    whole = conformance.check("scipy", "gammainc", **options)
    assert {cell.verdict for cell in whole.cells if cell.name == "medium"} == {"pass"}
    conformance.check("scipy", "gammainc", range={"a": (1, 9), "x": (1, 100)}, **options).assert_passed()


def test_a_sweep_changes_its_limit_at_the_very_end_of_a_region(tmp_path):
    regions = {"loose": {"x": {"uniform": [2.1, 2.2]}, "tolerance": {"rtol": 1e-3}}}
    options = {"range": (2, 2.3), "specs": write_spec(tmp_path, regions=regions)}
    first, last = DTYPES["float32"].inside(2.1, 2.2)
    assert conformance.sweep(log_with(1.0001, first, last), "log", **options)
    [cell] = conformance.sweep(log_with(1.0001, first - 1e-6, last + 1e-6), "log", **options).cells
    assert 2 <= cell.failing <= 8
    assert cell.worst.limit == "16 ULP"


def test_a_sweep_counts_skipped_points_apart(tmp_path):
    regions = {"all": {"x": {"uniform": [2.15, 3]}}, "off": {"x": {"uniform": [2, 2.25]}, "tolerance": {"skip": "no"}}}
    options = {"range": (2, 2.3), "specs": write_spec(tmp_path, regions=regions)}
    [cell] = conformance.sweep(log_with(np.nan, 2, 2.14), "log", **options).cells
    assert cell.verdict == "pass"
    assert cell.unjudged == pytest.approx(cell.points / 2, rel=1e-4)
    assert not conformance.sweep(log_with(np.nan, 2, 2.16), "log", **options)


@pytest.mark.parametrize("search", [conformance.check, conformance.sweep])
def test_an_edges_own_limit_exempts_its_points_from_the_regions(tmp_path, search):
    region = {"x": {"every": [2, 2.0001]}, "dtypes": ["float32"]}
    edge = {"x": 2, "is": "truth", "tolerance": {"rtol": 0.1}}
    kernel, bounds = log_with(1.01, 2, 2), (2, 2.0001)
    assert search(kernel, "log", range=bounds, specs=write_spec(tmp_path, regions={"r": region}, edges=[edge]))
    assert not search(kernel, "log", range=bounds, specs=write_spec(tmp_path, regions={"r": region}))


@pytest.mark.parametrize("dtype", ["bfloat16", "float64"])
def test_every_shipped_region_speaks_of_its_own_points(dtype):
    """Otherwise a point could fail in a run, and pass in eval."""
    for spec in (spec for spec in load_specs() if dtype in spec.dtypes and spec.has_values):
        scope = Scope(spec, DTYPES[dtype], samples=64)
        for claim in [*scope.regions, *scope.edges]:
            args = tuple(values[:: 1 + len(values) // 64] for values in next(claim.points.blocks(0, claim.name)))
            assert claim.holds(args, claim.attributes).all(), (spec.op, claim.name)
