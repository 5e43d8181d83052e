"""How a gamma draw x moves with the shape a at a fixed quantile: -(∂P/∂a) / (∂P/∂x), with P = gammainc(a, x)."""

from math import inf, nan
from typing import Any

from flint import acb, arb, ctx

from conformance.ops.balls import Ball, centre, is_complex, within
from conformance.ops.definition import Beyond, Undecided, define
from conformance.ops.definitions.real.gamma import digamma

MAX_SHAPE_ON_RIDGE = 1e7
_SLACK_BITS = 36


def _rule(a: float, x: float) -> Any:
    if a < 0 or x < 0:
        return nan
    if a == 0 or inf in (a, x):
        return Undecided()
    if x == 0:
        return arb(0)
    return Beyond() if a > MAX_SHAPE_ON_RIDGE and abs(x - a) < 0.01 * a else None


@define(rule=_rule, covers="a up to 1e7 where x is within 1% of a")
def random_gamma_grad(a: Ball, x: Ball) -> Ball:
    if is_complex(a, x):
        return _complex_bound(acb(a), acb(x))
    negligible = arb((1, _SLACK_BITS - ctx.prec))
    if not x > a:
        return _from_lower_tail(a, x, negligible)
    if centre(x) > 0.7 * ctx.prec:
        return _from_upper_tail(a, x, negligible)
    with ctx.workprec(ctx.prec + int(1.5 * centre(x - a))):  # terms as large as e^(x - a) cancel
        return _from_lower_tail(a, x, negligible)


def _from_lower_tail(a: arb, x: arb, negligible: arb) -> arb:
    """Differentiate P's series: (x / a) Σ t_k w_k, with t_k = x^k / (a + 1)_k and w_k = ψ(a + k + 1) - log x."""
    one, shifted = arb(1), a + 1
    term, weight = one, shifted.digamma() - x.log()
    total = weight
    while term > negligible:
        for _ in range(4):
            inverse = one / shifted
            term *= x * inverse
            weight += inverse
            total += term * weight
            shifted += one
    # From here the terms fall at least by `ratio`, and the weights rise at most by 1 / shifted.
    ratio = x / shifted
    if not ratio < 1:
        return arb(nan)
    rest = term * ratio / (1 - ratio) * (abs(weight) + 1 / (shifted - x))
    return x / a * (total + within(rest, a))


def _from_upper_tail(a: arb, x: arb, negligible: arb) -> arb:
    """(log x - ψ(a)) U + ∂U/∂a, where U(a) = x ∫ (1 + u)^(a-1) e^(-xu) du over u > 0, for x > a.

    By parts, U(a) = 1 + U(a - 1) (a - 1) / x. With g = x - max(a - 1, 0), 0 < U ≤ x / g and 0 < ∂U/∂a ≤ x / g².
    """
    inverse, weight = 1 / x, x.log() - a.digamma()
    term, slope, terms, slopes, factor = arb(1), arb(0), arb(0), arb(0), a * inverse
    while (size := abs(term) + abs(slope)) > negligible:
        if factor < -1:  # the series has begun to diverge
            break
        for _ in range(4):
            terms += term
            slopes += slope
            factor -= inverse
            slope = slope * factor + term * inverse
            term *= factor
    gap = x * (1 - factor.max(0))
    if not gap > 0:
        return arb(nan)
    return weight * terms + slopes + within(size * x / gap * (abs(weight) + 1 + 1 / gap), a)


def _complex_bound(a: acb, x: acb) -> acb:
    """Either tail gives x ∫ (c ± s) k(s) ds over s > 0, with c = log x - ψ(a), and |k| below scale · e^(-gap s)."""
    if not (a.real > 0 and x.real > 0):
        return acb(nan)
    gap, scale = x.real.lower() - (a.real.upper() - 1).max(0), arb(1)
    if not gap > 1:
        # Here |k| = exp(u (1 - e^-s) - s Re a) with u = Re x, and u (1 - e^-s) ≤ (u - d) s + d² / u for 0 ≤ d < u.
        shape, point = a.real.lower(), x.real.upper()
        gap = (shape / 2).min(shape.sqrt())
        scale = ((point - shape + gap).max(0).upper() ** 2 / point).exp()
    return within(x.abs_upper() * scale / gap * ((x.log() - digamma(a)).abs_upper() + 1 / gap), a)
