"""Find everything that is wrong with spec and baseline files, without running them."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np

from conformance.documents import place_of, read_yaml
from conformance.dtypes.dtype import DTYPES
from conformance.errors import UsageError
from conformance.judge.scope import Scope
from conformance.ops.definition import Beyond, Pole, Undecided, definition_of
from conformance.results.baseline_reading import read_baseline
from conformance.spec.inputs import membership
from conformance.spec.loader import load_spec, spec_files
from conformance.spec.models import Spec


def validate_files(paths: Sequence[Path]) -> tuple[int, list[str], list[str]]:
    """The number of files, the errors and the warnings."""
    files = list(dict.fromkeys(file for path in paths for file in spec_files(path)))
    errors: list[str] = []
    warnings: list[str] = []
    homes: dict[str, Path] = {}
    for file in files:
        try:
            table = read_yaml(file)
            if "backend" in table and "ops" in table:
                read_baseline(file)
                continue
            spec = load_spec(file)
        except UsageError as error:
            errors += str(error).splitlines()
            continue
        if (first := homes.setdefault(spec.op, file)) != file:
            errors.append(f"{file}:1: '{spec.op}' already has a spec in {first}. Keep one file for each op")
        try:
            warnings += (f"{place_of(table, ['regions'])}: {text}" for text in _gaps(spec))
        except UsageError as error:
            errors.append(f"{place_of(table, ['op'])}: {error}")
    return len(files), errors, warnings


def _is_value(answer: object) -> bool:
    """Of a rule's answer. None leaves the point to the formula."""
    return math.isfinite(answer) if isinstance(answer, float) else not isinstance(answer, Beyond | Pole | Undecided)


def _gaps(spec: Spec) -> Iterator[str]:
    """For each argument, the binades in which the op has a value but no region has a point."""
    if not spec.has_values:
        return
    definition = definition_of(spec.op)
    scope = Scope(spec, DTYPES["float32" if "float32" in spec.dtypes else spec.dtypes[0]], samples=256)
    dtype = scope.dtype
    drawn = [(claim.points, next(claim.points.blocks(0, claim.name))) for claim in scope.regions]
    exponents = np.arange(dtype.emin, dtype.emax + 1)
    for position, name in enumerate(spec.args):
        if not scope.signature.arguments[position].is_plain:
            continue
        gaps = []
        for sign in (-1, 1):
            probes = dtype.round(sign * np.ldexp(1.3, exponents))
            reached = np.zeros(len(probes), bool)
            for points, args in drawn:
                own = args[position][np.sign(args[position]) == sign]
                reached |= np.isin(exponents, np.frexp(own)[1] - 1)
                if not points.draws[name].references():
                    reached |= membership.covers(points.draws[name], dtype, probes, {})
            typical = [column[0].tolist() for column in drawn[0][1]] if drawn else [1.0] * len(spec.args)
            answers = (
                definition.rule(*typical[:position], x, *typical[position + 1 :], **spec.attributes)
                for x in probes.tolist()
            )
            has_value = np.array(list(map(_is_value, answers)))
            for is_gap, group in groupby(
                zip(exponents.tolist(), has_value & ~reached, strict=True), key=lambda pair: pair[1]
            ):
                if is_gap:
                    binades = [exponent for exponent, _ in group]
                    gaps.append(sorted([sign * 2.0 ** binades[0], sign * min(dtype.max, 2.0 ** binades[-1] * 2)]))
        if gaps:
            spans = ", ".join(f"[{low:.3g}, {high:.3g}]" for low, high in sorted(gaps)[:6])
            yield f"no region reaches {name} in {spans} ({dtype.name}). Add regions, or 'extends: standard'"
