"""The regularised incomplete gamma functions. Arb's own stall for large a near x."""

import math
from functools import cache
from math import inf, nan
from typing import Any

from flint import acb, arb, ctx, fmpq

from conformance.ops.balls import Ball, centre, exactly, is_complex, is_sharp, more_bits, within
from conformance.ops.definition import Undecided, define

_MODERATE = 50
"""Up to this x, Arb sums the lower series quicker than Python does."""
_LARGE = 400
_RIDGE = (0.7, 1.4)


def _lower_rule(a: float, x: float) -> Any:
    if a < 0 or x < 0:
        return nan
    if a == 0:
        return Undecided(1.0 if x > 0 else nan)
    if a == inf:
        return Undecided() if x == inf else 0.0
    return arb(0) if x == 0 else 1.0 if x == inf else None


def _upper_rule(a: float, x: float) -> Any:
    lower = _lower_rule(a, x)
    if isinstance(lower, Undecided):
        return Undecided(1 - lower.customary)
    return None if lower is None else 1 - float(lower)


@define(rule=_lower_rule)
def gammainc(a: Ball, x: Ball) -> Ball:
    return tails(a, x)[0]


@define(rule=_upper_rule)
def gammaincc(a: Ball, x: Ball) -> Ball:
    return tails(a, x)[1]


def tails(a: Ball, x: Ball) -> tuple[Ball, Ball]:
    """P and Q. One is computed, and the other is 1 minus it."""
    if is_complex(a, x):
        is_upper = centre(x) > centre(a)
        bound = _complex_bound(acb(a), acb(x), is_upper)
        return (1 - bound, bound) if is_upper else (bound, 1 - bound)
    size, ratio = centre(a), centre(x) / centre(a)
    is_upper = x > a and x > 1
    if size >= max(_LARGE, 3 * ctx.prec) and _RIDGE[0] < ratio < _RIDGE[1]:
        tail = _uniform_expansion(a, x, is_upper)
    elif not is_upper or (size < _LARGE and centre(x) < 2 * size + ctx.prec / 4):
        is_upper, tail = False, _lower_series(a, x)
    else:
        tail = _upper_series(a, x)
    with exactly():  # so that a difference of two values near 1 keeps the tails' digits
        return (1 - tail, tail) if is_upper else (tail, 1 - tail)


def _prefactor(a: arb, x: arb) -> arb:
    """x^a e^-x / Γ(a + 1)"""
    with more_bits(a, x):
        return (a * x.log() - x - (a + 1).lgamma()).exp()


def _lower_series(a: arb, x: arb) -> arb:
    """Positive terms whose ratios x / (a + k) fall, so the rest is below a geometric series."""
    size, point = centre(a), centre(x)
    if point < _MODERATE and 1e-6 < size < _LARGE and is_sharp(total := x.hypgeom_1f1(1, a + 1)):
        return _prefactor(a, x) * total
    terms, log_term = 1, 0.0
    while log_term > -0.65 * ctx.prec:
        log_term += 4 * (math.log(point) - math.log(size + terms))
        terms += 4
    last_ratio = x / (a + terms)
    if not last_ratio < 1:
        return arb(nan)
    total = arb(1).union(1 / (1 - last_ratio))
    for k in range(terms - 1, 0, -1):
        total = total * x / (a + k) + 1
    return _prefactor(a, x) * total


def _upper_series(a: arb, x: arb) -> arb:
    """By parts. After the term with factor (a - k), the rest is below it times x / (x - max(a - k - 1, 0))."""
    total, term, negligible = arb(0), arb(1), arb((1, -ctx.prec))
    for k in range(1, int(min(centre(a) + centre(x), 1e7))):
        total += term
        term *= (a - k) / x
        if k % 4 == 0 and abs(term) < negligible:
            return _prefactor(a, x) * a / x * (total + within(term * x / (x - (a - k - 1).max(0)), a))
    return x.gamma_upper(a, regularized=1)


def _uniform_expansion(a: arb, x: arb, is_upper: bool) -> arb:
    """Temme's form: Q is a^a e^-a / Γ(a) times the integral of exp(-aζ²/2) f(ζ) from η up.

    Here ζ²/2 = u - log(1 + u), f = ζ/u, and η is ζ at u = x/a - 1. f is analytic for |ζ| < 2√π. On |ζ| = 3,
    |u| > 1/2, so f's k-th coefficient is at most 6/3^k. On the real line 0 < f ≤ 1 + |ζ|. Hence f differs
    from its first n terms by at most 15 (|ζ|/1.5)^n for all real ζ, and each power integrates in closed form.
    """
    with exactly():
        gap = x - a
    with more_bits(a):
        u = gap / a
        exponent = (a * (u - u.log1p())).nonnegative_part()
        scale = (a * a.log() - a - a.lgamma()).exp()
    if exponent > 2000:
        return arb(0).union((-exponent.lower()).exp())  # Chernoff's bound
    root, inverse = exponent.sqrt(), 1 / a
    eta = root * (2 * inverse).sqrt()
    boundary = (-exponent).exp() * inverse
    moment, following = root.erfc() * (arb.pi() * inverse / 2).sqrt(), boundary
    negligible, total, k = moment * arb((1, -ctx.prec)), arb(0), 0
    while k % 4 or k == 0 or not (error := 15 * moment / arb(1.5) ** k) < 256 * negligible:
        total += _coefficient(k, is_upper, ctx.prec) * moment
        boundary *= eta
        k += 1
        moment, following = following, boundary + k * inverse * moment
        if k > 2 * ctx.prec:
            return arb(nan)
    return scale * (total + within(error, a))


@cache
def _coefficient(k: int, is_upper: bool, precision: int) -> arb:
    """Of ζ^k in f(ζ), or in f(-ζ) for the lower tail. From u u' = ζ (1 + u) follows f = u' - ζ."""
    value = (k + 1) * _inverse_coefficient(k + 1) - (k == 1)
    return arb(value if is_upper or k % 2 == 0 else -value)


@cache
def _inverse_coefficient(k: int) -> fmpq:
    """Of ζ^k in u(ζ)."""
    if k == 1:
        return fmpq(1)
    products = sum((j * _inverse_coefficient(j) * _inverse_coefficient(k + 1 - j) for j in range(2, k)), fmpq(0))
    return (_inverse_coefficient(k - 1) - products) / (k + 1)


def _complex_bound(a: acb, x: acb, is_upper: bool) -> acb:
    """Integrate along the ray through x. A tail is at most its value at the real parts, which has Chernoff's bound,
    times Γ(Re a) / |Γ(a)|, (|x| / Re x)^Re a and exp(|Im a arg x|).
    """
    if not (a.real > 0 and x.real > 0):
        return acb(nan)
    slope, size = (abs(x.imag) / x.real).upper(), a.real
    # The product formula bounds log Γ(Re a) - log |Γ(a)| by (Im a)² (1/a² + 1/a) / 2.
    exponent = abs(a.imag).upper() ** 2 * (1 / size + 1) / size / 2 + size * slope**2 / 2 + abs(a.imag) * slope
    shape, point = (size.upper(), x.real.lower()) if is_upper else (size.lower(), x.real.upper())
    if point > shape if is_upper else point < shape:
        exponent -= point - shape - shape * (point / shape).log()
    return within(exponent.upper().max(-1e9).exp(), a)
