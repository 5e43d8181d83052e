"""SciPy and NumPy. Dtypes that they widen, or that only ml_dtypes teaches them, are not theirs to answer for."""

from functools import partial
from typing import Any

from conformance.backends.adapters.calling import applied
from conformance.backends.adapters.documented_limits import SCIPY
from conformance.backends.adapters.tables import with_limits
from conformance.backends.drawing import Sampler, Samplers
from conformance.backends.protocol import IEEE, WIDE, Backend, Binding, Bindings, Convention, Script
from conformance.backends.quoting import ARGS, F, inlined, script_of

_NUMPY = """abs ceil floor trunc rint sign mod fmod maximum minimum divide reciprocal sqrt cbrt hypot power
exp exp2 expm1 log log2 log10 log1p logaddexp sin cos tan sinc arcsin arccos arctan arctan2
sinh cosh tanh arcsinh arccosh arctanh"""
_SPECIAL = """zeta gammainc gammaincc beta betaln betainc gamma digamma gammasgn gammaln poch hyp1f1
erf erfc erfcx erfinv erfcinv dawsn fresnel ndtr log_ndtr ndtri expit logit log_expit
i0 i0e i1 i1e j0 j1 y0 y1 k0 k0e k1 k1e entr xlogy xlog1py kl_div rel_entr expi exp1 spence"""
_NUMPY_ARRAYS = "sum mean prod max min var std cumsum cumprod dot matmul"
_DOUBLE = ("float64",)


def bernoulli(n: int) -> Any:
    import scipy.special

    return scipy.special.bernoulli(n)[None]


def softmax(x: Any, axis: int = -1) -> Any:
    import scipy.special

    return scipy.special.softmax(x, axis=axis)


def log_softmax(x: Any, axis: int = -1) -> Any:
    import scipy.special

    return scipy.special.log_softmax(x, axis=axis)


def logsumexp(x: Any, axis: int = -1) -> Any:
    import scipy.special

    return scipy.special.logsumexp(x, axis=axis)


def logcumsumexp(x: Any, axis: int = -1) -> Any:
    import numpy as np

    return np.logaddexp.accumulate(x, axis)


def categorical(logits: Any, n: int, seed: int) -> Any:
    import numpy as np
    import scipy.special

    return np.random.default_rng(seed).multinomial(1, scipy.special.softmax(logits, 1), (n, len(logits))).argmax(2).T


def random_uniform(low: Any, high: Any, n: int, seed: int) -> Any:
    import scipy.stats

    return scipy.stats.uniform.rvs(low, high - low, (n, len(low)), random_state=seed).T


def random_normal(mean: Any, std: Any, n: int, seed: int) -> Any:
    import scipy.stats

    return scipy.stats.norm.rvs(mean, std, (n, len(mean)), random_state=seed).T


def random_gamma(a: Any, n: int, seed: int) -> Any:
    import scipy.stats

    return scipy.stats.gamma.rvs(a, 0, 1, (n, len(a)), random_state=seed).T


def random_exponential(rate: Any, n: int, seed: int) -> Any:
    import scipy.stats

    return scipy.stats.expon.rvs(0, 1 / rate, (n, len(rate)), random_state=seed).T


def random_poisson(rate: Any, n: int, seed: int) -> Any:
    import scipy.stats

    return scipy.stats.poisson.rvs(rate, 0, (n, len(rate)), random_state=seed).T


BINDINGS: Bindings = {
    **{op: Binding(f"np.{op}", IEEE) for op in _NUMPY.split()},
    **{op: Binding(f"scipy.special.{op}", WIDE) for op in _SPECIAL.split()},
    "polygamma": Binding("scipy.special.polygamma", _DOUBLE, orders="integers"),
    "expn": Binding("scipy.special.expn", _DOUBLE, orders="integers"),
    "factorial": Binding("scipy.special.factorial", _DOUBLE),
    "bernoulli": Binding(bernoulli, _DOUBLE, orders="scalar"),
    "softplus": Binding("scipy.special.softplus", IEEE),
    "softmax": Binding(softmax, IEEE),
    "log_softmax": Binding(log_softmax, IEEE),
    "logsumexp": Binding(logsumexp, IEEE),
    **{op: Binding(f"np.{op}", IEEE) for op in _NUMPY_ARRAYS.split()},
    **{op: Binding(f"np.fft.{op}", WIDE) for op in ("fft", "ifft", "rfft")},
    "norm": Binding("np.linalg.norm", IEEE),
    "logcumsumexp": Binding(logcumsumexp, IEEE),
}

_scipy = partial(Sampler, dtypes=("float64",))
SAMPLERS: Samplers = {
    "categorical": _scipy(categorical),
    "random_uniform": _scipy(random_uniform, excludes_one=True),
    "random_normal": _scipy(random_normal),
    "random_gamma": _scipy(random_gamma),
    "random_exponential": _scipy(random_exponential),
    "random_poisson": _scipy(random_poisson),
}


class SciPy(Backend):
    modules = ("scipy.special",)
    bindings, samplers = with_limits(BINDINGS, SCIPY), SAMPLERS
    conventions = {"factorial-of-a-negative": Convention(0.0, "the documentation of scipy.special.factorial")}

    def script(self, device: str, dtype: str) -> Script:
        return script_of(inlined(applied, F, ARGS), modules=self.modules)
