"""Ops built on a sum of exponentials. An element of -inf is a mask."""

import numpy as np

from conformance.dtypes.dtype import Array
from conformance.ops.arrays.bounded import Bounded
from conformance.ops.arrays.definition import define_array
from conformance.ops.arrays.latitude import Latitude
from conformance.ops.definitions.array.reductions import along_an_axis, has_elements, squeezed


def _shifted(x: Bounded) -> tuple[Bounded, Bounded, Bounded]:
    """The shift, the exponentials and their sum. Any shift gives the same result, so it counts as exact.

    An online kernel may rescale its sum at every term, which costs an exponential and a product.
    """
    top = x.mid.max(-1, keepdims=True, initial=-np.inf)
    shift = Bounded(np.where(np.isinf(top), 0, top), 0.0, x.latitude)
    terms = (x - shift).exp()
    return shift, terms, terms.sum(roundings=2 + x.latitude.function_ulp)


def _log_of_the_sum(x: Bounded) -> Bounded:
    """A backward kernel may work out the weights from the result, as it was rounded."""
    shift, _, total = _shifted(x.detached)
    value = total.log() + shift
    return x.result(value.mid, value.error, (x, lambda g: g * (x.detached - value).exp()))


@along_an_axis()
def softmax(x: Bounded) -> Bounded:
    _, terms, total = _shifted(x)
    return terms / total


@along_an_axis()
def logsumexp(x: Bounded) -> Bounded:
    return squeezed(_log_of_the_sum(x))


@along_an_axis()
def log_softmax(x: Bounded) -> Bounded:
    return x - _log_of_the_sum(x)


@along_an_axis()
def logcumsumexp(x: Bounded) -> Bounded:
    """A kernel may fold logaddexp over the terms. Each step then errs by the size of its result, and of 1."""
    latitude = x.latitude
    exact = x.under(Latitude(latitude.working))
    shift = Bounded(
        np.nan_to_num(np.fmax.reduce(x.mid, -1, keepdims=True, initial=-np.inf), neginf=0), 0.0, exact.latitude
    )
    value = ((exact - shift).exp().cumsum().log() + shift).under(latitude)
    steps = (x.mid > -np.inf).cumsum(-1)
    each = latitude.arithmetic * (value.size + 3 + 2 * latitude.function_ulp)
    stored = latitude.step * (value.size + 2 * np.log1p(steps) + 4)
    is_lost = (value.mid == -np.inf) & (steps > 0)  # even the oracle's exponentials underflow
    plain = value.detached.widened(np.where(is_lost, np.inf, steps * each + stored))

    def backward(g: Bounded) -> Bounded:
        return (x.detached - shift.under(latitude)).exp() * (
            g * (shift.under(latitude) - plain).exp()
        ).flipped().cumsum().flipped()

    return x.result(plain.mid, plain.error, (x, backward))


@define_array("... n", "...", labels={1: "n"}, has_result=has_elements)
def cross_entropy(logits: Bounded, labels: Array) -> Bounded:
    rows = np.arange(labels.size).reshape(labels.shape)
    return logsumexp(logits) - logits.gathered(rows * logits.shape[-1] + labels)


@define_array(
    "... l d",
    "... s d",
    "... s e",
    summed="s",
    largest="l s, l e",
    tied="d e",
    has_result=lambda sizes, causal=False: min(sizes["s"], sizes["d"]) > 0,
)
def attention(q: Bounded, k: Bounded, v: Bounded, causal: bool = False) -> Bounded:
    """The scale may be put on the scores, on either factor or on both. The weights may be normalised first or last."""
    root = 1 / np.sqrt(np.sqrt(q.latitude.working(q.shape[-1])))
    scores = (q * root) @ (k * root).moved(-1, -2)
    if causal:
        scores = scores.masked(np.tri(*scores.shape[-2:], dtype=np.bool_), -np.inf)
    weights = softmax(scores)
    rescales = np.count_nonzero(weights.mid, -1)[..., None] * (1 + q.latitude.function_ulp)
    return weights.widened(weights.size * rescales * q.latitude.arithmetic) @ v
