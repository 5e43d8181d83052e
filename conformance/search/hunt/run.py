"""The course of a hunt: explore, breed from the best points, then bound and shrink each fault."""

import math
import time
from dataclasses import dataclass, field, replace

import numpy as np

from conformance.checks.subject import Subject
from conformance.checks.window import Window, in_window, window_points
from conformance.errors import UsageError
from conformance.judge.block import Block
from conformance.judge.judgement import Judgement
from conformance.judge.scope import Scope
from conformance.ops.signature import Args, Shape, joined, take
from conformance.oracle.process import OracleError
from conformance.results.faults import LETHAL
from conformance.results.records import Results, Search
from conformance.runtime.caller import BATCH
from conformance.runtime.session import Session
from conformance.runtime.worker.validation import BackendError
from conformance.search.hunt.boundaries import boundaries
from conformance.search.hunt.population import Population
from conformance.search.plan import SearchPlan
from conformance.search.shrink import Shrinker
from conformance.search.survey import Survey

MAX_SECONDS = 1e7
SEARCH_SHARE = 0.85
"""Of the time. The rest is for boundaries and shrinking."""
MIN_FINISH_SECONDS = 0.6
"""For each cause."""
MAX_KILLS = 2
ROUND_SECONDS = 0.03
FIRST_ROUND, LEAST_ROUND, LARGEST_ROUND = 256, 64, 8 * BATCH
"""In points."""
FIRST_SAMPLES, LEAST_SAMPLES = 64, 16
"""Drawn from each region in a round that explores."""
REGIONS_PER_ROUND = 8
"""About how many regions a round's points are shared between."""
WINDOW_WEIGHT = 4
"""The range itself gets this many times a region's samples, and no table gets more."""
FIRST_EXPLORING, ALWAYS_EXPLORING = 0.7, 0.05
EXPLORING_ENDS = 1 / 3
"""The chance that a round explores starts at their sum, and is ALWAYS_EXPLORING at this share of the time."""


@dataclass
class _Hunter:
    scope: Scope
    subject: Subject
    window: Window
    rng: np.random.Generator
    survey: Survey = field(default_factory=Survey)
    core_shapes: list[Shape] = field(default_factory=list)
    kills: int = 0
    deadline: float = math.inf

    def block(self, args: Args) -> Block | None:
        is_wanted = time.monotonic() < self.deadline and in_window(self.scope.spec, self.window, args).all()
        return Block.searched(self.scope, args) if is_wanted else None

    def explored(self, samples: int) -> Args:
        """From the range itself, the spec's regions, and at first its edges."""
        scope, seed = self.scope, int(self.rng.integers(1 << 32))
        claims = [*scope.regions, *(() if self.survey.tally.points else scope.edges)]
        usable = [claim for claim in claims if not claim.limit.skip and claim.attributes == scope.spec.attributes]
        sources = [(claim.name, replace(claim.points, samples=samples)) for claim in usable]
        if self.window:
            sources.insert(0, ("hunt", window_points(replace(scope, samples=WINDOW_WEIGHT * samples), self.window)))
        if not sources:
            raise UsageError(
                f"the spec has no region of {scope.spec.op} in {scope.dtype.name} to start from. Give a range"
            )
        self.core_shapes = self.core_shapes or sources[0][1].core_shapes
        drawn = (next(points.blocks(seed, name)) for name, points in sources if points.core_shapes == self.core_shapes)
        return joined([take(args, self.rng.permutation(len(args[0]))[: WINDOW_WEIGHT * samples]) for args in drawn])

    def observe(self, args: Args) -> Judgement | None:
        args = take(args, in_window(self.scope.spec, self.window, args))
        if not len(args[0]) or self.kills >= MAX_KILLS or time.monotonic() >= self.deadline:
            return None
        judgement = self.subject.observe(Block.searched(self.scope, args))
        self.survey.add(judgement)
        self.kills += bool(judgement.evaluation.culprit)
        return judgement

    def search(self, seconds: float) -> None:
        began, size = time.monotonic(), FIRST_ROUND
        args = self.explored(FIRST_SAMPLES)
        population = Population(self.scope, self.core_shapes, self.rng)
        while True:
            before = time.monotonic()
            if judgement := self.observe(args):
                population.add(judgement)
                rate = len(args[0]) / (time.monotonic() - before)
                size = int(np.clip(rate * ROUND_SECONDS, LEAST_ROUND, LARGEST_ROUND))
            if (progress := (time.monotonic() - began) / seconds) >= 1 or self.kills >= MAX_KILLS:
                return
            chance = FIRST_EXPLORING * (1 - progress / EXPLORING_ENDS) + ALWAYS_EXPLORING
            if not len(population) or self.rng.random() < chance:
                args = self.explored(max(LEAST_SAMPLES, size // REGIONS_PER_ROUND))
            else:
                args = population.offspring(size, progress)

    def finish(self, seconds: float) -> Search:
        """Half the time is for the boundaries of each fault, and half for its simplest input."""
        faults = {cause: fault for cause, fault in self.survey.tally.faults.items() if cause not in LETHAL}
        allowance, search = max(MIN_FINISH_SECONDS, seconds / max(1, len(faults))) / 2, Search()
        for cause, fault in faults.items():
            self.deadline = time.monotonic() + allowance
            search.boundaries[cause] = list(boundaries(self.scope, self.window, self.observe, cause, fault.witness))
            self.deadline = time.monotonic() + allowance
            if simplest := Shrinker(self.block, self.subject, cause, fault.witness).shrink(self.scope.dtype, True):
                search.simplest[cause] = simplest
        return search


def hunt(plan: SearchPlan, seconds: float) -> Results:
    if not 0 < seconds < MAX_SECONDS:
        raise UsageError(f"seconds: expected a time above 0, not {seconds}")
    import hypothesis.strategies  # noqa: F401  (start-up does not count as searching)

    with Session(plan.scope.device) as session, session.lane() as lane:
        try:
            subject = Subject(lane.runner(plan.backend), plan.settings.timeout)
            hunter = _Hunter(plan.scope, subject, plan.window, np.random.default_rng(plan.settings.seed))
            hunter.observe(take(hunter.explored(LEAST_SAMPLES), slice(1)))  # compiling does not count as searching
            hunter.survey, began = Survey(), time.monotonic()
            hunter.search(seconds * SEARCH_SHARE)
            search = hunter.finish(seconds * (1 - SEARCH_SHARE))
        except (BackendError, OracleError) as error:
            return plan.error("hunt", session.started.get(plan.backend.name), error)
    search.seconds, hunter.survey.intervals = round(time.monotonic() - began, 3), {}
    return plan.results("hunt", subject.runner.started, hunter.survey, search)
