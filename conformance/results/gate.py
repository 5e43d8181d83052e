"""Hold one backend's cells to its baselines: which record speaks of a cell, and what verdict follows."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

from conformance.lazy import lazy
from conformance.results.baseline import Baseline, Known
from conformance.results.news import OTHER_PLATFORM, SAME_PLATFORM, News, Room, exempt, news_in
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

    def verdict_on(self, cell: Cell, confirmed: Cell | None = None) -> Cell:
        """`confirmed` is the same cell from its second run, on the instruction set that `doubts` named."""
        if not cell.was_judged:
            return self._lost(cell) if cell.verdict != "error" and self.expects(cell.id, cell.revision or 0) else cell
        standards, is_unrecorded = self._standards(cell)
        if not standards:
            return cell.model_copy(update={"gating": Gating(unrecorded=True)}) if is_unrecorded else cell
        standard, news = min(((each, self._news(cell, each)) for each in standards), key=lambda pair: bool(pair[1]))
        is_foreign = not are_alike(standard.platform, _platform(cell))
        gating = Gating(unrecorded=is_unrecorded)
        reason = "; ".join(each.text for each in news)
        if confirmed and confirmed.was_judged:
            there = self.verdict_on(confirmed)
            gating.particular = bool(news) and not there.is_news
            if gating.particular:
                reason = f"particular to {cell.platform}, and not so on {confirmed.platform}: {reason}"
            elif there.is_news:
                news = news or [News(None, "")]
                reason = f"{reason}; also on {confirmed.platform}" if reason else f"on {there.platform}: {there.reason}"
        if is_foreign and ((confirmed and not confirmed.was_judged) or not self._can_run(standard.platform, cell)):
            gating.foreign = standard.platform
        is_news = bool(news) and not gating.particular
        if cell.faults:
            verdict = "fail" if is_news else "known"
        elif is_news:
            verdict, gating.lost = "error", cell.verdict
        else:
            verdict = "fixed" if standard.known.faults and not is_foreign else "pass"
        is_plain_failure = is_news and cell.faults and not standard.known.faults and not confirmed
        fields = {
            "verdict": verdict,
            "reason": cell.reason if is_plain_failure or not reason else reason,
            "notes": standard.baseline.notes(cell.op, list(cell.faults)) or None,
            "gating": None if gating == Gating() else gating,
        }
        return cell.model_copy(update=fields)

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
            runs, isa = isa_of(other) in self.isas, isa_of(other)
            is_reachable = runs and are_alike(other, with_isa(platform, isa))
            return other == platform, are_alike(other, platform), is_reachable, runs, isa != isa_of(platform)

        nearest = max(records, key=nearness)
        return Standard(baseline, nearest, records[nearest])

    def _news(self, cell: Cell, standard: Standard, room: Room | None = None) -> list[News]:
        usual = SAME_PLATFORM if are_alike(standard.platform, _platform(cell)) else OTHER_PLATFORM
        return news_in(cell, standard.known, self.seed, room or usual)

    def _can_run(self, platform: str, cell: Cell) -> bool:
        return isa_of(platform) in self.isas and are_alike(platform, with_isa(_platform(cell), isa_of(platform)))

    def _lost(self, cell: Cell) -> Cell:
        reason = f"judged when the baseline was recorded, and now {cell.verdict}: {cell.reason}"
        return cell.model_copy(update={"verdict": "error", "reason": reason, "gating": Gating(lost=cell.verdict)})


def _platform(cell: Cell) -> str:
    assert cell.platform, "the engine notes it on each cell that it runs"
    return cell.platform
