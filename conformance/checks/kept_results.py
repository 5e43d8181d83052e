"""Backends' results on some of each region's points, kept for the length of a run so that they can be compared."""

import pickle
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from conformance.dtypes.dtype import Floats, Mask
from conformance.files import write_atomically
from conformance.judge.acceptance import NO_EDGE
from conformance.judge.harm import point_harms, special_points
from conformance.judge.judgement import Judgement
from conformance.oracle.settle import Kind
from conformance.results.records import CellId
from conformance.results.sites import Codes

KEPT_NUMBERS = 2048


@dataclass(frozen=True)
class KeptResults:
    """The other arrays have an entry for each output of each of `rows`."""

    rows: np.ndarray
    got: Floats
    error: Floats
    passed: Mask
    has_latitude: Mask
    """Where two right answers may be far apart: at a pole or an edge, or when one is flushed."""
    conditioned: Mask
    returned: Mask
    missing: Mask
    """It could have been judged, but did not come back."""
    harm: Codes
    """Where it fails."""
    special: Mask

    @classmethod
    def of(cls, judgement: Judgement) -> "KeptResults":
        acceptance, scores, evaluation = judgement.acceptance, judgement.scores, judgement.evaluation
        rows = np.arange(0, len(evaluation.got), -(-evaluation.got.size // KEPT_NUMBERS) | 1)
        is_special = (judgement.block.truth.kind != Kind.VALUE) | (acceptance.ruling != NO_EDGE)[:, None]
        returned = judgement.judged & evaluation.returned
        by_point = acceptance.conditioned, returned, ~returned & ~acceptance.unsettled & ~acceptance.undecided
        harms = np.zeros(len(returned), np.int8) if scores.passed.all() else point_harms(judgement)
        arrays = evaluation.got, scores.error, scores.passed, is_special | judgement.excused
        by_output = np.broadcast_arrays(
            *arrays, *(each[:, None] for each in (*by_point, harms, special_points(judgement)))
        )
        return cls(rows, *(each[rows] for each in by_output))


@dataclass(frozen=True)
class ResultStore:
    """On disk, because one backend may finish long before its peer starts, and in another process."""

    folder: Path

    def _path(self, cell: CellId) -> Path:
        return self.folder.joinpath(cell.backend, cell.op, f"{cell.dtype}-{cell.name}")

    def __contains__(self, cell: CellId) -> bool:
        return self._path(cell).exists()

    def save(self, cell: CellId, kept: KeptResults) -> None:
        write_atomically(self._path(cell), pickle.dumps(kept))

    def load(self, cell: CellId) -> KeptResults | None:
        with suppress(FileNotFoundError):
            return pickle.loads(self._path(cell).read_bytes())
        return None
