"""Gather the sightings of one op in one project by their likely root cause."""

from collections.abc import Iterable, Sequence

from conformance.dtypes.dtype import DTYPES
from conformance.results.faults import LETHAL
from conformance.results.findings.sightings import Sighting
from conformance.results.sites import touch

Group = list[Sighting]
"""Its gravest sighting comes first."""

SOLID = 0.75
"""A site has a place of its own if this share of the points within its spans fail."""
_APART = ("shapes", "calls", "distribution", "agreement")
"""Their faults are not told apart by their inputs, and owe nothing to those of other checks."""
_NO_RESULT = (*LETHAL, "raised")


def grouped(sightings: Iterable[Sighting]) -> list[Group]:
    """Grave sightings make the groups. Minor ones only join: they lie everywhere, and would glue all together."""
    groups: list[Group] = []
    minor: list[Sighting] = []
    for each in sorted(sightings, key=_turn):
        if each.severity == "minor":
            minor.append(each)
        elif homes := _homes(each, groups):
            for other in (other for other in homes[1:] if _may_bridge(each, other, homes[0])):
                homes[0] += other
                groups.remove(other)
            homes[0].append(each)
        else:
            groups.append([each])
    joining = [(each, _homes(each, groups)) for each in minor]
    leftovers: dict[object, Group] = {}
    for each, homes in joining:
        (homes[0] if homes else leftovers.setdefault(_minor_kind(each), [])).append(each)
    return [*_without_echoes(groups), *leftovers.values()]


def _without_echoes(groups: list[Group]) -> list[Group]:
    """A kernel that is mostly wrong in an ordinary call fails `shapes` for that, which is no second fault."""
    echoes = [group for group in groups if group[0].cell.check == "shapes" and not group[0].fault.witness.details]
    numbers = [group for group in groups if _kind(group[0]) == "number" and not group[0].order]
    for echo in (each for each in echoes if each[0].fault.sites):
        homes = (group for group in numbers if group[0].cause == echo[0].cause and _lies_beside(echo[0], group))
        if home := next(homes, None):
            home += echo
            groups.remove(echo)
    return groups


def _turn(each: Sighting) -> tuple[int, int, float]:
    severity, score = each.gravity
    return -severity, each.order, -score


def _kind(each: Sighting) -> str:
    """Sightings of two kinds never have one cause."""
    if each.cell.check in _APART:
        return f"{each.cell.check}/{'' if each.cell.check == 'shapes' and each.witness.args else each.cause}"
    if each.cell.array:
        is_spurious = each.cause in ("spurious-inf", "spurious-nan") and each.site.zone not in ("inf", "nan")
        is_of_a_number = is_spurious or each.cause == "wrong-value"
        return f"array/{'inaccurate' if is_of_a_number else each.cause}"
    if each.cause in _NO_RESULT:
        return each.cause
    return "missing-nan" if each.cause == "missing-nan" else "nan" if each.site.zone == "nan" else "number"


def _minor_kind(each: Sighting) -> object:
    return each.cell.check in ("calls", "distribution") and each.cause


def _may_join(each: Sighting, group: Group) -> bool:
    """A wrong value explains a wrong derivative, and not the other way round."""
    return _kind(each) == _kind(group[0]) and bool(each.order or not group[0].order)


def _may_bridge(each: Sighting, one: Group, other: Group) -> bool:
    return _is_solid(each) and _may_join(one[0], other) and not _are_two_faults(one[0], other[0])


def _are_two_faults(one: Sighting, other: Sighting) -> bool:
    """One function of one argument gives NaN here and a wrong number there. One title cannot say both."""
    pair = one, other
    return (
        len({(each.cell.backend, each.cell.dtype, each.order, each.site.zone) for each in pair}) == 1
        and len({each.cause == "spurious-nan" for each in pair}) == 2
        and all(len(each.site.spans) == 1 and each.severity != "minor" for each in pair)
    )


def _homes(each: Sighting, groups: Sequence[Group]) -> list[Group]:
    """The groups that it lies beside in its own dtype, or else one that it resembles."""
    groups = [group for group in groups if _may_join(each, group)]
    if each.cell.array:
        return [group for group in groups if _shares_arithmetic(each, group)][:1]
    if _kind(each) != "number":
        return groups[:1]
    groups = [group for group in groups if not _are_two_faults(each, group[0])]
    beside = [group for group in groups if _lies_beside(each, group)]
    return beside or [group for group in groups if _resembles(each, group)][:1]


def _shares_arithmetic(each: Sighting, group: Group) -> bool:
    """Whole arrays have no place in a domain. The same region must do, or a like dtype and like magnitudes."""

    def traits(one: Sighting) -> tuple[bool, bool]:
        return one.cell.dtype in DTYPES and DTYPES[one.cell.dtype].is_narrow, one.site.zone in ("huge", "tiny")

    return traits(each) == traits(group[0]) or any(each.cell.name == other.cell.name for other in group)


def _lies_beside(each: Sighting, group: Group) -> bool:
    """Scattered points may span two faults, and are no bridge between them."""
    near = [other for other in group if _lie_together(each, other)]
    if not near or any(map(_is_solid, near)):
        return bool(near)
    return not any(
        other.cell.dtype == each.cell.dtype and _zone(other) == _zone(each) and _lie_apart(each, other)
        for other in group
    )


def _lie_together(one: Sighting, other: Sighting) -> bool:
    if one.cell.dtype != other.cell.dtype:
        return False
    if (one.site.zone == "inf") != (other.site.zone == "inf"):
        return one.cause == other.cause and one.order == other.order and "huge" in (one.site.zone, other.site.zone)
    is_mirror = one.cause == other.cause and touch(one.site.spans, other.site.spans, mirrored=True)
    return is_mirror or touch(one.site.spans, other.site.spans)


def _resembles(each: Sighting, group: Group) -> bool:
    """Another dtype moves a fault, and scattered points do not show where one ends. The same zone must then do."""
    alike = [other for other in group if _zone(other) == _zone(each) and _is_like(each, other)]
    beside = [other for other in alike if other.cell.dtype == each.cell.dtype]
    if each.severity == "minor":
        return bool(alike) and not beside
    return bool(alike) and not any(_lie_apart(each, other) for other in beside)


def _is_like(one: Sighting, other: Sighting) -> bool:
    """With one argument, NaN in one place and a wrong number in another are two faults."""
    are_numbers = {each.cause not in ("spurious-nan", "spurious-inf") for each in (one, other)}
    return len(are_numbers) == 1 or one.site.zone != "moderate" or len(one.site.spans) > 1


def _zone(each: Sighting) -> tuple[str, bool]:
    """Several arguments have too many corners to tell them all apart."""
    site = each.site
    if len(site.spans) > 1:
        return "extreme" if site.zone in ("tiny", "huge", "subnormal") else site.zone, False
    return "tiny" if site.zone == "subnormal" else site.zone, site.negative and site.zone != "inf"


def _lie_apart(one: Sighting, other: Sighting) -> bool:
    """Two stretches of failing points, with sound ones between them."""
    is_comparable = len(one.site.spans) == 1 or one.cell.name == other.cell.name
    return is_comparable and one.site.zone == "moderate" and _is_solid(one) and _is_solid(other)


def _is_solid(each: Sighting) -> bool:
    return each.site.count >= max(2, SOLID * each.site.among) and each.cell.check != "edges"
