"""What changed between two runs. Baselines play no part: faults are compared with faults."""

from dataclasses import dataclass
from typing import Literal, get_args

from conformance.dtypes.numbers import ulp_text
from conformance.results.faults import Witness
from conformance.results.findings.sightings import Sighting, sightings_of
from conformance.results.machines import machine_text, machines_of
from conformance.results.news import OTHER_PLATFORM, SAME_PLATFORM, News, as_known, news_in
from conformance.results.platforms import are_alike
from conformance.results.records import Cell, Results
from conformance.results.sites import holds

ChangeKind = Literal["broke", "worse", "better", "fixed", "added"]
CHANGE_KINDS: tuple[ChangeKind, ...] = get_args(ChangeKind)
HEADINGS: dict[ChangeKind, str] = {
    "broke": "Broke",
    "worse": "Got worse",
    "better": "Got better",
    "fixed": "Fixed",
    "added": "Fails, and was not judged before",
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
    judged: int
    """Of the compared cells, those that either run has judged."""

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
    def redefined(self) -> int:
        if (self.old.seed, self.old.samples) != (self.new.seed, self.new.samples):
            return 0
        digests = {cell.id: cell.digest for cell in self.old.cells}
        return sum(bool(cell.digest) and digests.get(cell.id) not in (None, cell.digest) for cell in self.new.cells)

    @property
    def machines(self) -> list[str]:
        """Only where they differ."""
        old, new = ("; ".join(map(machine_text, machines_of(run))) for run in (self.old, self.new))
        return [] if old == new else [f"The old run was on {old}.", f"The new run was on {new}."]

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
        if self.redefined:
            caveats.append(f"{self.redefined:,} cells have other points or limits in the new run.")
        return caveats + self.machines

    @property
    def headline(self) -> str:
        counts = [f"{len(self.of(kind))} {kind}" for kind in CHANGE_KINDS if self.of(kind)]
        return f"{self.compared:,} cells compared: {', '.join(counts) or 'no change'}"


def diff(old: Results, new: Results) -> Diff:
    before, after = ({cell.id: cell for cell in run.cells} for run in (old, new))
    pairs = ((before.get(cell_id), after.get(cell_id)) for cell_id in after | before)
    changes = [change for pair in pairs if (change := _change(*pair, old, new))]
    shared = before.keys() & after.keys()
    return Diff(old, new, changes, len(shared), sum(before[key].was_judged or after[key].was_judged for key in shared))


def _change(old: Cell | None, new: Cell | None, old_run: Results, new_run: Results) -> Change | None:
    old, new = _ungated(old), _ungated(new)
    if not (old and old.was_judged):
        return Change("added", old, new, ", ".join(new.faults), new.worst) if new and new.is_faulty else None
    if not new:
        return None
    if not new.was_judged:
        return Change("broke", old, new, f"{new.verdict}: {new.reason}", None)
    if new.faults and not old.faults:
        return Change("broke", old, new, _shares(new), new.worst)
    room = SAME_PLATFORM if are_alike(old_run.platform_of(old), new_run.platform_of(new)) else OTHER_PLATFORM
    if worse := news_in(new, as_known(old, old_run.seed), new_run.seed, room):
        return Change("worse", old, new, "; ".join(each.text for each in worse), _witness(new, old, worse))
    if old.faults and not new.faults:
        return Change("fixed", old, new, f"was {_shares(old)}", old.worst)
    if old.faults and (better := news_in(old, as_known(new, new_run.seed), old_run.seed, room)):
        return Change("better", old, new, f"{_shares(new)}; was {_shares(old)}", _witness(old, new, better))
    return None


def _ungated(cell: Cell | None) -> Cell | None:
    return cell.model_copy(update={"verdict": cell.gating.lost}) if cell and cell.gating and cell.gating.lost else cell


def _witness(cell: Cell, other: Cell, news: list[News]) -> Witness | None:
    """Of the fault that the other cell lacks, and not of one beside it that both have."""
    theirs, causes = list(sightings_of(other)), [each.cause for each in news]

    def novelty(each: Sighting) -> tuple[bool, bool, tuple[int, float]]:
        alike = [old for old in theirs if old.cause == each.cause and old.site.harm == each.site.harm]
        is_elsewhere = not any(holds(old.site, each.witness.args) for old in alike)
        return (
            is_elsewhere,
            all(
                (old.site.count, old.site.spans, old.witness.ulp)
                != (each.site.count, each.site.spans, each.witness.ulp)
                for old in alike
            ),
            each.gravity,
        )

    lead = max((each for each in sightings_of(cell) if each.cause in causes), key=novelty, default=None)
    return lead.witness if lead else None


def _shares(cell: Cell) -> str:
    faults = (f"{cause} at {fault.count} (up to {ulp_text(fault.max_ulp)} ULP)" for cause, fault in cell.faults.items())
    return f"{', '.join(faults)} of {cell.points} points"
