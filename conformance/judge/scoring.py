"""Compare results with true values under one limit: the error in ULP, and the cause of each failure."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes.dtype import Floats, Mask, identical
from conformance.oracle.arb import Enclosure
from conformance.oracle.settle import Kind
from conformance.results.records import CAUSES
from conformance.spec.tolerance import Limit

PASSED = -1
CODE = {cause: code for code, cause in enumerate(CAUSES)}
NO_CORRECT_DIGIT = 0.1
_HUGE = 1e308


@dataclass
class Scores:
    error: Floats
    """Signed, in ULP, positive away from zero. Infinite for a result of the wrong class."""
    cause: NDArray[np.int8]
    """An index into CAUSES, or PASSED."""
    allowed: Floats
    """The limit in ULP."""

    @classmethod
    def refusing(cls, shape: tuple[int, ...]) -> "Scores":
        return cls(np.full(shape, np.inf), np.full(shape, CODE["wrong-value"], np.int8), np.zeros(shape))

    @property
    def passed(self) -> Mask:
        return self.cause == PASSED


def score(got: Floats, truth: Enclosure, limit: Limit, condition: Floats | None = None) -> Scores:
    dtype, is_value = truth.dtype, truth.kind == Kind.VALUE
    with np.errstate(all="ignore"):
        unit = dtype.unit_exponent(truth.binade)
        want = np.ldexp(truth.high, truth.exponent - unit)
        rest = np.ldexp(truth.low, truth.exponent - unit)
        error = np.clip((np.ldexp(got, -unit) - want - rest) * np.sign(truth.high), -_HUGE, _HUGE)
        is_rounded = identical(got, truth.rounded)
        if not (is_value.all() and np.isfinite(got).all()):
            error = np.where(is_value & np.isfinite(got), error, _class_error(got, truth, is_rounded, want, rest))
        allowed = _allowed(limit, truth, unit, want, condition)
        if limit.floor:
            allowed = np.fmin(np.fmax(allowed, np.ldexp(limit.floor, -unit)), _HUGE)
        passed = is_rounded | (error == 0) | (np.abs(error) <= allowed)
        if limit.atol or limit.floor or condition is not None:
            room = np.fmax(
                limit.atol or limit.floor or 0, (limit.ulp or 0) * dtype.eps * (0 if condition is None else condition)
            )
            passed |= ~is_value & (truth.high == 0) & (got != 0) & (np.abs(got) <= room)
        cause = np.full(got.shape, PASSED, np.int8)
        if (failed := ~passed).any():
            digitless = ~(np.abs(error[failed]) <= NO_CORRECT_DIGIT * np.abs(want[failed]))
            cause[failed] = _causes(got[failed], truth.high[failed], is_value[failed], digitless)
    return Scores(error, cause, np.broadcast_to(allowed, got.shape))


def _class_error(got: Floats, truth: Enclosure, is_rounded: Mask, want: Floats, rest: Floats) -> Floats:
    kind, dtype = truth.kind, truth.dtype
    right = is_rounded | ((kind == Kind.ANY_ZERO) & (got == 0)) | ((kind == Kind.POLE) & ~np.isfinite(got))
    # In the top binade an infinity stands for the next power of two.
    near_overflow = (kind == Kind.VALUE) & (truth.binade == dtype.emax) & (got == np.copysign(np.inf, want))
    return np.where(
        near_overflow, 2.0**dtype.precision - np.abs(want) - rest * np.sign(want), np.where(right, 0.0, np.inf)
    )


def _allowed(
    limit: Limit, truth: Enclosure, unit: NDArray[np.integer], want: Floats, condition: Floats | None
) -> Floats | float:
    """The limit in ULP."""
    if limit.exact:
        return 0.0
    if limit.ulp is None:
        return np.fmin(np.ldexp(limit.atol or 0.0, -unit) + (limit.rtol or 0.0) * np.abs(want), _HUGE)
    if condition is None:
        return limit.ulp
    # A condition number scales relative error, and the ULP of a subnormal is larger than that.
    shrink = np.minimum(1, np.abs(want) * truth.dtype.eps)
    return np.fmin(limit.ulp * np.fmax(1, condition * shrink), _HUGE)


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
