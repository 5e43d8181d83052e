"""Get a kernel's results for many points, whatever it does: raise, crash or hang."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import Floats, Mask, identical
from conformance.ops.signature import Args, take
from conformance.runtime.caller import BATCH, Caller, FirstCallFailed
from conformance.runtime.evaluation import Culprit, Evaluation, KnownCulprit
from conformance.runtime.runners import CallFailed, NoResult
from conformance.runtime.worker.executor import VECTOR, is_whole

SHORT_TRY = 0.25
"""The share of the time limit that a known hang gets."""
LONG_TRY = 4.0
SLOW, SLOW_IN_ALL = 0.125, 0.5
"""Shares of the time limit, for one call and for one direction, at which salvage stops."""
BRANCHES = 8
"""A failing batch is split this many ways, so that narrowing it down takes four kills at most."""
STEPS = 64
MAX_SINGLES = 1024
PROBES = 12

Rows = NDArray[np.intp]


def evaluate(call: Caller, args: Args, rows: Rows, known: KnownCulprit | None = None) -> Evaluation:
    """Run `rows` of the points. After a hang or a crash, they are run from the mildest on, as far as they go."""
    search = _Search(call, args, Evaluation.empty(len(args[0]), call.kernel.width))
    has_run_before = bool(known and known.ran is not None and known.ran[rows].all())
    try:
        if known and search.follow(rows, known):
            return search.result
        # Small batches serve to narrow a failure down, which the reference has no need of.
        for batch in search.batches(rows, len(args[0]) if call.runner.backend.host == "thread" else BATCH):
            if obstacle := search.run(batch, has_run_before):
                search.salvage(rows, None if isinstance(obstacle, _OnlySlow) else obstacle, None)
                if search.result.is_slow:
                    search.look_behind_the_slow(rows)
                break
    except FirstCallFailed as failure:
        search.result.culprit = Culprit(failure.cause, failure.message, take(args, rows[:1]), 1)
        search.result.deadly = ~search.result.returned
    return search.result


def extremity(args: Args) -> Floats:
    """How far each point is from everyday numbers, in binades."""
    return _binades_away(_elements(args)).max(axis=1)


def _elements(args: Args) -> Floats:
    return np.column_stack([values.reshape(len(values), -1) for values in args])


def _binades_away(x: Floats) -> Floats:
    mantissa, exponent = np.frexp(np.abs(x))  # a logarithm would vary with the CPU
    return np.where(np.isfinite(x) & (x != 0), np.abs(exponent + 2 * mantissa - 2) + 0.5 * (x < 0), 2000 + (x != 0))


def _directions(args: Args) -> Rows:
    """Whether the most extreme element is small or large, and its sign. A fault seldom lies in all four."""
    elements = _elements(args)
    x = np.take_along_axis(elements, _binades_away(elements).argmax(axis=1)[:, None], axis=1)[:, 0]
    return 2 * (np.abs(x) < 1) + (x < 0)


class _OnlySlow:
    """Each point returns, and their costs add up to more than the limit."""


@dataclass
class _Search:
    call: Caller
    args: Args
    result: Evaluation
    can_run_alone: bool = True

    def batches(self, rows: Rows, size: int) -> Iterator[Rows]:
        """Points share a call only if their orders are passed alike."""
        groups, style = [rows], self.call.kernel.binding.orders
        for position in self.call.kernel.signature.orders if style != "floats" else ():
            orders = self.args[position]
            kinds = orders.view(np.int64) if style == "scalar" else is_whole(orders)
            groups = [group[kinds[group] == kind] for group in groups for kind in np.unique(kinds[group])]
        return (group[start : start + size] for group in groups for start in range(0, len(group), size))

    def follow(self, rows: Rows, known: KnownCulprit) -> bool:
        """If what was recorded is still so, run the points that ran then."""
        if known.args is not None:
            culprit = self.attempt(known.args, known.length, SHORT_TRY)
            if not culprit or culprit.cause == "raised":
                return False
            self.salvage(rows, culprit, known.ran)
            return True
        assert known.ran is not None
        tries = (self.store(batch, True, SHORT_TRY) for batch in self.batches(rows[~known.ran[rows]], BATCH))
        if (failure := next(filter(None, tries), None)) and failure.cause == "hang":
            self.salvage(rows, None, known.ran)
            if not np.any(self.result.deadly):
                return True
        self.result = Evaluation.empty(*self.result.got.shape)
        return False

    def attempt(self, args: Args, length: int, patience: float = 1.0) -> Culprit | None:
        self.call.runner.last_seconds = 0.0  # a call that does not return has no cost to go by
        try:
            self.call(args, length=length, patience=patience)
        except FirstCallFailed:
            if length == self.call.padded_length(len(args[0])):
                raise
        except CallFailed as failure:
            return Culprit(failure.cause, failure.message, args, length)
        return None

    def store(self, rows: Rows, padded: bool, patience: float = 1.0) -> CallFailed | None:
        """A length that fails on any input is a fault for `shapes`, and says nothing of these points."""
        padded = padded or not self.can_run_alone
        try:
            self.result.got[rows] = self.call(
                take(self.args, rows), length=None if padded else len(rows), patience=patience
            )
        except FirstCallFailed:
            if padded:
                raise
            self.can_run_alone = False
            return self.store(rows, True, patience)
        except CallFailed as failure:
            if len(rows) == 1 and not failure.is_lethal:
                self.result.raised[int(rows[0])] = failure.message
            return failure
        self.result.returned[rows] = True
        return None

    def run(self, batch: Rows, has_run_before: bool) -> "Culprit | _OnlySlow | None":
        """Run a batch. If it fails as a whole, look for the points that are to blame, and for the same fault.

        A slow batch that `has_run_before` gets more time, since the baseline may come from a faster machine.
        """
        is_patient = self.call.runner.backend.compiles  # a kill loses the compiled kernel, so it comes last
        if not (failure := self.store(batch, padded=True, patience=LONG_TRY if is_patient else 1)):
            return None
        wildest = batch[np.argsort(-extremity(take(self.args, batch)), kind="stable")]
        for row in wildest[: 1 if failure.is_lethal else None].reshape(-1, 1):
            alone = self.store(row, padded=False)
            if alone and self.can_run_alone and alone.is_lethal and failure.cause in (alone.cause, "raised"):
                return Culprit(alone.cause, alone.message, take(self.args, row), 1)
        if not failure.is_lethal and any(int(row) in self.result.raised for row in batch):
            return None
        suspects = self.narrowed(wildest, failure.cause)
        culprit, cost = self.smallest_call(suspects, failure.cause)
        if culprit:
            return culprit
        if not (is_patient and failure.cause == "hang") and not self.store(batch, padded=True, patience=LONG_TRY):
            return None
        length = self.call.padded_length(len(suspects))
        if failure.cause == "hang" and cost * length > SHORT_TRY:
            return None if has_run_before and not self.store(batch, True, LONG_TRY**2) else _OnlySlow()
        rows = np.sort(suspects) if len(suspects) == len(batch) else suspects
        return Culprit(failure.cause, failure.message, take(self.args, rows), length)

    def narrowed(self, rows: Rows, cause: NoResult) -> Rows:
        """A part that still fails so, though none of its own parts does."""
        for part in np.array_split(rows, min(BRANCHES, len(rows))) if len(rows) > 1 else ():
            if (again := self.store(part, padded=True)) and again.cause == cause:
                return self.narrowed(part, cause)
        return rows

    def smallest_call(self, suspects: Rows, cause: NoResult) -> tuple[Culprit | None, float]:
        """Also what one element cost in the longest calls that returned, as a share of the limit."""
        candidates = [suspects] if len(suspects) == 1 else list(self.groups(suspects))
        cost = 0.0
        for length in (1, 2, VECTOR):
            if cost * length > SHORT_TRY:  # it would time out for its size alone
                break
            costs = []
            for rows in (rows for rows in candidates if len(rows) <= length):
                if (culprit := self.attempt(take(self.args, rows), length)) and culprit.cause == cause:
                    return culprit, cost
                costs.append(self.last_cost() / length)
            cost = max(costs, default=cost)
        return None, cost

    def look_behind_the_slow(self, rows: Rows) -> None:
        """Slow points must not hide a hang among those that were left out with them."""
        left_out = rows[~self.result.returned[rows]]
        for row in self.spread(left_out, PROBES).reshape(-1, 1) if len(left_out) else ():
            if (pair := self.attempt(take(self.args, row), 2)) and pair.cause != "raised":
                if not (alone := self.attempt(pair.args, 1)) and 2 * self.last_cost() > SHORT_TRY:
                    continue
                self.result.culprit, self.result.is_slow = alone if alone and alone.cause == pair.cause else pair, False
                return

    def last_cost(self) -> float:
        """The last call's CPU time as a share of the limit."""
        return self.call.runner.last_seconds / self.call.seconds

    def groups(self, wildest: Rows) -> Iterator[Rows]:
        """Pairs of unlike points, for faults that need company."""
        return (np.array(pair) for pair in combinations(self.spread(wildest, 7), 2))

    def spread(self, rows: Rows, count: int) -> Rows:
        """So many along each argument, and a few along the rows as they are. They keep their order."""
        chosen = {*rows[np.linspace(0, len(rows) - 1, 5).astype(int)]}
        for values in take(self.args, rows):
            order = rows[np.argsort(values.reshape(len(values), -1)[:, 0], kind="stable")]
            chosen |= {*order[np.linspace(0, len(order) - 1, count).astype(int)]}
        return rows[np.isin(rows, list(chosen))]

    def salvage(self, rows: Rows, culprit: Culprit | None, ran: Mask | None) -> None:
        """Start over from the mildest point in each direction, and stop where calls get slow or hang twice in a row.

        A baseline records how far that was. Given the points that `ran`, the same ones are run on any machine.
        """
        self.result = Evaluation.empty(*self.result.got.shape)
        needs_company = bool(culprit and len(culprit.args[0]) > 1)
        deadly = np.zeros(len(self.result.got), bool)
        if culprit and not needs_company:
            deadly |= same_points(self.args, culprit.args)
        self.result.culprit, self.result.is_slow, self.result.deadly = culprit, not culprit, deadly
        wanted = ~deadly if ran is None else ~deadly & ran
        mildest = rows[np.argsort(extremity(take(self.args, rows)), kind="stable")]
        if needs_company:
            paths, size = [mildest[:MAX_SINGLES]], 1
        else:
            directions = _directions(take(self.args, mildest))
            paths = [mildest[directions == each] for each in np.unique(directions)]
            size = min(BATCH, max(1, len(rows) // STEPS))
        can_restart = not self.call.runner.backend.compiles  # in milliseconds
        for path in paths:
            spent, has_failed = 0.0, False
            for start in range(0, len(path), size):  # the same steps in every run, so that two can be compared
                step = path[start : start + size]
                seconds, failure = self.try_step(step[wanted[step]], padded=not needs_company)
                spent += seconds
                is_slow = ran is None and (seconds > SLOW or spent > SLOW_IN_ALL * (1 + needs_company))
                if failure or is_slow:
                    self.forget(step)
                if failure and not needs_company and (not has_failed or (failure.cause == "crash" and can_restart)):
                    deadly[step] = True  # it may be an island
                elif failure or is_slow:
                    deadly[path[start:]] |= bool(failure)
                    break
                has_failed = bool(failure)

    def try_step(self, rows: Rows, padded: bool) -> tuple[float, CallFailed | None]:
        """Its cost as a share of the limit, and the hang or crash that ended it."""
        cost = 0.0
        for batch in self.batches(rows, BATCH):
            failure = self.store(batch, padded)
            if failure and not failure.is_lethal:
                failures = (self.store(row, padded=False) for row in batch.reshape(-1, 1))
                failure = next((each for each in failures if each and each.is_lethal), None)
            if failure:
                return cost, failure
            cost += self.last_cost()
        return cost, None

    def forget(self, rows: Rows) -> None:
        self.result.returned[rows] = False
        self.result.raised = {row: message for row, message in self.result.raised.items() if row not in rows}


def same_points(args: Args, point: Args) -> Mask:
    """Which of `args` have the bits of the first of `point`."""
    same = np.ones(len(args[0]), bool)
    for values, one in zip(args, point, strict=True):
        if values.shape[1:] != one.shape[1:]:
            return ~np.ones_like(same)
        same &= identical(values, one[0]).reshape(len(values), -1).all(axis=1)
    return same
