"""Float32 kernels with one fault each. Apart from it they are right, since they work in float64."""

import numpy as np
from scipy import special

F = np.float32


def wide(function):
    """Computed in float64, and rounded once more."""
    return lambda *args: np.asarray(function(*(np.asarray(arg, np.float64) for arg in args))).astype(F)


def patched(sound, where, instead):
    """`instead` gets the float32 arguments, so its own roundings are float32's."""
    return lambda *args: np.where(where(*args), instead(*args), wide(sound)(*args)).astype(F)


def biased(sound, factor=1 + 1e-5):
    return wide(lambda *args: sound(*args) * factor)


def banded(sound, start):
    """An error of 3e-5 where the last argument is within 0.5% above `start` in size."""
    return wide(lambda *args: sound(*args) * (1 + 3e-5 * ((args[-1] / start >= 1) & (args[-1] / start <= 1.005))))


def losing_minus_zero(sound):
    return wide(lambda x: sound(x + 0.0))


def swallowing_nan(sound, value):
    return patched(sound, lambda *args: np.isnan(args[0]), lambda *args: value)


def odd(function):
    """SciPy loses the sign of zero in some."""
    return lambda x: np.copysign(function(x), x)


def gelu(x):
    return np.where(x == -np.inf, 0, x * special.ndtr(x))


def log_softmax(x):
    shifted = np.where(x == np.inf, 0, x - x.max(axis=-1, keepdims=True))
    others = np.sort(np.exp(shifted), axis=-1)[..., :-1]
    return shifted - np.log1p(others.sum(axis=-1, keepdims=True))


def softmax(x):
    return np.exp(log_softmax(x))


SOUND = {
    "log1p": np.log1p, "expm1": np.expm1, "exp": np.exp, "log": np.log, "sin": np.sin, "cos": np.cos, "tan": np.tan,
    "tanh": np.tanh, "sinh": np.sinh, "cosh": np.cosh, "arcsinh": np.arcsinh, "arccosh": np.arccosh, "cbrt": np.cbrt,
    "arctanh": np.arctanh, "arctan": np.arctan, "arccos": np.arccos, "sqrt": np.sqrt, "hypot": np.hypot, "rint": np.rint,
    "erf": special.erf, "erfc": special.erfc, "erfinv": odd(special.erfinv), "ndtr": special.ndtr, "ndtri": special.ndtri,
    "log_ndtr": special.log_ndtr, "gammaln": special.gammaln, "digamma": special.digamma, "expit": special.expit,
    "gamma": special.gamma, "logit": special.logit, "i0e": special.i0e, "i1e": odd(special.i1e), "k0": special.k0,
    "softplus": lambda x: np.logaddexp(0, x), "logaddexp": np.logaddexp, "xlogy": special.xlogy, "gelu": gelu,
    "maximum": np.maximum, "power": np.power, "log_softmax": log_softmax, "softmax": softmax, "fmod": np.fmod,
    "arctan2": np.arctan2, "entr": special.entr, "erfcx": special.erfcx, "gammainc": special.gammainc,
}  # fmt: skip
S = SOUND


def finite(x, *_):
    return np.isfinite(x) & (x != 0)


