"""Correctly rounded results, for a caller that asks again for points that this thread has just enclosed.

The `reference` backend does: it gets the points of a block cut up, repeated and reshaped, as any backend does.
"""

import threading
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import DType, Floats, Mask
from conformance.lazy import lazy
from conformance.ops.definition import Definition
from conformance.ops.signature import Args, take
from conformance.oracle.arb import truth_of
from conformance.oracle.cache import fingerprint
from conformance.oracle.enclosure import Enclosure

KEPT = 4
_MIXER = np.uint64(0x9E3779B97F4A7C15)

Words = NDArray[np.uint64]


@dataclass
class _Known:
    question: object
    args: Args
    truth: Enclosure

    @lazy
    def _index(self) -> tuple[Words, Words, NDArray[np.intp]]:
        words = _words(self.args)
        order = np.argsort(keys := _keys(words))
        return words, keys[order], order

    def find(self, words: Words) -> tuple[NDArray[np.intp], Mask]:
        """A row for each point, and whether it is that point's."""
        own, keys, order = self._index
        rows = order[np.minimum(np.searchsorted(keys, _keys(words)), len(keys) - 1)]
        return rows, (own[rows] == words).all(axis=1)


class _Recent(threading.local):
    def __init__(self) -> None:
        self.known: deque[_Known] = deque(maxlen=KEPT)


_recent = _Recent()


def remember(definition: Definition, args: Args, attributes: Mapping[str, Any], truth: Enclosure) -> None:
    _recent.known.appendleft(_Known(_question(definition, args, truth.dtype, attributes), args, truth))


def rounded_results(definition: Definition, args: Args, dtype: DType, attributes: Mapping[str, Any]) -> Floats:
    """Of shape (points, outputs). NaN where the oracle has no answer."""
    question, words = _question(definition, args, dtype, attributes), _words(args)
    for known in _recent.known:
        if known.question == question:
            rows, found = known.find(words)
            if found.all():
                return known.truth.rounded[rows]
    _, firsts, back = np.unique(words, axis=0, return_index=True, return_inverse=True)
    return truth_of(definition, take(args, firsts), dtype, attributes, cached=False).rounded[back.ravel()]


def _question(definition: Definition, args: Args, dtype: DType, attributes: Mapping[str, Any]) -> object:
    return fingerprint(definition), dtype, dict(attributes), [values.shape[1:] for values in args]


def _words(args: Args) -> Words:
    """The bits of each point, with one pattern for all NaNs."""
    numbers = np.column_stack([values.reshape(len(values), -1) for values in args])
    return np.where(np.isnan(numbers), np.nan, numbers).view(np.uint64)


def _keys(words: Words) -> Words:
    mixed = (words ^ (words >> np.uint64(32))) * (_MIXER * np.arange(1, 2 * words.shape[1], 2, dtype=np.uint64))
    return (mixed ^ (mixed >> np.uint64(29))).sum(axis=1, dtype=np.uint64)
