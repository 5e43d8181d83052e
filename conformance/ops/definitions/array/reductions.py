"""Reductions and scans along the last axis."""

from collections.abc import Mapping
from functools import partial

import numpy as np

from conformance.ops.arrays.bounded import Bounded
from conformance.ops.arrays.definition import define_array

along_an_axis = partial(define_array, "... n", has_axis=True)
SCALED_ROUNDINGS = 4
"""For each term of a norm that keeps a running scale, as BLAS does."""


def has_elements(sizes: Mapping[str, int]) -> bool:
    return sizes["n"] > 0


def squeezed(x: Bounded) -> Bounded:
    return x.reshape(*x.shape[:-1])


def variance(centred: Bounded) -> Bounded:
    """The error of the mean reaches it at first order, which is what Welford's updates need."""
    return (centred * centred).mean()


@along_an_axis(op="sum", adds="n")
def total(x: Bounded) -> Bounded:
    return squeezed(x.sum())


@along_an_axis()
def mean(x: Bounded) -> Bounded:
    return squeezed(x.mean())


@along_an_axis(adds="n")
def cumsum(x: Bounded) -> Bounded:
    return x.cumsum()


@along_an_axis()
def cumprod(x: Bounded) -> Bounded:
    return x.cumprod()


@along_an_axis()
def prod(x: Bounded) -> Bounded:
    """Its gradient is the product of the others, also beside a zero."""
    plain = x.detached
    value = _products(plain, slice(-1, None))

    def backward(g: Bounded) -> Bounded:
        return g.reshape(*g.shape, 1) * _products(plain, slice(-1)) * _products(plain.flipped(), slice(-1)).flipped()

    return x.result(squeezed(value).mid, squeezed(value).error, (x, backward))


def _products(x: Bounded, part: slice) -> Bounded:
    """Some of the products of the first 0, 1, … n elements."""
    mid, error = (
        np.concatenate([np.full((*x.shape[:-1], 1), first, x.mid.dtype), np.broadcast_to(values, x.shape)], -1)
        for first, values in ((1, x.mid), (0, x.error))
    )
    products = Bounded(mid, 0.0 if x.is_exact else error, x.latitude).cumprod()
    return products.rearranged(lambda values: values[..., part], lambda g: g)


@along_an_axis(op="max", has_result=has_elements)
def largest(x: Bounded) -> Bounded:
    return squeezed(x.max())


@along_an_axis(op="min", has_result=has_elements)
def least(x: Bounded) -> Bounded:
    return -largest(-x)


@along_an_axis()
def var(x: Bounded) -> Bounded:
    return squeezed(variance(x - x.mean()))


@along_an_axis()
def std(x: Bounded) -> Bounded:
    return var(x).sqrt()


@along_an_axis()
def norm(x: Bounded) -> Bounded:
    """The squares may neither overflow nor underflow."""
    scaled = x.under(x.latitude.rescaling())
    squares = scaled * scaled
    squares = squares.widened(SCALED_ROUNDINGS * (x.latitude.step + x.latitude.unit) * squares.size)
    return squeezed(squares.sum(SCALED_ROUNDINGS).sqrt()).under(x.latitude)
