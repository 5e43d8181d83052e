"""Search for the worst input where a sweep is impossible.

The best point of each niche (a cause, and a stretch of each argument) is kept, and the next points are drawn
around the best niches, at every scale of distance.
"""

import math
import time
from dataclasses import dataclass, field, replace

import numpy as np

from conformance.backends.protocol import Backend
from conformance.checks import edges, values
from conformance.checks.pointwise import observe
from conformance.checks.task import Scope, Subject
from conformance.checks.window import Window, in_window, window_points
from conformance.dtypes.dtype import Floats
from conformance.dtypes.numbers import exact_text
from conformance.engine.one_point import started
from conformance.engine.settings import Settings
from conformance.errors import UsageError
from conformance.judge.judgement import Block, Judgement
from conformance.judge.scoring import CODE, PASSED
from conformance.judge.tally import args_of
from conformance.oracle.process import OracleError, oracle_session
from conformance.results.records import LETHAL, Boundary, Cause, Results, Search, Witness
from conformance.runtime.caller import BATCH
from conformance.runtime.runners import BackendError, Runner
from conformance.search.outcome import search_results
from conformance.search.shrink import Shrinker
from conformance.search.survey import Findings
from conformance.search.sweep.confirmation import searched_block
from conformance.spec.inputs.points import Args, take

SEARCH_SHARE = 0.85
"""Of the time. The rest is for boundaries and shrinking."""
MIN_FINISH_SECONDS = 0.6
"""For each cause."""
MAX_NICHES = 4096
MAX_KILLS = 2
ROUND_SECONDS = 0.03
EXCUSED = PASSED - 1
"""In place of a cause: the largest raw errors under a conditioned limit are followed too."""


