"""The distributions that samplers are judged against, with the room that rounding needs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from conformance.dtypes.dtype import DType, Floats, Mask

_TAIL = np.array([1e-4, 1e-3, 1e-2])
QUANTILES = np.concatenate([_TAIL, np.arange(1, 32) / 32, 1 - _TAIL[::-1]])

Curve = Callable[[Floats], Floats]


@dataclass(frozen=True)
class Law:
    """One row's distribution, by the probability of a draw at or below each edge."""

    edges: Floats
    cdf: Floats
    least: Floats
    most: Floats
    """With `least`, the bounds on `cdf` for a sound sampler that rounds."""
    low: float
    high: float
    is_discrete: bool = False
    classes: Floats | None = None
    """Each class's own probability."""

    def allows(self, draws: Floats) -> Mask:
        allowed = (draws >= self.low) & (draws <= self.high)
        if self.is_discrete:
            allowed &= draws == np.floor(draws)
        if self.classes is not None:
            allowed &= self.classes[np.where(allowed, draws, 0).astype(np.intp)] > 0
        return allowed


def _continuous(dtype: DType, quantiles: Floats, cdf: Curve, room: Curve, low: float, high: float) -> Law:
    """`room` is how far rounding may move a draw. Below the normal numbers, samplers flush or clamp."""
    edges = np.unique(dtype.round(np.clip(quantiles, -dtype.max / 2, dtype.max / 2)))
    midpoints = (edges + dtype.from_ordinal(dtype.ordinal(edges) + 1)) / 2
    reach = room(edges) + 2 * dtype.tiny
    below, above = cdf(np.array([-dtype.max, dtype.max]) / 2)
    low = low if below > 0 else max(low, -dtype.max)
    high = high if above < 1 else min(high, dtype.max)
    return Law(edges, cdf(midpoints), cdf(edges - reach), cdf(edges + reach), low, high)


def uniform(dtype: DType, low: float, high: float) -> Law:
    width = high - low
    # Samplers draw from a grid with a step of eps, and then scale and shift it.
    overshoot = 0 if low + dtype.round([width])[0] <= high else dtype.eps * (width + abs(high))
    return _continuous(
        dtype,
        low + width * QUANTILES,
        lambda x: np.clip((x - low) / width, 0, 1),
        lambda x: dtype.eps * (2 * width + np.abs(x)),
        low,
        high + overshoot,
    )


def normal(dtype: DType, mean: float, std: float) -> Law:
    from scipy.special import ndtr, ndtri

    return _continuous(
        dtype,
        mean + std * ndtri(QUANTILES),
        lambda x: ndtr((x - mean) / std),
        lambda x: dtype.eps * (2 * np.abs(x - mean) + np.abs(x)) + 2 * dtype.tiny * std,
        -np.inf,
        np.inf,
    )


def gamma(dtype: DType, a: float, rate: float = 1.0) -> Law:
    from scipy.special import gammainc, gammaincinv

    return _continuous(
        dtype,
        gammaincinv(a, QUANTILES) / rate,
        lambda x: gammainc(a, np.maximum(x, 0) * rate),
        lambda x: 2 * dtype.eps * x + 2 * dtype.tiny / rate,
        0,
        np.inf,
    )


def exponential(dtype: DType, rate: float) -> Law:
    return gamma(dtype, 1.0, rate)


def poisson(dtype: DType, rate: float) -> Law:
    from scipy.special import gammaincinv, pdtr

    edges = np.unique(np.maximum(np.floor(gammaincinv(rate + 1, QUANTILES)) - 1, 0))
    reach = np.floor(dtype.eps * edges)  # counts may come back as floats
    least, cdf, most = (pdtr(edges + shift, rate) for shift in (-reach, 0, reach))
    return Law(edges, cdf, least, most, 0, np.inf if rate > dtype.max / 2 else dtype.max * (rate > 0), is_discrete=True)


def weights_of(logits: Floats) -> Floats:
    return np.exp(logits - logits.max(axis=-1, keepdims=True))


def categorical(weights: Floats) -> Law:
    classes = weights / weights.sum()
    totals = np.minimum(classes.cumsum(), 1)
    is_small = len(classes) <= len(QUANTILES)
    edges = np.arange(max(1, len(classes) - 1)) if is_small else np.unique(np.searchsorted(totals, QUANTILES))
    cdf = totals[edges]
    return Law(edges.astype(np.float64), cdf, cdf, cdf, 0, len(classes) - 1, is_discrete=True, classes=classes)


class Family(NamedTuple):
    law: Callable[..., Law]
    parameters: int
    is_valid: Callable[..., bool]
    rule: str


FAMILIES = {
    "random_uniform": Family(uniform, 2, lambda low, high: low < high, "low and high, with low below high"),
    "random_normal": Family(normal, 2, lambda mean, std: std > 0, "a mean and a positive std"),
    "random_gamma": Family(gamma, 1, lambda a: a > 0, "one positive shape"),
    "random_exponential": Family(exponential, 1, lambda rate: rate > 0, "one positive rate"),
    "random_poisson": Family(poisson, 1, lambda rate: 0 <= rate <= 2**30, "one rate from 0 to 2^30"),
}
"""The samplers with scalar parameters."""
