"""Record a random faulty kernel. A further fault at points that passed is news, and nothing else is."""

import json
from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from rich.console import Console
from support import ISAS, Project

from conformance.backends import Backend
from conformance.cli.baseline_files import record
from conformance.dtypes.dtype import FLOAT32
from conformance.engine.plan import make_plan
from conformance.engine.run import Engine
from conformance.engine.settings import Settings
from conformance.judge.scope import Scope
from conformance.results.diff import diff
from conformance.results.point_sets import as_mask, as_text
from conformance.spec.loader import load_spec

LIMIT = 8
SPEC = {
    "op": "log",
    "args": ["x"],
    "dtypes": ["float32"],
    "tolerance": {"ulp": LIMIT},
    "regions": {"low": {"x": {"uniform": [2, 3]}, "samples": 400}, "high": {"x": {"log": [100, 1e6]}, "samples": 400}},
    "edges": [{"x": [0.5, 4, 7, 50]}],
}
HARMS = {"nan": "np.nan", "inf": "np.inf", "zero": "0", "sign": "-y", "percent": "y * 1.01"}
harms = st.sampled_from(sorted(HARMS)) | st.integers(4 * LIMIT, 500) | st.integers(-500, -4 * LIMIT)


@dataclass(frozen=True)
class Fault:
    """At every `step`-th of some neighbouring points. A number as its harm is in ULP."""

    start: int
    count: int
    step: int
    harm: str | int

    def among(self, points):
        return points[self.start % len(points) :][: self.count : self.step]

    def line(self, points):
        harm = HARMS.get(self.harm, f"y + {self.harm} * np.abs(np.spacing(y.astype(x.dtype)))")
        return f"y = np.where(np.isin(x, np.float32({self.among(points).tolist()})), {harm}, y)"


def faults(harm):
    return st.builds(Fault, st.integers(0, 803), st.sampled_from([1, 2, 30, 300]), st.integers(1, 3), harm)


@dataclass(frozen=True)
class Story:
    recorded: list[Fault]
    healed: int
    """So many of those are gone when the further one comes."""
    further: Fault

    def kernels(self, spec_file):
        """Source for the recorded kernel, and for the one that has regressed."""
        scope = Scope(load_spec(spec_file), FLOAT32)
        points = np.sort(np.concatenate([next(c.points.blocks(0, c.name))[0] for c in [*scope.regions, *scope.edges]]))
        sound = np.setdiff1d(points, np.concatenate([fault.among(points) for fault in self.recorded]))
        assume(len(sound))
        lines = [fault.line(points) for fault in self.recorded]
        return "\n".join(lines), "\n".join([*lines[self.healed :], self.further.line(sound)])


stories = st.builds(
    Story, st.lists(faults(harms | st.integers(-30, 30)), min_size=1, max_size=4), st.integers(0, 2), faults(harms)
)


def run_in_process(body, folder):
    def log(x):
        exec(body, scope := {"np": np, "x": x, "y": np.log(x.astype(np.float64))})
        return scope["y"].astype(x.dtype)

    backend = Backend()
    backend.name, backend.adapter, backend.host, backend.bindings = "toy", "toy", "caller", {"log": log}
    with Engine(make_plan(Settings(specs=folder / "log.yaml", baselines=folder), [backend])) as engine:
        return engine.results(list(engine.run()), "")


@given(stories)
def test_in_one_process(tmp_path_factory, story):
    folder = tmp_path_factory.mktemp("gate")
    (folder / "log.yaml").write_text(json.dumps(SPEC))
    before, after = story.kernels(folder / "log.yaml")
    first = run_in_process(before, folder)
    record([first], folder, Console(quiet=True))
    same, worse = run_in_process(before, folder), run_in_process(after, folder)
    assert not same.has_news
    assert not diff(first, same).changes
    assert worse.has_news
    assert diff(first, worse).has_regression


@pytest.mark.slow
@given(stories, st.integers(1, 3), st.integers(1, 2), st.sampled_from(["native", *ISAS]))
@settings(max_examples=4)
def test_under_any_jobs_shards_and_instruction_set(tmp_path_factory, story, jobs, shards, isa):
    project = Project(tmp_path_factory.mktemp("gate"))
    before, after = story.kernels(project.write("specs/log.yaml", json.dumps(SPEC)))
    project.write("specs/cos.yaml", json.dumps(SPEC | {"op": "cos"}))
    project.kernel(before)
    project.run("baseline")
    project.run("run --out first")
    for shard in range(1, shards + 1):
        project.run(f"run --jobs {jobs} --isa {isa} --shard {shard}/{shards} --out {shard}")
    project.run(f"merge {' '.join(map(str, range(1, shards + 1)))} --out same")
    assert "no change" in project.run("diff first same")
    project.kernel(after)
    project.run(f"run --jobs {jobs} --isa {isa} --out elsewhere", status=1)
    project.run("run --out worse", status=1)
    project.run("diff first worse", status=1)


@given(st.lists(st.tuples(st.booleans(), st.integers(1, 70_000) | st.integers(1, 3)), min_size=1, max_size=30))
def test_a_set_of_points_reads_back(stretches):
    mask = np.repeat(*zip(*stretches, strict=True))[:100_000]
    assert np.array_equal(as_mask(as_text(mask), len(mask)), mask)


@given(st.text("ABgw/+9", max_size=40))
def test_any_text_of_the_alphabet_is_some_set(text):
    assert as_mask(text, 50).shape == (50,)
