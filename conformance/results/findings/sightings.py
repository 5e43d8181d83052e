"""One site of one cell, with its severity. That follows from the site alone, and changes no verdict."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from conformance.dtypes.dtype import DTYPES
from conformance.lazy import lazy
from conformance.results.faults import LETHAL, SEVERITIES, Cause, Fault, Severity, Site, Witness
from conformance.results.records import Cell, Results
from conformance.results.sites import MODERATE_RESULT, sites_of

_WEIGHTS = {"gross": 1, "far": 0, "tail": -3, "underflow": -4}


@dataclass(frozen=True, eq=False)
class Sighting:
    cell: Cell
    cause: Cause
    site: Site

    @property
    def fault(self) -> Fault:
        return self.cell.faults[self.cause]

    @property
    def witness(self) -> Witness:
        return self.site.witness or self.fault.witness

    @property
    def order(self) -> int:
        """Of the derivative."""
        return len(self.cell.derivative.args) if self.cell.derivative else 0

    @property
    def is_new(self) -> bool:
        return self.cell.verdict == "fail" and not self.site.known

    @property
    def is_ordinary(self) -> bool:
        """Whether people compute there. An edge table is of special inputs, also where it is core."""
        is_core = self.cell.core and self.cell.check != "edges" and self.site.zone not in ("subnormal", "nan")
        return not self.site.special and (is_core or self.site.zone in ("moderate", "zero"))

    @property
    def _is_remote(self) -> bool:
        """NaN for a NaN, or a gradient where the chain rule's squares leave a wide type's range."""
        if self.site.zone == "nan" and self.cause == "spurious-nan":
            return True
        dtype = DTYPES.get(self.cell.dtype)
        if not (self.order and dtype and dtype.max > MODERATE_RESULT) or self.cause in LETHAL or not self.site.spans:
            return False
        sizes = [
            sorted(abs(float(end)) for end in span) for span in self.site.spans if float(span[0]) * float(span[1]) >= 0
        ]
        return any(low > dtype.max**0.5 or 0 < high < dtype.tiny**0.5 for low, high in sizes)

    @lazy
    def severity(self) -> Severity:
        if self.site.zone == "subnormal" and self.cause not in (*LETHAL, "raised"):
            return "minor"
        if self.order > 1 and not self.is_ordinary and self.cause not in LETHAL:
            return "minor"
        if self._is_remote:
            return "minor"
        if self.site.harm == "gross":
            return "critical" if self.is_ordinary else "major"
        return "major" if self.site.harm == "far" and self.is_ordinary else "minor"

    @lazy
    def gravity(self) -> tuple[int, float]:
        """Within one severity, higher for what more people meet."""
        cell, site, dtype = self.cell, self.site, DTYPES.get(self.cell.dtype)
        order = self.order + 0.1 * bool(cell.derivative and cell.derivative.mode == "forward")
        width = -2 if dtype and dtype.is_narrow else 0.5 * (cell.dtype == "float32")
        reach = math.log10(
            1 + 1000 * min(1, (site.count + cell.not_run * (self.cause in LETHAL)) / max(1, cell.points))
        )
        place = cell.core + (site.zone == "moderate") - (site.zone == "nan") - site.special - site.negative / 2
        harm = _WEIGHTS.get(site.harm, -2) + 2 * (self.cause in LETHAL)
        score = width + reach / 2 + place + harm - order - 10 * (cell.check == "agreement")
        return SEVERITIES.index(self.severity), score


def sightings_of(cell: Cell) -> Iterator[Sighting]:
    for cause, fault in cell.faults.items() if cell.is_faulty else ():
        yield from (Sighting(cell, cause, site) for site in sites_of(cause, fault, cell.dtype))


def gravest_first(cell: Cell) -> list[Sighting]:
    """Those that are news come before all others."""
    return sorted(sightings_of(cell), key=lambda each: (each.is_new, each.gravity), reverse=True)


def fails_a_run(cell: Cell, fail_on: Severity) -> bool:
    """What could not be judged always does."""
    if fail_on == SEVERITIES[0] or cell.verdict != "fail":
        return cell.is_news
    grades = [SEVERITIES.index(each.severity) for each in sightings_of(cell) if each.is_new]
    return not grades or max(grades) >= SEVERITIES.index(fail_on)


def has_failed(results: Results) -> bool:
    return not results.complete or any(fails_a_run(cell, results.fail_on) for cell in results.cells)
