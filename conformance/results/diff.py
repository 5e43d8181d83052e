"""What changed between two runs. Baselines play no part: faults are compared with faults."""

from dataclasses import dataclass
from typing import Literal, get_args

from conformance.dtypes.numbers import ulp_text
from conformance.results.gate import fault_news
from conformance.results.recording import as_known
from conformance.results.records import Cause, Cell, Results, Witness

ChangeKind = Literal["broke", "worse", "better", "fixed", "added", "removed"]
CHANGE_KINDS: tuple[ChangeKind, ...] = get_args(ChangeKind)
HEADINGS: dict[ChangeKind, str] = {
    "broke": "Broke",
    "worse": "Got worse",
    "better": "Got better",
    "fixed": "Fixed",
    "added": "Fails, and was not judged before",
    "removed": "Failed, and is not judged now",
}


@dataclass(frozen=True)
class Change:
    kind: ChangeKind
    old: Cell | None
    new: Cell | None
    what: str
    witness: Witness | None

    @property
    def cell(self) -> Cell:
        cell = self.new or self.old
        assert cell
        return cell


@dataclass(frozen=True)
class Diff:
    old: Results
    new: Results
    changes: list[Change]
    compared: int

    @property
    def has_regression(self) -> bool:
        return bool(self.of("broke") or self.of("worse"))

    def of(self, kind: ChangeKind) -> list[Change]:
        return [change for change in self.changes if change.kind == kind]

    @property
    def versions(self) -> list[str]:
        before, after = self.old.environment.backends, self.new.environment.backends
        return [
            f"{name}: {before[name].version} → {info.version}"
            for name, info in after.items()
            if name in before and before[name].version != info.version
        ]

    @property
    def caveats(self) -> list[str]:
        caveats = [
            f"The {age} run is incomplete." for age, run in (("old", self.old), ("new", self.new)) if not run.complete
        ]
        if (self.old.seed, self.old.samples) != (self.new.seed, self.new.samples):
            caveats.append("The runs drew different points, so only new causes and significantly larger shares count.")
        for age, run in (("old", self.old), ("new", self.new)):
            if alone := len(run.cells) - self.compared:
                caveats.append(f"{alone:,} cells are only in the {age} run.")
        return caveats

    @property
    def headline(self) -> str:
        counts = [f"{len(self.of(kind))} {kind}" for kind in CHANGE_KINDS if self.of(kind)]
        return f"{self.compared:,} cells compared: {', '.join(counts) or 'no change'}"


def diff(old: Results, new: Results) -> Diff:
    before, after = ({cell.id: cell for cell in run.cells} for run in (old, new))
    pairs = ((before.get(cell_id), after.get(cell_id)) for cell_id in after | before)
    same_cpu = old.environment.instruction_set == new.environment.instruction_set
    changes = [change for pair in pairs if (change := _change(*pair, old.seed, new.seed, same_cpu))]
    return Diff(old, new, changes, len(before.keys() & after.keys()))


def _change(old: Cell | None, new: Cell | None, old_seed: int, new_seed: int, same_cpu: bool) -> Change | None:
    if old and new and old.was_judged and new.verdict in ("error", "unsupported"):
        return Change("broke", old, new, f"{new.verdict}: {new.reason}", None)
    if not (old and old.was_judged):
        return Change("added", old, new, ", ".join(new.faults), new.worst) if new and new.is_faulty else None
    if not (new and new.was_judged):
        return Change("removed", old, new, ", ".join(old.faults), old.worst) if new and old.is_faulty else None
    if not old.faults:
        return Change("broke", old, new, _shares(new), new.worst) if new.faults else None
    if not new.faults:
        return Change("fixed", old, new, f"was {_shares(old)}", old.worst)
    if worse := _news(new, old, new_seed, old_seed, same_cpu):
        what = "; ".join(text for texts in worse.values() for text in texts)
        return Change("worse", old, new, what, new.faults[next(iter(worse))].witness)
    if better := _news(old, new, old_seed, new_seed, same_cpu):
        what = f"{_shares(new)}; was {_shares(old)}"
        return Change("better", old, new, what, old.faults[next(iter(better))].witness)
    return None


def _news(cell: Cell, reference: Cell, seed: int, reference_seed: int, same_cpu: bool) -> dict[Cause, list[str]]:
    news = {}
    for cause in cell.faults:
        known = as_known(reference, cause, reference_seed) if cause in reference.faults else None
        if texts := list(fault_news(cell, cause, known, seed, same_cpu)):
            news[cause] = texts
    return news


def _shares(cell: Cell) -> str:
    faults = (f"{cause} at {fault.count} (up to {ulp_text(fault.max_ulp)} ULP)" for cause, fault in cell.faults.items())
    return f"{', '.join(faults)} of {cell.points} points"
