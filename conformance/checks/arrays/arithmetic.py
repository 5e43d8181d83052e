"""Infer what a kernel's products and sums keep, from calls in which one small term must survive.

The probes follow Fasi, Higham, Mikaitis and Pranesh (Numerical behavior of NVIDIA tensor cores, 2021).
"""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from conformance.checks.arrays.trial import ArrayTrial
from conformance.dtypes.dtype import DTYPES
from conformance.results.arrays import Arithmetic
from conformance.runtime.runners import CallFailed
from conformance.runtime.worker.validation import Form, Malformed
from conformance.spec.arrays.cases import Case

LEAST_LENGTH = 3
MOST_BITS = 64
_FORMATS = {dtype.precision: name for name, dtype in DTYPES.items()}
Terms = Mapping[int, tuple[float, float]]
"""By place along the summed axis, the two factors of a term. The other terms are 0."""


@dataclass(frozen=True)
class _Prober:
    trial: ArrayTrial
    case: Case
    form: Form

    def total(self, terms: Terms) -> float:
        claim = self.trial.claim
        definition, arrays = claim.definition, []
        for position, shape in enumerate(self.case.shapes):
            array, names = np.zeros(shape, claim.scope.dtype.numpy), definition.names(position, len(shape))
            for place, factors in terms.items():
                index = dict.fromkeys(definition.adds.split(), 0) | {definition.summed: place}
                array[tuple(index.get(name, slice(None)) for name in names)] = factors[position]
            arrays.append(array)
        return float(self.trial.call(self.case, arrays, self.form).sound().flat[-1])

    @property
    def length(self) -> int:
        definition = self.trial.claim.definition
        return definition.sizes(self.case.shapes)[definition.summed]

    def product_bits(self) -> int | None:
        def is_kept(bits: int) -> bool:
            factor = 1 + 2.0 ** (1 - bits)
            return all(self.total({0: pair}) == factor for pair in ((factor, 1), (1, factor)))

        claim = self.trial.claim
        return _most(is_kept, min(claim.scope.dtype.precision, claim.result_dtype.precision))

    def rounds_products(self) -> bool:
        """(1 + eps)² is 1 + 2 eps + eps². The scale keeps that last term a normal number."""
        eps, scale = self.trial.claim.scope.dtype.eps, 128
        terms = {0: (scale * (1 + eps), scale * (1 + eps)), 1: (scale * (1 + 2 * eps), -scale)}
        return self.total(terms) == 0

    def remainder(self, bits: int, place: int, share: float = 1) -> float:
        """What is left of a term that is the last of so many bits of a large one, once that is taken away again."""
        small = 2.0 ** -((bits - 1) // 2)
        large = 1.5 * small * 2.0 ** (bits - 1)
        return self.total({0: (large, 1), place: (share * small, 1), self.length - 1: (-large, 1)}) / small

    @property
    def places(self) -> list[int]:
        """In some order of summation, each of these meets the large term before its negative does."""
        return sorted({place for place in (1, 64, self.length // 2, self.length - 2) if 0 < place < self.length - 1})

    def rounding(self, bits: int) -> Literal["nearest", "truncates"] | None:
        left = {self.remainder(bits, place, 0.75) for place in self.places} - {0.75}
        return "nearest" if left == {1} else "truncates" if left == {0} else None


def _most(holds: Callable[[int], bool], top: int) -> int | None:
    """The most bits, from 2 up, for which it holds. None if even 2 are lost, which is no matter of arithmetic."""
    if holds(top):
        return top
    bits = 1 + bisect_left(range(2, top), True, key=lambda each: not holds(each))
    return bits if bits > 1 else None


def infer_arithmetic(trial: ArrayTrial, case: Case) -> Arithmetic | None:
    claim = trial.claim
    dtypes = claim.scope.dtype, claim.result_dtype
    prober = _Prober(trial, case, claim.question(case).form)
    top = min(MOST_BITS, *(2 * (-dtype.emin - 1) for dtype in dtypes))
    try:
        has_products = len(case.shapes) > 1
        products = prober.product_bits() if has_products else None
        sums = _most(lambda bits: all(prober.remainder(bits, place) == 1 for place in prober.places), top)
        is_wide_enough = has_products and dtypes[0].is_narrow and (sums or 0) >= 2 * dtypes[0].precision
        found = Arithmetic(
            product_bits=products,
            rounds_products=is_wide_enough and products == dtypes[0].precision and prober.rounds_products(),
            accumulator_bits=sums,
            is_lower_bound=sums == top,
            rounding=prober.rounding(sums) if sums and sums < top else None,
        )
    except (CallFailed, Malformed):  # the cell's own calls report it
        return None
    return _in_words(found, trial) if products or sums else None


def _in_words(found: Arithmetic, trial: ArrayTrial) -> Arithmetic:
    claim, parts = trial.claim, []
    dtype = claim.scope.dtype
    if found.rounds_products:
        parts.append((f"each product is rounded to {dtype.name}", claim.accumulator.precision > dtype.precision))
    elif (bits := found.product_bits) and (bits != found.accumulator_bits or bits == dtype.precision):
        like = "TF32" if bits == 11 and not dtype.is_narrow else _FORMATS.get(bits)
        wanted = min(claim.bound.product_bits or MOST_BITS, dtype.precision, claim.result_dtype.precision)
        parts.append((f"products keep {bits} bits" + f", as {like} does" * bool(like), bits < wanted))
    if bits := found.accumulator_bits:
        like = None if found.is_lower_bound else _FORMATS.get(bits)
        text = f"sums keep {'at least ' * found.is_lower_bound}{bits} bits" + f", as {like} does" * bool(like)
        text += {"nearest": ", and round to nearest", "truncates": ", and truncate", None: ""}[found.rounding]
        parts.append((text, bits < claim.accumulator.precision and not found.is_lower_bound))
    shortfall = "; ".join(text for text, is_short in parts if is_short)
    return found.model_copy(update={"summary": "; ".join(text for text, _ in parts), "shortfall": shortfall or None})
