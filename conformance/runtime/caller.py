"""One guarded call of a kernel: padded, and warmed up."""

from dataclasses import dataclass

import numpy as np

from conformance.backends.protocol import Kernel
from conformance.dtypes.dtype import DTYPES, Array, Floats, widen
from conformance.ops.signature import Args
from conformance.runtime.messages import RunPoints
from conformance.runtime.runners import CallFailed, Runner
from conformance.runtime.worker.executor import VECTOR, is_whole

BATCH = 1024
HANG_SECONDS = 1.0


class FirstCallFailed(CallFailed):
    """Even harmless input fails, so there is no input to narrow down to."""


@dataclass(frozen=True)
class Caller:
    runner: Runner
    kernel: Kernel
    seconds: float = HANG_SECONDS

    def padded_length(self, count: int) -> int:
        step = BATCH if self.runner.backend.compiles else VECTOR
        return -(-count // step) * step

    def __call__(self, args: Args, *, length: int | None = None, patience: float = 1.0) -> Floats:
        """Results of shape (points, outputs). The points are repeated to fill a call of `length` places."""
        count = len(args[0])
        size = length or self.padded_length(count)
        dtype = DTYPES[self.kernel.dtype]
        arrays = [dtype.narrow(values if size == count else values[np.arange(size) % count]) for values in args]
        first_failure = self._warm_up(arrays)
        if first_failure and first_failure.is_lethal:
            raise FirstCallFailed(first_failure.cause, first_failure.message)
        try:
            returned = self.runner.send(RunPoints(self.kernel, arrays), self._limit(first_failure) * patience)
        except CallFailed as failure:
            # An op that does not compile would fail again, and slowly, for every point.
            is_uncompiled = self.runner.backend.compiles and all(
                is_whole(args[i]).all() and (args[i] >= 0).all() for i in self.kernel.signature.orders
            )
            if first_failure and failure.message == first_failure.message and is_uncompiled:
                raise FirstCallFailed(failure.cause, failure.message) from failure
            raise
        return widen(returned.sound()[:count]).reshape(count, -1)

    @property
    def _has_scalar_orders(self) -> bool:
        return self.kernel.binding.orders == "scalar" and bool(self.kernel.signature.orders)

    def _limit(self, first_failure: CallFailed | None) -> float:
        return self.runner.backend.first_call_seconds if first_failure else self.seconds

    def _warm_up(self, arrays: list[Array]) -> CallFailed | None:
        """Give the first call, which may compile, harmless input and a long limit of its own."""
        if self.runner.backend.host != "worker":
            return None
        harmless = [np.full_like(values, 0.5) for values in arrays]
        variant: list[object] = []
        for position in self.kernel.signature.orders:
            orders = arrays[position].astype(np.float64)
            if self._has_scalar_orders:
                harmless[position] = arrays[position]
                variant.append(orders.flat[0])
            else:  # orders that are not whole are passed in another dtype, which compiles anew
                variant.append(whole := is_whole(orders).all())
                harmless[position] = np.full_like(arrays[position], 1 if whole else 1.5)
        shapes = [values.shape for values in arrays]
        key = f"{self.kernel.key}{(shapes, variant) if self.runner.backend.compiles else ''}"
        if key not in self.runner.warmed:
            if not all(known.startswith(f"({self.kernel.op!r},") for known in self.runner.warmed):
                self.runner.warmed.clear()  # the worker keeps one op's kernels
            outcome = None
            try:
                self.runner.send(RunPoints(self.kernel, harmless), self.runner.backend.first_call_seconds)
            except CallFailed as failure:
                outcome = failure
            self.runner.warmed[key] = outcome
        return self.runner.warmed[key]
