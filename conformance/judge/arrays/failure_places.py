"""Where in a result the wrong outputs lie, in words and as a small map."""

import numpy as np

from conformance.dtypes.dtype import Mask

MAP_ROWS, MAP_COLUMNS = 16, 48


def places_text(wrong: Mask) -> str:
    if wrong.all():
        return f"all {wrong.size:,} outputs are wrong" if wrong.size > 1 else ""
    spans = []
    for axis, size in enumerate(wrong.shape):
        hit = np.flatnonzero(np.moveaxis(wrong, axis, 0).reshape(size, -1).any(axis=1))
        first, last = hit[0], hit[-1]
        spans.append(":" if last - first + 1 == size else str(first) if first == last else f"{first}:{last + 1}")
    count = int(wrong.sum())
    box = f", all in [{', '.join(spans)}]" * (count > 1 and set(spans) != {":"})
    return f"{count:,} of {wrong.size:,} outputs {'are' if count > 1 else 'is'} wrong{box}"


def map_rows(wrong: Mask) -> list[str]:
    counts = wrong.reshape(-1, wrong.shape[-1] if wrong.ndim else 1).astype(np.int32)
    sizes = []
    for axis, most in enumerate((MAP_ROWS, MAP_COLUMNS)):
        length = counts.shape[axis]
        starts = np.arange(min(most, length)) * length // min(most, length)
        sizes.append(np.diff(starts, append=length))
        counts = np.add.reduceat(counts, starts, axis)
    digits = np.ceil(9 * counts / np.outer(*sizes)).astype(int)
    return ["".join(map(str, row)) for row in digits]
