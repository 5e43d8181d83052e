"""The spec of a formula: the patterns of the array ops, for each of its arguments."""

from collections.abc import Mapping, Sequence
from typing import Any

from conformance.documents import as_document, validate
from conformance.formulas.definition import FormulaDefinition
from conformance.ops.signature import Shape
from conformance.spec.models import Spec

OWN = "inputs"
"""The one region, where all arrays are the user's."""
Fill = dict[str, Any]
_DENSE: Fill = {"normal": 1}
_SPARSE: Fill = {"normal": 1, "keep": 3, "spike": 1.7}
_OFFSET: Fill = {
    "float32": {"normal": 1, "plus": [100, 1000, 4000]},
    "float64": {"normal": 1, "plus": 1e8},
    "16-bit": {"normal": 1, "plus": 4},
}
_SMALL: Fill = {"normal": 1, "times": [3e-3, 3e-4], "float16": {"normal": 5e-3}}
_GRADIENTS: dict[str, tuple[str, Fill]] = {
    "scaled": ("scaled", {}),
    "sparse": ("sparse", {}),
    "few-outputs": ("scaled", {"incoming": {"normal": 1, "keep": 1, "spike": 1.7}}),
    "aligned": ("aligned", {"incoming": {"ramp": [0, 4]}}),
    OWN: (OWN, {}),
}
"""By name, the region that gives the arguments, and further keys."""


def _patterns(length: int) -> dict[str, tuple[Fill, Fill]]:
    """By region, the fill of the first float argument and that of the others."""
    weights = {"normal": length**-0.5}
    return {
        "dense": (_DENSE, _DENSE),
        "scaled": (_DENSE, weights),
        "small": (_SMALL, _DENSE),
        "all-small": (_SMALL, _SMALL),
        "large": ({"normal": 8}, {"normal": 8, "float16": _DENSE}),
        "sparse": (_SPARSE, _DENSE),
        "all-sparse": (_SPARSE, {"normal": 1, "keep": max(3, round(length**0.5))}),
        "integers": ({"integers": [-4, 4]}, {"integers": [-4, 4]}),
        "offset": (_OFFSET, weights),
        "overflow": ({"float16": {"normal": 1, "keep": 2, "times": 400}}, weights),
        "aligned": ({"ramp": [-2, 2]}, {"uniform": [0.2 * length**-0.5, 1.8 * length**-0.5]}),
    }


def _within(fill: Fill, ends: Any) -> Fill:
    by_dtype = {key: _within(each, ends) for key, each in fill.items() if isinstance(each, dict)}
    return fill | by_dtype | ({"within": ends} if len(by_dtype) < len(fill) else {})


def spec_of(
    definition: FormulaDefinition, names: Sequence[str], cases: Sequence[Sequence[Shape]], ranges: Mapping[str, Any]
) -> Spec:
    """`ranges` are by name: two ends, which are whole numbers for an argument of integers."""
    drawn = [position for position in range(len(names)) if position not in definition.fixed]
    floats = [position for position in drawn if not definition.is_label(position)]
    first = next(iter(floats), None)

    def region(own: Fill, others: Fill) -> dict[str, Any]:
        fills: dict[str, Any] = {"core": True}
        for position in drawn:
            ends, fill = ranges.get(names[position]), own if position == first else others
            fills[names[position]] = (
                {"integers": ends} if position not in floats else _within(fill, ends) if ends else fill
            )
        return fills

    length = max([1, *cases[0][first][-1:]]) if first is not None else 1
    patterns = _patterns(length) if floats else {OWN: ({}, {})}
    regions = {name: region(*fills) for name, fills in patterns.items() if not name.startswith("all-") or floats[1:]}
    fields = {
        "op": definition.op,
        "summary": "a formula of your own",
        "args": list(names),
        "integers": [name for position, name in enumerate(names) if definition.is_label(position)],
        "arrays": {
            "shapes": cases,
            "regions": regions,
            "gradients": {name: regions[own] | more for name, (own, more) in _GRADIENTS.items() if own in regions},
        },
    }
    return validate(Spec, as_document(fields, definition.op)).defined_by(definition)
