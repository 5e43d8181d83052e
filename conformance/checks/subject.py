"""The backend under test, as a check sees it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from conformance.backends.protocol import Backend, Kernel
from conformance.checks.kept_results import ResultStore
from conformance.judge.acceptance import Acceptance, Rows
from conformance.judge.block import Block
from conformance.judge.contract import Contract
from conformance.judge.judgement import Judgement, judge
from conformance.judge.scope import Scope
from conformance.results.baseline import Known
from conformance.runtime.caller import HANG_SECONDS, Caller
from conformance.runtime.evaluation import Evaluation, KnownCulprit
from conformance.runtime.narrowing import evaluate
from conformance.runtime.runners import Runner


@dataclass(frozen=True)
class Subject:
    runner: Runner
    seconds: float = HANG_SECONDS
    known: Known = field(default_factory=Known)
    store: ResultStore | None = None
    """Set for tasks whose results another task compares."""
    front_end: tuple[str, Known] | None = None
    """For a compiler, its front end's name and record of the same cell."""

    @property
    def backend(self) -> Backend:
        return self.runner.backend

    def kernel(self, scope: Scope, attributes: Mapping[str, Any], width: int) -> Kernel:
        binding = self.backend.binding(scope.spec.op, scope.dtype.name, scope.device)
        assert binding, "unsupported tasks are never run"
        op, dtype = scope.spec.op, scope.dtype.name
        return Kernel(op, dtype, binding, scope.signature, attributes, width, scope.differentiation)

    def caller(self, block: Block) -> Caller:
        return Caller(self.runner, self.kernel(block.scope, block.attributes, block.width), self.seconds)

    def acceptance(self, block: Block) -> Acceptance:
        return Contract(block.scope, self.backend).acceptance(block)

    def observe(self, block: Block, known: KnownCulprit | None = None, rows: Rows | None = None) -> Judgement:
        """Put a block through the backend, and judge what comes back. By default, all `rows` that can be judged."""
        acceptance = self.acceptance(block)
        rows = np.flatnonzero(acceptance.judgeable) if rows is None else rows[~acceptance.refused[rows]]
        if not len(rows):
            return judge(acceptance, Evaluation.empty(len(block), block.width))
        return judge(acceptance, evaluate(self.caller(block), block.args, rows, known))
