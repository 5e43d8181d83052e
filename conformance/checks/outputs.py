"""Backends' results on some of each region's points, kept for the length of a run so that they can be compared."""

import io
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from conformance.dtypes.dtype import Floats, Mask
from conformance.files import write_atomically
from conformance.results.records import CellId

KEPT_NUMBERS = 2048


@dataclass(frozen=True)
class Outputs:
    """The other arrays have an entry for each output of each of `rows`."""

    rows: np.ndarray
    got: Floats
    error: Floats
    passed: Mask
    flushed: Mask
    returned: Mask


def kept_rows(points: int, outputs: int) -> np.ndarray:
    return np.arange(0, points, -(-points * outputs // KEPT_NUMBERS) | 1)


@dataclass(frozen=True)
class OutputStore:
    """On disk, because one backend may finish long before its peer starts, and in another process."""

    folder: Path

    def _path(self, cell: CellId) -> Path:
        return self.folder.joinpath(cell.backend, cell.op, f"{cell.dtype}-{cell.name}")

    def __contains__(self, cell: CellId) -> bool:
        return self._path(cell).exists()

    def save(self, cell: CellId, outputs: Outputs) -> None:
        data = io.BytesIO()
        np.save(
            data,
            np.stack([outputs.got, outputs.error, outputs.passed + 2.0 * outputs.flushed + 4.0 * outputs.returned]),
        )
        np.save(data, outputs.rows)
        write_atomically(self._path(cell), data.getvalue())

    def load(self, cell: CellId) -> Outputs | None:
        with suppress(FileNotFoundError), self._path(cell).open("rb") as file:
            got, error, flags = np.load(file)
            passed, flushed, returned = (flags.astype(int) & bit != 0 for bit in (1, 2, 4))
            return Outputs(np.load(file), got, error, passed, flushed, returned)
        return None
