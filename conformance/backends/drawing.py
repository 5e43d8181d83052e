"""How a sampler is declared and called. Workers import this, so it needs only NumPy."""

import warnings
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.backends.protocol import ALL, Backend, Function
from conformance.runtime.worker.executor import Array

INTEGERS = ("int32", "int64")


@dataclass(frozen=True)
class Sampler:
    """The framework's own function for a distribution."""

    function: str | Function
    """`function(*parameters, n, seed)` gives `n` draws for each row of the parameters, in shape (rows, n)."""
    dtypes: Collection[str] = ALL
    outputs: Collection[str] = ()
    """The integer types that the function can be asked for, with the keyword `dtype`."""
    set_seed: str | None = None
    """The function that seeds a global generator. `function` then takes no seed."""
    tensor_seed: bool = False
    """Whether the seed is an int32 tensor of length one, which needs no compiling when it changes."""
    unseeded: str | Function | None = None
    """A second function, without the seed, that keeps its own state. It takes every dtype."""
    takes_weights: bool = False
    """Whether a categorical sampler takes probabilities, not normalised, in place of logits."""
    excludes_one: bool = False
    """Whether a uniform sampler is documented never to return 1 on the unit interval."""
    cases: Collection[str] | None = None
    """The only cases to run, for modes in which each costs seconds of compiling."""


Samplers = Mapping[str, Sampler]


@dataclass(frozen=True)
class SamplerCall:
    """One call of a sampler, but for its seed."""

    sampler: Sampler
    parameters: Sequence[Array]
    n: int
    output: str | None


def draw(backend: Backend, namespace: dict[str, Any], order: SamplerCall, seed: int | None) -> Array:
    """Without a seed, the sampler goes on from the state that it is in."""
    sampler, tensors, numbers = order.sampler, list(order.parameters), []
    if seed is not None:
        if sampler.set_seed:
            eval(sampler.set_seed, namespace)(seed)
        elif sampler.tensor_seed:
            tensors.append(np.array([seed], np.int32))
        else:
            numbers.append(seed)
    with np.errstate(all="ignore"), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return np.array(_compiled(backend, namespace, order, numbers)(*(tensor.copy() for tensor in tensors)))


def _compiled(backend: Backend, namespace: dict[str, Any], order: SamplerCall, numbers: list[int]) -> Function:
    """The last function is kept, because the next call or case can often use it."""
    source, count, n = order.sampler.function, len(order.parameters), order.n
    keywords = {"dtype": order.output} if order.output else {}
    key = source, n, keywords, numbers
    if namespace.get("_sampler_key") != key:
        function = eval(source, namespace) if isinstance(source, str) else source
        compiled = backend.compile(lambda *args: function(*args[:count], n, *args[count:], *numbers, **keywords))
        namespace.update(_sampler_key=key, _sampler=compiled)
    return namespace["_sampler"]
