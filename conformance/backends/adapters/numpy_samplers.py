"""Sound samplers, for the `reference` backend. They draw in float64 and round once."""

import numpy as np

from conformance.backends.drawing import INTEGERS, Sampler, Samplers
from conformance.dtypes.dtype import Array, widen


def categorical(logits: Array, n: int, seed: int, dtype: str = "int64") -> Array:
    wide = widen(logits)
    totals = np.exp(wide - wide.max(axis=1, keepdims=True)).cumsum(axis=1)
    targets = np.random.default_rng(seed).random((len(logits), n)) * totals[:, -1:]
    if n == 1:
        return (totals <= targets).sum(axis=1, keepdims=True).astype(dtype)
    return np.array([np.searchsorted(*row, side="right") for row in zip(totals, targets, strict=True)], dtype)


def _drawn(method: str, parameters: list[Array], n: int, seed: int) -> Array:
    columns = [widen(values)[:, None] for values in parameters]
    return getattr(np.random.default_rng(seed), method)(*columns, size=(len(columns[0]), n))


def random_uniform(low: Array, high: Array, n: int, seed: int) -> Array:
    return _drawn("uniform", [low, high], n, seed).astype(low.dtype)


def random_normal(mean: Array, std: Array, n: int, seed: int) -> Array:
    return _drawn("normal", [mean, std], n, seed).astype(mean.dtype)


def random_gamma(a: Array, n: int, seed: int) -> Array:
    return _drawn("standard_gamma", [a], n, seed).astype(a.dtype)


def random_exponential(rate: Array, n: int, seed: int) -> Array:
    return _drawn("exponential", [1 / widen(rate)], n, seed).astype(rate.dtype)


def random_poisson(rate: Array, n: int, seed: int, dtype: str = "int64") -> Array:
    return _drawn("poisson", [rate], n, seed).astype(dtype)


SOUND: Samplers = {
    **{each.__name__: Sampler(each) for each in (random_uniform, random_normal, random_gamma, random_exponential)},
    **{each.__name__: Sampler(each, outputs=INTEGERS) for each in (categorical, random_poisson)},
}
