"""One result at one input gets one verdict from every command and interface, whatever the spec."""

import json
import math
from dataclasses import dataclass
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support import Project

import conformance
from conformance.api.candidates import backend_for
from conformance.dtypes.dtype import DTYPES
from conformance.engine.one_point import DerivativeAsked, block_asked, outcomes_at, scope_for
from conformance.engine.settings import Settings
from conformance.spec.loader import load_spec

REACH = 6
"""The regions lie within this many floats of the point."""
KERNEL = """
import mpmath
with mpmath.workprec(200):
    y = np.array([float(mpmath.log(float(v))) if 0 < v < np.inf else np.log(v) for v in x.ravel()]).reshape(x.shape)
y = np.where(x == {x!r}, float("{got!r}"), y)
"""


@dataclass(frozen=True)
class Trial:
    """A `log` that is correctly rounded but at one point, and regions around that point."""

    dtype: str
    near: float
    regions: list
    """Each is its first and last float, counted from the point, and its limit. The first one holds the point."""
    fault: int | float
    """So many floats off, or else this result."""

    def step(self, x, count):
        dtype = DTYPES[self.dtype]
        return float(dtype.from_ordinal(dtype.ordinal(dtype.round([x])) + count)[0])

    @property
    def x(self):
        return self.step(self.near, 0)

    @property
    def bounds(self):
        return self.step(self.x, -REACH), self.step(self.x, REACH)

    @property
    def truth(self):
        with mpmath.workprec(200):
            return Fraction(*mpmath.libmp.to_rational(mpmath.log(self.x)._mpf_))

    @property
    def got(self):
        return self.step(float(self.truth), self.fault) if isinstance(self.fault, int) else self.fault

    @property
    def spec(self):
        regions = {
            f"r{number}": {"x": {"every": [self.step(self.x, first), self.step(self.x, last)]}, "tolerance": limit}
            for number, (first, last, limit) in enumerate(self.regions)
        }
        regions["aside"] = {"x": [self.bounds[1]]}  # so that something is judged, though all else be skipped
        return json.dumps(
            {"op": "log", "args": ["x"], "dtypes": [self.dtype], "tolerance": {"ulp": 2}, "regions": regions}
        )

    def kernel(self, got=None):
        return KERNEL.format(x=self.x, got=self.got if got is None else got)

    def function(self, x):
        exec(self.kernel(), scope := {"np": np, "x": x})
        return scope["y"].astype(x.dtype)

    @property
    def limits(self):
        return [limit for first, last, limit in self.regions if first <= 0 <= last and "skip" not in limit]

    @property
    def fails(self):
        """Worked out from the manual, in exact arithmetic."""
        if self.fault == 0 and isinstance(self.fault, int):
            return False
        if not math.isfinite(self.got):
            return bool(self.limits)
        size, error = abs(self.truth), abs(Fraction(self.got) - self.truth)
        ulp = Fraction(2) ** (math.frexp(size)[1] - DTYPES[self.dtype].precision)

        def allowed(limit):
            if limit == "exact":
                return 0
            condition = max(1, 1 / size) if limit.get("conditioned") else 1
            in_ulp = max(limit.get("ulp", 0) * ulp * condition, limit.get("floor", 0))
            return in_ulp + limit.get("rtol", 0) * size + limit.get("atol", 0)

        return any(error > allowed(limit) for limit in self.limits)


@st.composite
def trials(draw):
    dtype = draw(st.sampled_from(["float32", "float64"]))
    ulps = st.sampled_from([1, 3, 10, 40])
    small = ulps.map(lambda count: count * DTYPES[dtype].eps)
    limits = st.one_of(
        st.fixed_dictionaries({"ulp": ulps}, optional={"conditioned": st.just(True), "floor": small}),
        st.fixed_dictionaries({"rtol": small}, optional={"atol": small}),
        st.fixed_dictionaries({"atol": small}),
        st.sampled_from(["exact", {"skip": "not promised"}]),
    )
    holding = st.tuples(st.integers(-REACH, 0), st.integers(0, REACH - 1), limits)
    beside = st.tuples(st.integers(1, 2), st.integers(2, REACH - 1), limits)
    regions = [draw(holding), *draw(st.lists(holding | beside, max_size=2))]
    fault = draw(st.integers(-12, 12) | st.integers(-200, 200) | st.sampled_from([math.nan, math.inf, 0.0]))
    return Trial(dtype, draw(st.sampled_from([0.3, 0.97, 1.01, 1.7, 20.1, 3e9])), regions, fault)


TIGHTER_OF_TWO = Trial("float32", 20.1, [(-2, 2, {"ulp": 40}), (0, 3, {"rtol": 3e-7})], 9)
LOOSER_THAN_THE_OP = Trial("float64", 1.7, [(-2, 2, {"rtol": 1e-13}), (1, 3, "exact")], 30)
SKIPPED = Trial("float32", 0.3, [(-1, 1, {"skip": "not promised"})], math.nan)


@given(trials())
@example(TIGHTER_OF_TWO)
@example(LOOSER_THAN_THE_OP)
@example(SKIPPED)
@settings(max_examples=25)
def test_in_one_process(tmp_path_factory, hunt_clock, trial):
    (path := tmp_path_factory.mktemp("spec") / "log.yaml").write_text(trial.spec)
    options, kernel = {"dtype": trial.dtype, "specs": path}, trial.function
    block = block_asked(scope_for(load_spec(path), trial.dtype, "cpu"), [repr(trial.x)], None, [], DerivativeAsked([]))
    [outcome] = outcomes_at(block, [backend_for(kernel, "log", Settings(), None, None)], Settings()).results
    passed = {
        "eval": outcome.verdict != "fail",
        "check": conformance.check(kernel, "log", **options).passed,
        "range": conformance.check(kernel, "log", range=trial.bounds, samples=200, **options).passed,
        "sweep": conformance.sweep(kernel, "log", range=trial.bounds, **options).passed,
        "hunt": conformance.hunt(kernel, "log", range=trial.bounds, seconds=0.01, **options).passed,
    }
    assert passed == dict.fromkeys(passed, not trial.fails)


@pytest.mark.slow
@given(trials())
@example(TIGHTER_OF_TWO)
@example(LOOSER_THAN_THE_OP)
@example(SKIPPED)
@settings(max_examples=4)
def test_through_the_commands(tmp_path_factory, trial):
    project, status = Project(tmp_path_factory.mktemp("project")), int(trial.fails)
    project.write("specs/log.yaml", trial.spec)
    project.kernel(trial.kernel(math.nan))
    project.run("run --out broken", status=int(bool(trial.limits)))
    project.run("repro broken", status=0 if trial.limits else 2)
    scripts = list((project.root / "broken/repro").glob("*.py"))
    assert bool(scripts) == bool(trial.limits)

    project.kernel(trial.kernel())
    where = "log --backend toy --dtype {} --range {!r} {!r}".format(trial.dtype, *trial.bounds)
    for command in ("run", f"eval log {trial.x!r}", f"sweep {where}", f"hunt {where} --seconds 0.01"):
        project.run(command, status=status)
    project.python("-m", "pytest", "-k", "backend=toy", status=status)
    assert max([0, *(project.start(script).wait() for script in scripts)]) == status
