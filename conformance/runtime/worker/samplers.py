"""Call a sampler."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.backends.drawing import Sampler
from conformance.backends.protocol import Backend, Function, resolved
from conformance.dtypes.dtype import Array


@dataclass(frozen=True)
class SamplerCall:
    """One call of a sampler, but for its seed."""

    sampler: Sampler
    parameters: Sequence[Array]
    n: int
    output: str | None


class SamplerCaller:
    def __init__(self, backend: Backend, namespace: dict[str, Any]) -> None:
        self._backend, self._namespace = backend, namespace
        self._last: tuple[object, Function] | None = None

    def draw(self, call: SamplerCall, seed: int | None) -> Any:
        """Without a seed, the sampler goes on from the state that it is in."""
        sampler, tensors, numbers = call.sampler, list(call.parameters), []
        if seed is not None:
            if sampler.set_seed:
                resolved(sampler.set_seed, self._namespace)(seed)
            elif sampler.tensor_seed:
                tensors.append(np.array([seed], np.int32))
            else:
                numbers.append(seed)
        return self._compiled(call, numbers)(*tensors)

    def _compiled(self, call: SamplerCall, numbers: list[int]) -> Function:
        """The last function is kept, because the next call or case can often use it."""
        source, count, n = call.sampler.function, len(call.parameters), call.n
        keywords = {"dtype": call.output} if call.output else {}
        key = source, n, keywords, numbers
        if not self._last or self._last[0] != key:
            function = resolved(source, self._namespace)
            compiled = self._backend.compile(lambda *a: function(*a[:count], n, *a[count:], *numbers, **keywords))
            self._last = key, compiled
        return self._last[1]
