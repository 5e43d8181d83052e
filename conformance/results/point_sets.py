"""Sets of a cell's points as short text, and the digest that says which points those are.

A set is the lengths of the stretches outside and inside it by turns, in Elias's gamma code, in base64's alphabet.
"""

import base64
import re
import zlib
from collections.abc import Iterable, Iterator
from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator

from conformance.dtypes.dtype import Mask
from conformance.errors import UsageError

MAX_POINTS = 1 << 17
"""A larger cell keeps no sets, and is compared by its counts."""
DIGEST_LENGTH = 3


def as_text(mask: Mask) -> str:
    lengths = np.diff(np.flatnonzero(np.diff(mask, prepend=False, append=False)), prepend=-1)
    bits = "".join(f"{length:0{2 * length.bit_length() - 1}b}" for length in lengths.tolist())
    whole = bits + "0" * (-len(bits) % 24)
    return base64.b64encode(int(whole or "0", 2).to_bytes(len(whole) // 8)).decode().rstrip("A")


def as_mask(text: str | None, points: int) -> Mask:
    edges = np.cumsum(list(_lengths(text or "")), dtype=np.int64) - 1
    return np.searchsorted(edges, np.arange(points), side="right") % 2 == 1


def union_of(sets: Iterable[str | None], points: int) -> Mask:
    return np.logical_or.reduce([as_mask(each, points) for each in [None, *sets]])


def _lengths(text: str) -> Iterator[int]:
    data = base64.b64decode(text + "A" * (8 - len(text) % 4))
    bits, start = f"{int.from_bytes(data):0{8 * len(data)}b}", 0
    while (one := bits.find("1", start)) >= 0:
        end = 2 * one - start + 1
        yield min(int(bits[one:end], 2), MAX_POINTS + 1)
        start = end


def _well_formed(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9+/]*", text):
        raise UsageError("this set of points is damaged. Restore it, or remove the entry and record it again")
    return text


PointSet = Annotated[str, AfterValidator(_well_formed)]


def digest_of(*parts: Any) -> str:
    """Of arrays, and of things whose `repr` is the same on every machine."""
    checksum = 0
    for part in parts:
        data = np.where(np.isnan(part), np.nan, part).tobytes() if isinstance(part, np.ndarray) else repr(part).encode()
        checksum = zlib.crc32(data, checksum)
    return base64.b64encode(checksum.to_bytes(4)).decode()[:DIGEST_LENGTH]