FAULTY = {
    # Formulas that cancel.
    "log1p:naive": patched(np.log1p, finite, lambda x: np.log(1 + x)),
    "expm1:naive": patched(np.expm1, finite, lambda x: np.exp(x) - 1),
    "erfc:one-minus-erf": patched(special.erfc, finite, lambda x: 1 - special.erf(x)),
    "ndtr:from-erf": patched(special.ndtr, finite, lambda x: (1 + special.erf(x / F(2**0.5))) / 2),
    "gelu:from-erf": patched(gelu, finite, lambda x: x / 2 * (1 + special.erf(x / F(2**0.5)))),
    "arcsinh:negative-side": patched(np.arcsinh, lambda x: (x < -1) & (x > -1e6), lambda x: np.log(x + np.sqrt(x * x + 1))),
    "arctanh:naive": patched(np.arctanh, finite, lambda x: np.log((1 + x) / (1 - x)) / 2),
    "arccos:from-arcsin": patched(np.arccos, finite, lambda x: F(np.pi / 2) - np.arcsin(x)),
    "logit:naive": patched(special.logit, finite, lambda x: np.log(x / (1 - x))),
    "log_ndtr:log-of-ndtr": patched(special.log_ndtr, lambda x: x < 0, lambda x: np.log(special.ndtr(x))),
    "fmod:by-division": patched(np.fmod, lambda x, y: finite(x) & finite(y), lambda x, y: x - y * np.trunc(x / y)),
    # Formulas that overflow before the result does.
    "cosh:early": patched(np.cosh, lambda x: np.abs(x) > 20, lambda x: np.exp(np.abs(x)) / 2),
    "hypot:squares": patched(np.hypot, lambda x, y: finite(x) & finite(y), lambda x, y: np.sqrt(x * x + y * y)),
    "softplus:naive": patched(S["softplus"], lambda x: x > 0, lambda x: np.log1p(np.exp(x))),
    "arccosh:doubles": patched(np.arccosh, lambda x: x > 1e8, lambda x: np.log(2 * x)),
    "expit:tail": patched(special.expit, lambda x: x < 0, lambda x: 1 / (1 + np.exp(-x))),
    "erfcx:product": patched(special.erfcx, lambda x: x > 9, lambda x: np.exp(x * x) * special.erfc(x)),
    "softmax:unshifted": patched(softmax, lambda x: x.max(-1, keepdims=True) > 50, lambda x: np.exp(x) / np.exp(x).sum(-1, keepdims=True)),
    "exp:clamped": patched(np.exp, lambda x: x > 88.5, lambda x: np.inf),
    "log_softmax:clamped": wide(lambda x: np.where(np.isinf(x), log_softmax(x), np.maximum(log_softmax(x), -64))),
    # Series that stop early, or are used too far out.
    "sin:series": patched(np.sin, lambda x: finite(x) & (np.abs(x) < 0.15), lambda x: x - x**3 / 6),
    "tanh:linear": patched(np.tanh, lambda x: np.abs(x) < 0.004, lambda x: x),
    "tanh:saturates": patched(np.tanh, lambda x: np.abs(x) > 7, np.sign),
    "erf:saturates": patched(special.erf, lambda x: np.abs(x) > 3.3, np.sign),
    "digamma:asymptotic": patched(special.digamma, lambda x: x > 5, lambda x: np.log(x) - 0.5 / x - 1 / (12 * x * x)),
    "gammaln:stirling": patched(special.gammaln, lambda x: finite(x) & (x > 4), wide(lambda x: (x - 0.5) * np.log(x) - x + np.log(2 * np.pi) / 2 + 1 / (12 * x))),
    "i0e:asymptotic": patched(special.i0e, lambda x: x > 50, wide(lambda x: (1 + 1 / (8 * x)) / np.sqrt(2 * np.pi * x))),
    # Weak range reduction.
    "sin:float32-period": patched(np.sin, lambda x: np.abs(x) > 100, lambda x: np.sin(np.fmod(x, F(2 * np.pi)))),
    "cos:float64-period": patched(np.cos, lambda x: np.abs(x) > 1e6, wide(lambda x: np.cos(np.fmod(x, 2 * np.pi)))),
    "exp:through-exp2": patched(np.exp, finite, lambda x: np.exp2(x * F(np.log2(np.e)))),
    "power:exp-of-log": patched(np.power, lambda x, y: finite(x) & finite(y) & (x > 0), lambda x, y: np.exp(y * np.log(x))),
    # Missing reflections and branches.
    "gamma:no-reflection": patched(special.gamma, lambda x: x < -20, lambda x: np.nan),
    "gamma:no-sign": wide(lambda x: np.where(x < -5, np.abs(special.gamma(x)), special.gamma(x))),
    "digamma:no-reflection": patched(special.digamma, lambda x: (x < -10) & (x % 1 != 0), lambda x: special.digamma(1 - x)),
    "i1e:even": wide(lambda x: np.where(x < -8, -1, 1) * S["i1e"](x)),
    "rint:ties-away": patched(np.rint, lambda x: np.abs(x) % 1 == 0.5, lambda x: np.trunc(x + np.copysign(F(0.5), x))),
    "arctan2:minus-zero": wide(lambda y, x: np.arctan2(y, x + 0.0)),
    "erfinv:clamped": wide(lambda x: S["erfinv"](np.clip(x, -1, 1))),
    "xlogy:no-zero-rule": wide(lambda x, y: x * np.log(y)),
    **{f"{op}:bias": biased(S[op]) for op in ("log", "erf", "digamma", "ndtr", "gelu", "gammainc", "logaddexp", "softmax")},
    **{
        f"{op}:band-at-{start}": banded(S[op], start)
        for op, start in [("exp", 2.3), ("tanh", -0.62), ("erf", 0.84), ("gammaln", 7.9), ("ndtri", 0.135), ("k0", 2), ("gelu", 1.7),
                          ("digamma", 9.7), ("digamma", -3.3), ("log_ndtr", -1.02), ("sin", 700), ("log", 1e-3), ("power", 1.5)]
    },
    **{f"{op}:minus-zero": losing_minus_zero(S[op]) for op in ("sqrt", "expm1", "erf", "tan", "cbrt")},
    **{f"{op}:swallows-nan": swallowing_nan(S[op], value) for op, value in [("tanh", 1), ("maximum", 0), ("entr", -np.inf)]},
}  # fmt: skip
