"""Activation functions of one argument. No standard gives their zeros a sign, so only the odd one keeps it."""

from functools import cache
from math import inf

from flint import arb, ctx

from conformance.ops.balls import Ball, centre, is_complex, sign, within
from conformance.ops.definition import define
from conformance.ops.definitions.real.branches import log_of_one_plus, off_the_cut
from conformance.ops.definitions.real.hyperbolic import tanh


def _zero() -> arb:
    return arb(0)


@define(at={inf: 1.0, -inf: _zero})
def expit(x: Ball) -> Ball:
    if centre(x) > 0:
        return 1 / (1 + (-x).exp())
    small = x.exp()
    return small / (1 + small)


@define(domain=(0, 1), at={0: -inf, 1: inf})
def logit(x: Ball) -> Ball:
    return off_the_cut(x / (1 - x)).log()


@define(at={inf: inf, -inf: _zero})
def softplus(x: Ball) -> Ball:
    return x + log_of_one_plus((-x).exp()) if centre(x) > 0 else log_of_one_plus(x.exp())


@define(at={inf: _zero, -inf: -inf})
def log_expit(x: Ball) -> Ball:
    return -softplus(-x)


@define(at={inf: inf, -inf: _zero})
def silu(x: Ball) -> Ball:
    return x * expit(x)


@define(at={inf: inf, -inf: _zero})
def mish(x: Ball) -> Ball:
    return x * tanh(softplus(x))


@define(at={inf: inf, -inf: _zero})
def gelu(x: Ball) -> Ball:
    return x * _erfc(-x / arb(2).sqrt()) / 2


def _erfc(z: Ball) -> Ball:
    if is_complex(z) and abs(z.real) > 1:
        # Integrating parallel to the real axis bounds the tail, which Arb's own ball hides when it is wide.
        tail = within((z.imag * z.imag - z.real.abs_lower() ** 2).exp() / z.real.abs_lower(), z)
        return tail if z.real > 0 else 2 - tail
    return z.erfc()


@define(at={inf: inf, -inf: _zero})
def gelu_tanh(x: Ball) -> Ball:
    """x (1 + tanh u) / 2 is x expit(2u), which does not cancel."""
    linear, cubic = _gelu_tanh_coefficients(ctx.prec)
    return x * expit(x * (linear + cubic * x * x))


@cache
def _gelu_tanh_coefficients(precision: int) -> tuple[arb, arb]:
    linear = (8 / arb.pi()).sqrt()
    return linear, linear * arb("0.044715")


@define(at={inf: inf, -inf: -1.0})
def elu(x: Ball) -> Ball:
    return x if sign(x) > 0 else x.expm1()


@cache
def _selu_scales(precision: int) -> tuple[arb, arb]:
    """The constants are the decimals that frameworks document."""
    scale = arb("1.0507009873554804934193349852946")
    return scale, scale * arb("1.6732632423543772848170429916717")


@define(at={inf: inf, -inf: lambda: -_selu_scales(ctx.prec)[1]})
def selu(x: Ball) -> Ball:
    right, left = _selu_scales(ctx.prec)
    return right * x if sign(x) > 0 else left * x.expm1()


@define(odd=True, at={inf: 1.0})
def softsign(x: Ball) -> Ball:
    return x / (1 + x * sign(x))
