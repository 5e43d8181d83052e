"""How a sampler is declared. Workers import this, so it needs only NumPy."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from conformance.backends.protocol import ALL, Backend, Binding, Function, has_parameter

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

    def without_seed(self) -> "Sampler":
        assert self.unseeded
        return Sampler(self.unseeded)


Samplers = Mapping[str, Sampler]


def sampler_of(backend: Backend, op: str) -> Sampler | None:
    """A binding comes first, because that is how a user's callable arrives."""
    if not (row := backend.bindings.get(op)):
        return backend.samplers.get(op)
    binding = row if isinstance(row, Binding) else Binding(row)
    takes_dtype = callable(binding.function) and has_parameter(binding.function, "dtype")
    return Sampler(binding.function, binding.dtypes, INTEGERS if takes_dtype else ())