@dataclass
class _Hunter:
    scope: Scope
    subject: Subject
    window: Window
    rng: np.random.Generator
    found: Findings = field(default_factory=Findings)
    points: Floats = field(default_factory=lambda: np.empty((0, 0)))
    """The best of each niche, a row of all its numbers each."""
    causes: np.ndarray = field(default_factory=lambda: np.empty(0, np.int8))
    merit: Floats = field(default_factory=lambda: np.empty(0))
    shapes: list[tuple[int, ...]] = field(default_factory=list)
    kills: int = 0
    deadline: float = math.inf

    def block(self, args: Args) -> Block | None:
        is_wanted = time.monotonic() < self.deadline and in_window(self.scope.spec, self.window, args).all()
        return searched_block(self.scope, args) if is_wanted else None

    def seeds(self, samples: int) -> Args:
        """From the spec's regions and edges, and from the range itself."""
        scope = replace(self.scope, seed=int(self.rng.integers(1 << 32)), samples=samples)
        tasks = [*values.plan(scope), *(edges.plan(scope) if not self.found.points else ())]
        sets = [
            block.args
            for task in tasks
            if not task.skip_reason() and (block := next(task.blocks())).attributes == scope.spec.attributes
        ]
        if self.window:
            sets.insert(
                0, next(window_points(replace(scope, samples=4 * samples), self.window).blocks(scope.seed, "hunt"))
            )
        self.shapes = self.shapes or [column.shape[1:] for column in sets[0]]
        sets = [
            take(args, self.rng.permutation(len(args[0]))[: 4 * samples])
            for args in sets
            if [a.shape[1:] for a in args] == self.shapes
        ]
        return tuple(map(np.concatenate, zip(*sets, strict=True)))

    def as_args(self, points: Floats) -> Args:
        ends = np.cumsum([int(np.prod(shape)) for shape in self.shapes])[:-1]
        return tuple(
            part.reshape(-1, *shape) for part, shape in zip(np.split(points, ends, axis=1), self.shapes, strict=True)
        )

    def judge(self, args: Args) -> Judgement | None:
        args = take(args, in_window(self.scope.spec, self.window, args))
        if not len(args[0]) or self.kills >= MAX_KILLS:
            return None
        judgement = observe(searched_block(self.scope, args), self.subject)
        self.found.points += len(args[0])
        self.found.add_points(judgement)
        self.found.add_culprit(judgement)
        self.kills += bool(judgement.evaluation.culprit)
        return judgement

    def remember(self, judgement: Judgement) -> None:
        scores, rows = judgement.scores, judgement.judged & ~judgement.flushed.any(axis=1)
        errors = np.minimum(np.abs(scores.error), 1e300)
        # A point that its condition number excuses leads to no fault, however large its error.
        merit = np.where(
            scores.passed, errors / np.maximum(1, scores.allowed / (judgement.block.limit.ulp or np.inf)), errors
        )
        points = np.column_stack([column.reshape(len(column), -1) for column in judgement.block.args])[rows]
        merit, errors = merit.max(axis=1)[rows], errors.max(axis=1)[rows]
        excused = merit < errors
        self.points = np.concatenate([self.points.reshape(-1, points.shape[1]), points, points[excused]])
        self.causes = np.concatenate([self.causes, scores.cause.max(axis=1)[rows], np.full(excused.sum(), EXCUSED)])
        self.merit = np.concatenate([self.merit, merit, errors[excused]])
        stretches = self.scope.dtype.ordinal(self.points[:, :3]) >> max(
            0, self.scope.dtype.precision - (5 if points.shape[1] == 1 else 2)
        )
        niches = (stretches * np.array([1, 1 << 19, 1 << 38])[: stretches.shape[1]]).sum(axis=1) * 32 + self.causes
        order = np.argsort(-self.merit, kind="stable")
        best = order[np.sort(np.unique(niches[order], return_index=True)[1])]
        keep = np.concatenate(
            [best[self.causes[best] == cause][:MAX_NICHES] for cause in np.unique(self.causes)] or [best]
        )
        self.points, self.causes, self.merit = self.points[keep], self.causes[keep], self.merit[keep]

    def offspring(self, count: int, progress: float) -> Args:
        """Each cause gets its share. Parents are drawn from ever fewer of the best as time goes on."""
        rng, dtype, causes = self.rng, self.scope.dtype, np.unique(self.causes)
        weights = np.array([1.0 if self.merit[self.causes == cause].max() < 1e300 else 0.05 for cause in causes])
        chosen = rng.choice(len(causes), count, p=weights / weights.sum())
        firsts, sizes = (
            np.searchsorted(self.causes, causes)[chosen],
            np.bincount(self.causes - causes[0])[causes - causes[0]][chosen],
        )
        ranks = np.minimum(sizes, 256 ** (1 - 0.7 * progress)) ** rng.random(count)
        parents = self.points[firsts + ranks.astype(int) - 1]
        reach = (
            dtype.precision
            + 1
            - 10 * rng.random(parents.shape) ** 0.7
            - (dtype.precision - 9) * (rng.random(parents.shape) < 0.25) * rng.random(parents.shape)
        )
        steps = np.rint(rng.uniform(-1, 1, parents.shape) * 2.0**reach).astype(np.int64)
        is_order = np.concatenate(
            [
                np.full(int(np.prod(shape)), name in self.scope.spec.integers)
                for name, shape in zip(self.scope.spec.args, self.shapes, strict=True)
            ]
        )
        if parents.shape[1] > 1:  # a ridge is followed by moving all arguments alike
            steps = np.where(rng.random((count, 1)) < 0.3, steps[:, -1:], steps * (rng.random(parents.shape) < 0.7))
        last = int(dtype.ordinal(dtype.max))
        start = np.clip(dtype.ordinal(parents), -last, last)
        moved = dtype.from_ordinal(start + np.clip(steps, -last - np.minimum(start, 0), last - np.maximum(start, 0)))
        orders = np.abs(parents + rng.choice([-1, 0, 0, 0, 0, 1], parents.shape))
        return self.as_args(np.where(is_order, orders, np.where(np.isfinite(parents), moved, parents)))

    def search(self, seconds: float) -> None:
        began, size = time.monotonic(), 256
        args = self.seeds(64)
        while True:
            before = time.monotonic()
            if judgement := self.judge(args):
                self.remember(judgement)
                size = int(np.clip(len(args[0]) * ROUND_SECONDS / (time.monotonic() - before), 64, 8 * BATCH))
            if (progress := (time.monotonic() - began) / seconds) >= 1 or self.kills >= MAX_KILLS:
                return
            explores = not len(self.points) or self.rng.random() < 0.7 * (1 - 3 * progress) + 0.05
            args = self.seeds(max(16, size // 8)) if explores else self.offspring(size, progress)

    def boundaries(self, cause: Cause, witness: Witness) -> list[Boundary]:
        """Along each argument, the neighbouring floats between which the witness's stretch of this fault ends."""
        spec, dtype, point, found = self.scope.spec, self.scope.dtype, args_of([witness.args]), []
        last = int(dtype.ordinal(dtype.max))
        for position, name in enumerate(spec.args):
            if name in (*spec.integers, *spec.vectors) or not np.isfinite(point[position][0]):
                continue
            for direction in (-1, 1):
                inside = int(dtype.ordinal(point[position][0]))
                trials = sorted(
                    {max(-last, min(last, inside + direction * (1 << k))) for k in range(0, dtype.bits, 3)},
                    key=lambda o: direction * o,
                )
                outside = None
                while trials and time.monotonic() < self.deadline:
                    args = tuple(
                        dtype.from_ordinal(trials) if i == position else np.repeat(v, len(trials), 0)
                        for i, v in enumerate(point)
                    )
                    if not (judgement := self.judge(args)):
                        break
                    is_gone = judgement.judged & (judgement.scores.cause != CODE[cause]).all(axis=1)
                    first = int(np.argmax(is_gone)) if is_gone.any() else len(is_gone)
                    inside, outside = (
                        trials[first - 1] if first else inside,
                        trials[first] if is_gone.any() else outside,
                    )
                    between = [] if outside is None else [inside + (outside - inside) * k // 16 for k in range(16)]
                    trials = [each for each in dict.fromkeys(between) if each not in (inside, outside)]
                if outside is not None and not trials:
                    ends = [exact_text(float(dtype.from_ordinal(each))) for each in (inside, outside)]
                    found.append(Boundary(arg=name, fails=ends[0], ends=ends[1]))
        return found


def hunt(
    scope: Scope,
    backend: Backend,
    settings: Settings,
    window: Window,
    seconds: float,
    *,
    in_process: Runner | None = None,
    command: str = "",
) -> Results:
    if not 0 < seconds < 1e7:
        raise UsageError(f"seconds: expected a time above 0, not {seconds}")
    try:
        import hypothesis.strategies  # noqa: F401  (start-up does not count as searching)

        with oracle_session(), started(backend, scope.device, settings.timeout, in_process) as subject:
            hunter = _Hunter(scope, subject, window, np.random.default_rng(settings.seed))
            hunter.judge(take(hunter.seeds(16), slice(1)))  # compiling does not count as searching
            hunter.found, began = Findings(), time.monotonic()
            hunter.search(seconds * SEARCH_SHARE)
            witnesses = {cause: fault.witness for cause, fault in hunter.found.faults.items() if cause not in LETHAL}
            boundaries, shrunk = {}, {}
            for cause, witness in witnesses.items():
                hunter.deadline = time.monotonic() + (
                    allowance := max(MIN_FINISH_SECONDS, seconds * (1 - SEARCH_SHARE) / len(witnesses)) / 2
                )
                boundaries[cause] = hunter.boundaries(cause, witness)
                hunter.deadline = time.monotonic() + allowance
                shrunk[cause] = Shrinker(hunter.block, subject, cause, witness).shrink(scope.dtype, padded=True)
            description = getattr(subject.runner, "description", {})
    except (BackendError, OracleError) as error:
        return search_results("hunt", scope, backend, settings, {}, command, error=str(error))
    hunter.found.intervals = {}
    search = Search(
        range={name: list(map(exact_text, ends)) for name, ends in window.items()},
        seconds=round(time.monotonic() - began, 3),
        boundaries=boundaries,
        simplest={cause: witness for cause, witness in shrunk.items() if witness},
    )
    return search_results("hunt", scope, backend, settings, description, command, hunter.found, search)
