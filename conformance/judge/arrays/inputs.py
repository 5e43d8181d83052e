"""What the arrays of a failing call hold, for its severity and its title."""

from collections.abc import Sequence

import numpy as np

from conformance.dtypes.dtype import Array, DType, widen
from conformance.results.faults import Zone
from conformance.results.findings.titles import span_text


def zone_of(arrays: Sequence[Array], dtype: DType) -> Zone:
    """By the largest magnitude. It is huge or tiny if its square is out of range."""
    largest = float(np.max([np.abs(widen(each)).max(initial=0) for each in arrays]))
    if not np.isfinite(largest):
        return "nan" if np.isnan(largest) else "inf"
    return "huge" if largest > dtype.max**0.5 else "tiny" if 0 < largest < dtype.tiny**0.5 else "moderate"


def values_text(names: Sequence[str], arrays: Sequence[Array]) -> str:
    """What is not a number, or else the range of the first."""
    for name, values in zip(names, map(widen, arrays), strict=True):
        if specials := [str(each).replace("nan", "NaN") for each in np.unique(values[~np.isfinite(values)])]:
            return f"{' and '.join(specials)} in {name}"
    first = widen(arrays[0])
    return f"{names[0]} {span_text((str(first.min()), str(first.max())))}" if first.size else ""
