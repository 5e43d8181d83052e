"""Sort a block's failing points into sites, so that unrelated faults of one cause each have a witness."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import Floats, Mask
from conformance.judge.acceptance import Rows
from conformance.judge.harm import beyond_the_last_bit, is_ill_conditioned, point_harms, special_points
from conformance.judge.judgement import Judgement
from conformance.judge.places import GROSS, excess_of
from conformance.judge.witness import point_at, witness_at, worst_place
from conformance.lazy import lazy
from conformance.results.faults import HARMS, ZONES, Site, Witness
from conformance.results.sites import (
    Codes,
    hull,
    spans_of,
    touch,
    zones_of,
)

MAX_STRETCHES = 4
"""Of one kind. More are taken for a pattern with one cause, such as a fault beside each pole."""
LEAST_GAP, GAP_FACTOR = 8, 32
"""Stretches lie apart by so many sound points, plus so many times the usual distance of failing ones."""
INHERITED_GROWTH = 16
PROBES = 8
"""Of a site, the points that show whether the last bit of the input explains its errors."""
_FAR = HARMS.index("far")


@dataclass(frozen=True)
class Precedents:
    """What records say of a block's points."""

    sound: Mask | None = None
    """Those that did not fail when the baseline was recorded, if others did."""
    front_end: str | None = None
    inherited: Floats | None = None
    """Where the front end fails at or beside a point, its largest error of that cause. Elsewhere 0."""


@dataclass(frozen=True, eq=False)
class Siting:
    """With `weights`, each point stands for so many."""

    judgement: Judgement
    counted: Mask
    weights: NDArray[np.int64] | None = None
    precedents: Precedents = Precedents()

    @lazy
    def _zones(self) -> Codes:
        scope, args = self.judgement.block.scope, list(self.judgement.block.args)
        for position in scope.signature.orders:  # an order of 0 is as ordinary as any
            args[position] = np.where(args[position] == 0, 1, args[position])
        return zones_of(args, scope.dtype)

    @lazy
    def _traits(self) -> NDArray[np.int8]:
        """For each point: harm, zone, negative, special and fresh."""
        judgement, sound = self.judgement, self.precedents.sound
        harms, rows = point_harms(judgement, self.counted), len(judgement.block)
        negative = np.logical_or.reduce([(each.reshape(rows, -1) < 0).any(axis=1) for each in judgement.block.args])
        fresh = np.zeros(rows, bool) if sound is None else sound & (excess_of(judgement) >= GROSS)
        return np.column_stack([harms, self._zones, negative, special_points(judgement), fresh]).astype(np.int8)

    def sites(self, failing: Mask, witness: Witness) -> list[Site]:
        """`failing` marks the results of one cause, and `witness` is the worst of them."""
        rows = np.flatnonzero(failing.any(axis=1))
        traits = self._traits[rows]
        is_slight = traits[:, 0] < _FAR
        traits[is_slight, 1:4] = 0  # where these lie is of little interest, and would cost a witness each
        kinds = traits @ 8 ** np.arange(traits.shape[1])
        sites = []
        for kind in np.unique(kinds):
            own = kinds == kind
            for stretch in [rows[own]] if is_slight[own][0] else self._stretches(rows[own]):
                sites.append(self._site(stretch, failing, witness))
        return sites

    def _stretches(self, rows: Rows) -> Iterator[Rows]:
        for ranks in self._ranks if len(rows) > 2 else ():
            rows = rows[np.argsort(ranks[rows], kind="stable")]
            gaps = np.diff(ranks[rows])
            if 0 < len(cuts := np.flatnonzero(gaps > LEAST_GAP + GAP_FACTOR * max(1, np.median(gaps)))) < MAX_STRETCHES:
                yield from np.split(rows, cuts + 1)
                return
        yield rows

    @lazy
    def _ranks(self) -> list[Rows]:
        return [np.unique(each, return_inverse=True)[1] for each in self.judgement.block.args if each.ndim == 1]

    def _site(self, rows: Rows, failing: Mask, usual: Witness) -> Site:
        judgement, args = self.judgement, self.judgement.block.args
        row, output = worst_place(judgement, failing, rows)
        harm, zone, negative, special, fresh = self._traits[row].tolist()
        spans = spans_of([values[rows] for values in args])
        inside = judgement.judged.copy()
        for values, (low, high) in zip(args, spans, strict=True):
            is_within = ((values >= float(low)) & (values <= float(high))) | (np.isnan(values) & (ZONES[zone] == "nan"))
            inside &= is_within.reshape(len(values), -1).all(axis=1)
        if harm >= _FAR:
            probes = np.union1d(np.sort(rows)[np.linspace(0, len(rows) - 1, PROBES).astype(int)], [row])
            probes = probes[failing[probes, output]]
            if len(plain := probes[beyond_the_last_bit(judgement, probes, output)]):
                row, output = (row, output) if row in plain else worst_place(judgement, failing, plain)
            else:
                harm = HARMS.index("sensitive")
        if harm >= _FAR and not special and ZONES[zone] == "moderate":
            special = is_ill_conditioned(judgement.block, rows, output)
        return Site(
            harm=HARMS[harm],
            zone=ZONES[zone],
            negative=negative,
            special=special,
            count=self._count(rows),
            among=self._count(np.flatnonzero(inside)),
            spans=spans,
            witness=usual if _is_at(usual, judgement, row, output) else witness_at(judgement, row, output),
            allowed=float(f"{judgement.scores.allowed[row, output]:.3g}"),
            fresh=fresh,
            inherited_from=self._front_end(rows),
        )

    def _front_end(self, rows: Rows) -> str | None:
        """If it fails at most of these points too, and not far less."""
        if (theirs := self.precedents.inherited) is None:
            return None
        errors = np.abs(self.judgement.scores.error[rows]).max(axis=1)
        return self.precedents.front_end if (errors / INHERITED_GROWTH <= theirs[rows]).mean() >= 0.5 else None

    def _count(self, rows: Rows) -> int:
        return len(rows) if self.weights is None else int(self.weights[rows].sum())


def _is_at(witness: Witness, judgement: Judgement, row: int, output: int) -> bool:
    return (witness.output or 0) == output and witness.args == point_at(judgement.block.args, row)


def joined_sites(old: Sequence[Site], new: Sequence[Site]) -> list[Site]:
    """Of two blocks. Sites of one kind become one where they touch, or where there would be too many."""
    sites = list(old)
    for site in new:
        alike = [place for place, other in enumerate(sites) if _kind(other) == _kind(site)]
        near = [place for place in alike if HARMS.index(site.harm) < _FAR or touch(sites[place].spans, site.spans)]
        if near or len(alike) >= MAX_STRETCHES:
            place = (near or alike)[-1]
            other = sites[place]
            worst = max(other, site, key=lambda each: (each.witness and each.witness.ulp) or 0)
            sums = {"count": other.count + site.count, "among": other.among + site.among}
            sites[place] = worst.model_copy(update=sums | {"spans": hull(other.spans, site.spans)})
        else:
            sites.append(site)
    return sites


def _kind(site: Site) -> tuple[object, ...]:
    place = () if HARMS.index(site.harm) < _FAR else (site.zone, site.negative, site.special)
    return site.harm, site.fresh, site.inherited_from, *place
