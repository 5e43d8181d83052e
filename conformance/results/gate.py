"""Hold one backend's cells to its baselines: which record speaks of a cell, and what verdict follows."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from conformance.lazy import lazy
from conformance.results.baseline import Baseline, Known
from conformance.results.news import OTHER_PLATFORM, SAME_PLATFORM, News, Room, exempt, news_in, with_known_sites
from conformance.results.platforms import are_alike, isa_of, with_isa
from conformance.results.records import Cell, CellId, Gating

_BEFORE_A_RERUN = replace(OTHER_PLATFORM, scatter=False)
"""A second run can tell scatter from a fault, so none is let through."""


class Standard(NamedTuple):
    """The record that a cell is held to."""

    baseline: Baseline
    platform: str
    known: Known


@dataclass(frozen=True, eq=False)
class Gate:
    own: Baseline | None = None
    load_shipped: Callable[[], Baseline | None] = lambda: None
    isas: Collection[str] = ()
    """Those that this machine can run the backend on."""
    seed: int = 0
    draws_its_own_points: bool = True
    """Whether the run has the default seed and samples, so that another digest means a changed cell."""
    shipped_ops: Collection[str] = ()
    """The ops whose cells come from this package's specs."""

    @lazy
    def shipped(self) -> Baseline | None:
        return self.load_shipped()

    def known(self, cell: CellId, platform: str) -> Known:
        standard = self._standard(self.own, cell, platform) or self._standard(self.shipped, cell, platform)
        return standard.known if standard else Known()

    def expects(self, cell: CellId, revision: int) -> bool:
        """Whether the user's baseline has judged it, and this package has not given it up since."""
        if not self.own or not self.own.lists(cell):
            return False
        if all(known.revision != revision for known in self.own.by_platform(cell).values()):
            return False
        return cell.op not in self.shipped_ops or not self.shipped or self.shipped.lists(cell)

    def verdict_on(self, cell: Cell, rerun: Cell | None = None) -> Cell:
        """`rerun` is the same cell on the instruction set that `doubts` named."""
        if not cell.was_judged:
            was_too_slow = cell.slow and self.known(cell.id, _platform(cell)).slow
            is_lost = cell.verdict != "error" and not was_too_slow and self.expects(cell.id, cell.revision or 0)
            return _lost(cell) if is_lost else cell
        standards, is_unrecorded = self._standards(cell)
        gating = Gating(unrecorded=is_unrecorded)
        if not standards:
            return _with(cell, gating)
        standard, news = min(((each, self._news(cell, each)) for each in standards), key=lambda pair: bool(pair[1]))
        reason = "; ".join(each.text for each in news)
        if rerun and rerun.was_judged:
            there = self.verdict_on(rerun)
            gating.particular, reason = bool(news) and not there.is_news, _after_a_rerun(reason, cell, there)
        elif cell.faults and not standard.known.faults:
            reason = cell.reason or ""  # it used to pass, so its faults say it all
        is_own = are_alike(standard.platform, _platform(cell))
        if not is_own and ((rerun and not rerun.was_judged) or not self._can_run(standard.platform, _platform(cell))):
            gating.foreign = standard.platform
        is_news = bool(news or reason) and not gating.particular
        if cell.faults:
            verdict = "fail" if is_news else "known"
        elif is_news:
            verdict, gating.lost = "error", cell.verdict
        else:
            verdict = "fixed" if standard.known.faults and is_own else "pass"
        notes = standard.baseline.notes(cell.op, list(cell.faults)) or None
        faults = with_known_sites(cell, standard.known, news) if verdict == "fail" or gating.particular else cell.faults
        return _with(cell, gating, verdict=verdict, reason=reason or cell.reason, notes=notes, faults=faults)

    def doubts(self, cell: Cell) -> str | None:
        """The instruction set to run it on again, if it may be news only because its record is from there."""
        if not cell.was_judged or not (cell.faults or cell.slow or exempt(cell)):
            return None
        isas = []
        for standard in self._standards(cell)[0]:
            isa, is_own = isa_of(standard.platform), are_alike(standard.platform, _platform(cell))
            can_confirm = not is_own and isa in self.isas and isa != isa_of(_platform(cell))
            if not self._news(cell, standard, _BEFORE_A_RERUN if can_confirm else None):
                return None
            isas += [isa] * can_confirm
        return next(iter(isas), None)

    def _standards(self, cell: Cell) -> tuple[list[Standard], bool]:
        """Any one of them will do. Also whether the user's baseline has yet to see the cell as it is."""
        own = self._standard(self.own, cell.id, _platform(cell))
        if own and own.known.revision == (cell.revision or 0):
            if own.known.digest:
                has_changed = self.draws_its_own_points and own.known.digest != cell.digest
            else:  # format 1 left more points hidden behind a hang
                has_changed = any(fault.not_run for fault in own.known.faults.values())
            if not has_changed:
                return [own], False
        return [*filter(None, [own, self._standard(self.shipped, cell.id, _platform(cell))])], bool(self.own)

    def _standard(self, baseline: Baseline | None, cell: CellId, platform: str) -> Standard | None:
        if not baseline or not (records := baseline.by_platform(cell)):
            return None

        def nearness(other: str) -> tuple[bool, ...]:
            isa, is_reachable = isa_of(other), self._can_run(other, platform)
            return (
                other == platform,
                are_alike(other, platform),
                is_reachable,
                isa in self.isas,
                isa != isa_of(platform),
            )

        nearest = max(records, key=nearness)
        return Standard(baseline, nearest, records[nearest])

    def _news(self, cell: Cell, standard: Standard, room: Room | None = None) -> list[News]:
        usual = SAME_PLATFORM if are_alike(standard.platform, _platform(cell)) else OTHER_PLATFORM
        return news_in(cell, standard.known, self.seed, replace(room or usual, upgrade=cell.op in self.shipped_ops))

    def _can_run(self, other: str, own: str) -> bool:
        return isa_of(other) in self.isas and are_alike(other, with_isa(own, isa_of(other)))


def _after_a_rerun(reason: str, here: Cell, there: Cell) -> str:
    """Empty if it is news on neither platform."""
    if not there.is_news:
        return reason and f"particular to {here.platform}, and not so on {there.platform}: {reason}"
    return f"{reason}; also on {there.platform}" if reason else f"on {there.platform}: {there.reason}"


def _lost(cell: Cell) -> Cell:
    reason = f"judged when the baseline was recorded, and now {cell.verdict}: {cell.reason}"
    return _with(cell, Gating(lost=cell.verdict), verdict="error", reason=reason)


def _with(cell: Cell, gating: Gating, **fields: Any) -> Cell:
    return cell.model_copy(update={"gating": gating if any(dict(gating).values()) else None, **fields})


def _platform(cell: Cell) -> str:
    assert cell.platform, "the engine notes it on each cell that it runs"
    return cell.platform
