"""Compare results with true values under limits: the error in ULP, and the cause of each failure."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import Floats, Mask, identical
from conformance.judge.allowance import Bound, allowed_error
from conformance.oracle.enclosure import Enclosure
from conformance.oracle.settle import Kind
from conformance.results.faults import CAUSES
from conformance.spec.tolerance import Limit

PASSED = -1
CODE = {cause: code for code, cause in enumerate(CAUSES)}
NO_CORRECT_DIGIT = 0.1
HUGE = 1e308
"""Errors and limits in ULP are cut off here."""


class Clause(NamedTuple):
    """A limit, and the points that must meet it."""

    limit: Limit
    where: Mask | None = None
    """None for all."""


Clauses = Sequence[Clause]


def clauses_at(clauses: Clauses, rows: Any) -> Clauses:
    return [clause if clause.where is None else Clause(clause.limit, clause.where[rows]) for clause in clauses]


def bound_of(limit: Limit) -> Bound:
    return Bound(*(float(getattr(limit, name) or 0) for name in Bound._fields))


@dataclass
class Scores:
    error: Floats
    """Signed, in ULP, positive away from zero. Infinite for a result of the wrong class."""
    cause: NDArray[np.int8]
    """An index into CAUSES, or PASSED."""
    allowed: Floats
    """The tightest limit, in ULP."""

    @classmethod
    def refusing(cls, shape: tuple[int, ...]) -> "Scores":
        return cls(np.full(shape, np.inf), np.full(shape, CODE["wrong-value"], np.int8), np.zeros(shape))

    @property
    def passed(self) -> Mask:
        return self.cause == PASSED

    def put(self, rows: Any, other: "Scores") -> None:
        self.error[rows], self.cause[rows], self.allowed[rows] = other.error, other.cause, other.allowed


def allowed_ulps(truth: Enclosure, clauses: Clauses) -> Floats:
    dtype = truth.dtype
    with np.errstate(all="ignore"):
        unit = dtype.unit_exponent(truth.binade)
        size = np.abs(np.ldexp(truth.high, truth.exponent - unit)) if any(c.limit.rtol for c in clauses) else 0.0
        condition: Any = 1.0
        if truth.terms is not None:  # it scales relative error, and the ULP of a subnormal is larger than that
            condition = np.exp2(truth.terms - np.fmax(np.log2(np.abs(truth.high)) + truth.exponent, dtype.emin))
            condition = np.fmin(np.fmax(condition, 1), HUGE)
        return _tightest(truth, clauses, lambda bound: (condition if bound.conditioned else 1.0, size, unit))


def room_at_zero(truth: Enclosure, clauses: Clauses) -> Floats:
    """The absolute error that is allowed where the truth is zero, which has no ULP to count in."""
    with np.errstate(all="ignore"):
        return _tightest(truth, clauses, lambda bound: (_ulp_of_terms(truth) if bound.conditioned else 0.0, 0.0, 0))


def _ulp_of_terms(truth: Enclosure) -> Any:
    return 0.0 if truth.terms is None else np.nan_to_num(np.exp2(truth.terms) * truth.dtype.eps)


def _tightest(truth: Enclosure, clauses: Clauses, measures: Any) -> Floats:
    tightest = np.full(truth.kind.shape, HUGE)
    for limit, where in clauses:
        bound = bound_of(limit)
        allowed = allowed_error(bound, *measures(bound))
        np.fmin(tightest, allowed, out=tightest, where=True if where is None else where[:, None])
    return tightest


def score(got: Floats, truth: Enclosure, clauses: Clauses) -> Scores:
    """A result passes if it meets every clause that its point is in. A correctly rounded one always does."""
    dtype, is_value = truth.dtype, truth.kind == Kind.VALUE
    with np.errstate(all="ignore"):
        unit = dtype.unit_exponent(truth.binade)
        want = np.ldexp(truth.high, truth.exponent - unit)
        rest = np.ldexp(truth.low, truth.exponent - unit)
        error = np.clip((np.ldexp(got, -unit) - want - rest) * np.sign(truth.high), -HUGE, HUGE)
        is_rounded = identical(got, truth.rounded)
        if not (is_value.all() and np.isfinite(got).all()):
            error = np.where(is_value & np.isfinite(got), error, _class_error(got, truth, is_rounded, want, rest))
        allowed, size = allowed_ulps(truth, clauses), np.abs(error)
        passed = is_rounded | ((size <= allowed) & (size < HUGE))
        # An error too large to count in ULP is as good as the result itself: beside it, the truth is zero.
        if size.max(initial=0) >= HUGE or truth.terms is not None:
            at_zero = (truth.vanishes | (size == HUGE)) & (got != 0) & np.isfinite(got)
            room = room_at_zero(truth, clauses)
            passed |= at_zero & (np.abs(got) <= room)
            ulp = _ulp_of_terms(truth)
            in_terms = at_zero & truth.vanishes & (ulp > dtype.least)
            error = np.where(in_terms, np.fmin(np.abs(got) / ulp, HUGE), error)
            allowed = np.where(in_terms, room / ulp, allowed)
        cause = np.full(got.shape, PASSED, np.int8)
        if (failed := ~passed).any():
            digitless = ~(size[failed] <= NO_CORRECT_DIGIT * np.abs(want[failed]))
            cause[failed] = _causes(got[failed], truth.high[failed], is_value[failed], digitless)
    return Scores(error, cause, allowed)


def _class_error(got: Floats, truth: Enclosure, is_rounded: Mask, want: Floats, rest: Floats) -> Floats:
    kind, dtype = truth.kind, truth.dtype
    right = is_rounded | ((kind == Kind.ANY_ZERO) & (got == 0)) | ((kind == Kind.POLE) & ~np.isfinite(got))
    # In the top binade an infinity stands for the next power of two.
    near_overflow = (kind == Kind.VALUE) & (truth.binade == dtype.emax) & (got == np.copysign(np.inf, want))
    return np.where(
        near_overflow, 2.0**dtype.precision - np.abs(want) - rest * np.sign(want), np.where(right, 0.0, np.inf)
    )


def _causes(got: Floats, want: Floats, is_value: Mask, digitless: Mask) -> NDArray[np.int8]:
    tests = {
        "missing-nan": np.isnan(want),
        "spurious-nan": np.isnan(got),
        "spurious-inf": np.isinf(got) & np.isfinite(want),
        "sign-of-zero": (got == 0) & (want == 0),
        "spurious-zero": (got == 0) & is_value,
        "wrong-value": digitless | ~is_value,
    }
    codes = [CODE[cause] for cause in tests]  # type: ignore[index]
    return np.select(list(tests.values()), codes, CODE["inaccurate"]).astype(np.int8)
