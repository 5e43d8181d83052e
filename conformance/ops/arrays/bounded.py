"""An array of values, each with a bound that holds both its true value and that of any sound kernel.

Every operation widens the bound by all that a kernel may do in it, and notes how a gradient flows back through it.
The bounds are Higham's (Accuracy and Stability of Numerical Algorithms, chapters 3 and 4).
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.dtypes.dtype import Array, with_bits
from conformance.lazy import lazy
from conformance.ops.arrays import proved
from conformance.ops.arrays.latitude import Latitude
from conformance.ops.signature import Shape

Backward = Callable[["Bounded"], "Bounded"]
Source = tuple["Bounded", Backward]
"""An operand, and its gradient from that of the result."""


def finite_size(values: Array) -> Array:
    size = np.asarray(np.abs(values))
    return size if size.max(initial=0) < np.inf else np.where(np.isfinite(size), size, 0)


def grown(count: Any, unit: float) -> Any:
    """The relative error after so many operations."""
    return np.expm1(np.maximum(count, 0) * unit)


@dataclass(frozen=True, eq=False)
class Bounded:
    mid: Array
    """NaN and infinities are what IEEE arithmetic gives in any order."""
    error: Any
    """An array that broadcasts to `mid`, or 0. Where it is not finite, nothing is known."""
    latitude: Latitude
    is_whole: bool = False
    """All are whole numbers, and exact."""
    is_stored: bool = True
    """Whether `error` covers the rounding to a narrow type. A last result is rounded by the judge instead."""
    sources: Sequence[Source] | None = None
    """None unless a gradient is wanted."""

    @classmethod
    def given(cls, values: Array, latitude: Latitude) -> "Bounded":
        mid = values.astype(latitude.working)
        is_whole = all((np.rint(part) == part).all() for part in (mid.flat[:16], mid))
        exact = cls(mid, 0.0, latitude, is_whole)
        if not latitude.rounds_inputs or (is_whole and exact._holds(exact.size)):
            return exact
        return cls(mid, exact.size * latitude.arithmetic + latitude.floor * (mid != 0), latitude)

    @property
    def shape(self) -> Shape:
        return self.mid.shape

    @property
    def is_exact(self) -> bool:
        return isinstance(self.error, float) and not self.error

    @property
    def is_a_power_of_two(self) -> bool:
        """Whether it is one such constant, which costs a product no rounding."""
        is_constant = not self.shape and self.is_exact and self.sources is None
        return bool(is_constant and abs(np.frexp(self.mid)[0]) == 0.5 and 2.0**-14 <= abs(self.mid) <= 2.0**14)

    @property
    def size(self) -> Array:
        """The magnitudes, with 0 for what is no number."""
        return finite_size(self.mid)

    @property
    def reach(self) -> Array:
        """The largest magnitudes that a kernel may hold."""
        return self.size if self.is_exact else self.size + self.error

    @lazy
    def stored(self) -> "Bounded":
        """As the next step may find it, without its history."""
        latitude, plain = self.latitude, self.detached
        if self.is_stored or not latitude.stored:
            return plain
        reach = self.reach
        if self.is_whole and reach.max(initial=0) <= 2**latitude.stored.precision:
            return plain
        error = self.error + latitude.step * reach + latitude.stored_floor * (reach > 0)
        return Bounded(self.mid, error, latitude)

    @property
    def detached(self) -> "Bounded":
        return Bounded(self.mid, self.error, self.latitude, self.is_whole, self.is_stored)

    def result(
        self, mid: Any, error: Any, *sources: Source, is_whole: bool = False, is_stored: bool = False
    ) -> "Bounded":
        tracked = [source for source in sources if source[0].sources is not None]
        return Bounded(np.asarray(mid), error, self.latitude, is_whole, is_stored, tracked or None)

    def under(self, latitude: Latitude) -> "Bounded":
        """The steps that follow have this latitude."""
        own = self.latitude
        return replace(
            self, latitude=latitude, sources=self.sources if self.sources is None else [(self, lambda g: g.under(own))]
        )

    def widened(self, error: Any) -> "Bounded":
        return self.result(self.mid, self.error + error, (self, lambda g: g), is_stored=self.is_stored)

    @classmethod
    def constant(cls, number: float, latitude: Latitude) -> "Bounded":
        """A kernel may hold it in the dtype."""
        mid = np.asarray(number, latitude.working)
        scaled = np.frexp(mid)[0] * 2 / max(2 * latitude.step, latitude.arithmetic, 2.0**-52)
        is_exact = not np.isfinite(mid) or (scaled == np.rint(scaled) and not 0 < abs(number) < 2.0**-14)
        error = 0.0 if is_exact else float(abs(number) * (latitude.step + latitude.unit) + latitude.stored_floor)
        return cls(mid, error, latitude, is_exact and float(number).is_integer())

    def _operand(self, other: "Bounded | float") -> "Bounded":
        return other if isinstance(other, Bounded) else Bounded.constant(other, self.latitude)

    def _holds(self, sizes: Array) -> bool:
        """Whether whole numbers of these sizes are exact in the kernel and in the oracle."""
        return bool(np.max(sizes, initial=0) <= min(self.latitude.whole_limit, 1 / self.latitude.own))

    # Elementwise steps

    def __neg__(self) -> "Bounded":
        return self.result(
            -self.mid, self.error, (self, lambda g: -g), is_whole=self.is_whole, is_stored=self.is_stored
        )

    def __add__(self, other: "Bounded | float") -> "Bounded":
        """The rounding is of the operands' size, so that a kernel may distribute a factor over them."""
        other = self._operand(other)
        a, b = self.stored, other.stored
        reach = a.reach + b.reach
        is_whole = a.is_whole and b.is_whole and self._holds(reach)
        error = 0.0 if is_whole else a.error + b.error + self.latitude.unit * reach + self.latitude.floor * (reach > 0)
        sources = ((each, each.unbroadcast) for each in (self, other))
        return self.result(a.mid + b.mid, error, *sources, is_whole=is_whole)

    def __sub__(self, other: "Bounded | float") -> "Bounded":
        return self + -other

    def __mul__(self, other: "Bounded | float") -> "Bounded":
        other = self._operand(other)
        if other.is_a_power_of_two:
            floor = (self.latitude.floor + self.latitude.stored_floor) * (self.reach > 0)
            source = self, lambda g: g * other
            return self.result(
                self.mid * other.mid, self.error * abs(other.mid) + floor, source, is_stored=self.is_stored
            )
        a, b = self.stored, other.stored
        reach = a.reach * (theirs := b.reach)
        is_whole = a.is_whole and b.is_whole and self._holds(reach)
        error = 0.0
        if not is_whole:
            error = a.error * theirs + a.size * b.error + self.latitude.unit * reach + self.latitude.floor * (reach > 0)
        sources = (self, lambda g: self.unbroadcast(g * b)), (other, lambda g: other.unbroadcast(g * a))
        return self.result(a.mid * b.mid, error, *sources, is_whole=is_whole)

    def __truediv__(self, other: "Bounded | float") -> "Bounded":
        """A kernel may multiply by the reciprocal."""
        if isinstance(other, Bounded) and not other.is_a_power_of_two:
            return self * other.reciprocal()
        return self * (1 / self.latitude.working(other.mid if isinstance(other, Bounded) else other))

    def _function(self, mid: Array, moved: Any, slope: Callable[["Bounded"], "Bounded"], ulp: Any = 0.0) -> "Bounded":
        """`moved` is how far the argument's error moves it, and `slope` gives the derivative from the result."""
        latitude, reach = self.latitude, finite_size(mid) + moved
        relative = (latitude.function_ulp + ulp) * latitude.arithmetic + proved.EXP_OPERATIONS * latitude.own
        error = moved + relative * reach + latitude.floor * (np.isfinite(self.mid) & (self.stored.reach > 0))
        value = self.result(mid, error)
        return self.result(mid, error, (self, lambda g: g * slope(value)))

    def reciprocal(self) -> "Bounded":
        x = self.stored
        size = np.abs(x.mid)
        moved = np.where(x.error > 0, x.error / size / np.maximum(size - x.error, 0), 0)
        return self._function(1 / x.mid, np.where(np.isnan(size), 0, moved), lambda y: -(y * y))

    def sqrt(self) -> "Bounded":
        """Of what cannot be negative."""
        x = self.stored
        mid = np.sqrt(x.mid)
        moved = np.fmin(x.error / (mid + np.sqrt(np.maximum(x.mid - x.error, 0))), np.sqrt(x.error))
        return self._function(mid, moved, lambda y: (y * 2).reciprocal())

    def exp(self) -> "Bounded":
        """A kernel may take the power of 2 of a rounded product."""
        x = self.stored
        mid = proved.exp(x.mid)
        moved = finite_size(mid) * np.expm1(np.asarray(x.error, np.float64))
        if np.max(x.error, initial=0) > 1:  # as at a large mask, whose exponential stays 0
            moved = np.where(x.error > 1, proved.exp(x.mid + x.error), moved)
        return self._function(mid, np.where(np.isfinite(x.mid), moved, 0), lambda y: y, ulp=2 * x.size)

    def log(self) -> "Bounded":
        """Near 1, a fast logarithm has only an absolute accuracy."""
        x, latitude = self.stored, self.latitude
        mid, own = proved.log(x.mid, latitude.own)
        moved = np.where((x.error > 0) & np.isfinite(x.mid), -np.log1p(-np.minimum(x.error / x.mid, 1)), 0)
        return self._function(mid, moved + own + latitude.function_ulp * latitude.arithmetic, lambda _: x.reciprocal())

    def masked(self, kept: Array, rest: float) -> "Bounded":
        error = self.error if self.is_exact else np.where(kept, self.error, 0)
        source = self, lambda g: self.unbroadcast(g.masked(kept, 0))
        return self.result(
            np.where(kept, self.mid, rest), error, source, is_whole=self.is_whole, is_stored=self.is_stored
        )

    # Moving elements

    def rearranged(self, move: Callable[[Array], Array], backward: Backward) -> "Bounded":
        error = self.error if self.is_exact else move(np.broadcast_to(self.error, self.shape))
        return self.result(move(self.mid), error, (self, backward), is_whole=self.is_whole, is_stored=self.is_stored)

    def reshape(self, *shape: int) -> "Bounded":
        return self.rearranged(lambda values: values.reshape(shape), lambda g: g.reshape(*self.shape))

    def moved(self, start: int, end: int) -> "Bounded":
        return self.rearranged(lambda values: np.moveaxis(values, start, end), lambda g: g.moved(end, start))

    def flipped(self) -> "Bounded":
        return self.rearranged(lambda values: values[..., ::-1], Bounded.flipped)

    def spread(self, shape: Shape) -> "Bounded":
        return self.rearranged(lambda values: np.broadcast_to(values, shape), self.unbroadcast)

    def permuted(self, order: Sequence[int]) -> "Bounded":
        back = np.argsort([axis % len(order) for axis in order]).tolist()
        return self.rearranged(lambda values: values.transpose(order), lambda g: g.permuted(back))

    @staticmethod
    def joined(parts: Sequence["Bounded"]) -> "Bounded":
        """Their elements, one after another."""
        if len(parts) == 1:
            return parts[0].reshape(-1)
        stored, ends = [part.stored for part in parts], np.cumsum([0, *(part.mid.size for part in parts)])
        errors = (np.broadcast_to(part.error, part.shape).ravel() for part in stored)
        error = 0.0 if all(part.is_exact for part in stored) else np.concatenate(list(errors))

        def piece(number: int) -> Backward:
            span, shape = slice(*ends[number : number + 2]), parts[number].shape
            return lambda g: g.rearranged(lambda values: values[span].reshape(shape), lambda same: same)

        sources = ((part, piece(number)) for number, part in enumerate(parts))
        mid, is_whole = np.concatenate([part.mid.ravel() for part in stored]), all(part.is_whole for part in stored)
        return parts[0].result(mid, error, *sources, is_whole=is_whole, is_stored=True)

    def gathered(self, places: Array) -> "Bounded":
        """The elements at these flat places, with 0 for a place of -1."""

        def scattered(values: Array) -> Array:
            totals = np.zeros(self.mid.size + 1, np.result_type(values, np.int64))
            np.add.at(totals, places.ravel(), values.ravel().astype(totals.dtype))
            return totals[:-1].reshape(self.shape)

        return self.rearranged(lambda values: np.append(values, 0)[places], lambda g: g.summed(scattered, lambda _: g))

    def unbroadcast(self, gradient: "Bounded") -> "Bounded":
        """The sum of a gradient over the axes along which this was broadcast."""
        if gradient.shape == self.shape:
            return gradient
        padded = (1,) * (len(gradient.shape) - len(self.shape)) + self.shape
        axes = tuple(axis for axis, size in enumerate(padded) if size != gradient.shape[axis])
        return gradient.summed(lambda values: values.sum(axes).reshape(self.shape), lambda g: g.spread(gradient.shape))

    # Sums and products, all along the last axis

    def summed(
        self, add: Callable[[Array], Array], backward: Backward, roundings: float = 1, *, count: int = 0
    ) -> "Bounded":
        """In any order. Each term costs `roundings`. Zeros are free, unless a `count` of terms is given."""
        x, latitude = self.stored, self.latitude
        reach = x.reach
        total, mid = add(reach), add(x.mid)
        if x.is_whole and not count and self._holds(total) and total.max(initial=0) <= latitude.largest:
            return self.result(mid, 0.0, (self, backward), is_whole=True)
        terms = count or add(reach != 0)
        relative = grown(np.minimum(terms - 1, latitude.depth) * roundings, latitude.addition)
        relative += grown(terms, latitude.own)
        error = (
            relative * total + latitude.floor * terms + (0 if x.is_exact else add(np.broadcast_to(x.error, x.shape)))
        )
        return self.result(mid, np.where(total * (1 + relative) > latitude.largest, np.inf, error), (self, backward))

    def sum(self, roundings: float = 1, *, count: int = 0) -> "Bounded":
        """The axis stays, with one element."""
        return self.summed(
            lambda values: values.sum(-1, keepdims=True), lambda g: g.spread(self.shape), roundings, count=count
        )

    def mean(self) -> "Bounded":
        """A kernel may scale each term first, or keep a running mean, which rounds at a zero too."""
        return self.sum(count=self.shape[-1] + 2) / self.shape[-1]

    def cumsum(self) -> "Bounded":
        return self.summed(lambda values: values.cumsum(-1), lambda g: g.flipped().cumsum().flipped())

    def max(self) -> "Bounded":
        x = self.stored
        mid = x.mid.max(-1, keepdims=True)
        error = 0.0 if x.is_exact else overshoot(x, mid).max(-1, keepdims=True)

        def backward(g: Bounded) -> Bounded:
            rivals = x.mid + x.error >= mid - error
            is_tied = rivals & (rivals.sum(-1, keepdims=True) > 1)  # any may take the gradient, or a share
            return g.spread(x.shape).masked(x.mid == mid, 0).widened(np.where(is_tied, g.reach, 0))

        return self.result(mid, error, (self, backward), is_whole=x.is_whole, is_stored=True)

    def cumprod(self) -> "Bounded":
        """In any order, so nothing is known if the large factors alone overflow, or the small ones underflow."""
        x, latitude = self.stored, self.latitude
        mid, size, reach = x.mid.cumprod(-1), x.size, x.reach
        factors = ((np.frexp(size)[0] != 0.5) | (x.error > 0)).cumsum(-1)  # a power of two costs no rounding
        sizes = finite_size(mid)
        reaches = sizes if x.is_exact else reach.cumprod(-1) * (1 + grown(2 * x.shape[-1], latitude.own))
        error = (reaches - sizes) + grown(factors - 1, latitude.unit) * reaches
        exponents = np.log2(np.where(reach > 0, reach, 1).astype(np.float64))
        large, small = np.maximum(exponents, 0).cumsum(-1), np.minimum(exponents, 0).cumsum(-1)
        is_in_range = (large < np.log2(latitude.largest) - 1) & (small > np.log2(latitude.floor) + 12)
        value = self.result(mid, np.where(is_in_range, error, np.inf))

        def backward(g: Bounded) -> Bounded:
            return (g * value).flipped().cumsum().flipped() / x.widened(np.where(x.mid == 0, 1.0, 0))

        return self.result(mid, value.error, (self, backward))

    def __matmul__(self, other: "Bounded") -> "Bounded":
        """Of two stacks of matrices. Products are as wide as the accumulator, and may be fused with their sums."""
        a, b, latitude = self._as_factor(), other._as_factor(), self.latitude
        left, right = a.reach, b.reach
        total = _size_product(left, right)
        terms = np.minimum(np.count_nonzero(left, -1)[..., None], np.count_nonzero(right, -2)[..., None, :])
        is_whole = a.is_whole and b.is_whole and self._holds(total) and total.max(initial=0) <= latitude.largest
        error: Any = 0.0
        if not is_whole:
            terms = terms.max() if terms.size and terms.min() == terms.max() else terms
            error = total * (grown(np.minimum(terms, latitude.depth), latitude.addition) + grown(terms, latitude.own))
            error += latitude.floor * terms
            if not a.is_exact:
                error += _size_product(np.broadcast_to(a.error, a.shape), right)
            if not b.is_exact:
                error += _size_product(a.size, np.broadcast_to(b.error, b.shape))
            error[total + error > latitude.largest] = np.inf
        del left, right, total
        sources = (
            (self, lambda g: self.unbroadcast(g @ b.moved(-1, -2))),
            (other, lambda g: other.unbroadcast(a.moved(-1, -2) @ g)),
        )
        return self.result(_product(a.mid, b.mid), error, *sources, is_whole=is_whole)

    def _as_factor(self) -> "Bounded":
        x, bits = self.stored, self.latitude.factor_bits
        if not bits or (x.is_exact and (with_bits(x.mid, bits) == x.mid).all()):
            return x
        return x.widened(x.reach * 2.0 ** (1 - bits))


def overshoot(x: Bounded, top: Array) -> Array:
    """How far each may lie above `top`, which none of the midpoints does."""
    return np.maximum(x.error - np.where(x.mid == top, 0, top - x.mid), 0)


def _product(a: Array, b: Array) -> Array:
    """Without BLAS, both operands must have the summed axis innermost."""
    return (
        a @ b
        if a.dtype == np.float64
        else np.ascontiguousarray(a) @ np.ascontiguousarray(b.swapaxes(-1, -2)).swapaxes(-1, -2)
    )


def _size_product(a: Array, b: Array) -> Array:
    """An upper bound. Sizes need no wider type than float64, unless they would leave its range."""
    narrow = a.astype(np.float64, copy=False) @ b.astype(np.float64, copy=False)
    if a.dtype != np.float64 and not (narrow.min(initial=1) > 1e-280 and narrow.max(initial=1) < 1e280):
        narrow = _product(a, b)
    narrow *= 1 + (a.shape[-1] + 2) * 2.0**-51
    return narrow
