"""Under pytest-xdist, one process takes all cells of an op on a backend, so that the op is compiled once."""

from typing import Any

import pytest
from xdist.scheduler import LoadScopeScheduling

from conformance.engine.plan import COMPARING
from conformance.results.records import CellId


class UnitScheduling(LoadScopeScheduling):
    def __init__(self, config: pytest.Config, log: Any) -> None:
        config.option.loadscopereorder = False  # sorting by size would mix the frameworks
        super().__init__(config, log)

    def _split_scope(self, nodeid: str) -> str:
        parts = nodeid.rpartition("::")[2].split("/")
        if len(parts) != len(CellId._fields):
            return nodeid
        cell = CellId(*parts)
        return f"{cell.op}/{COMPARING if cell.check == 'agreement' else cell.backend}"
