"""SciPy and NumPy. Dtypes that they widen, or that only ml_dtypes teaches them, are not theirs to answer for."""

from functools import partial

from conformance.backends.drawing import Sampler, Samplers
from conformance.backends.protocol import IEEE, WIDE, Backend, Binding, Bindings, Script

_NUMPY = """abs ceil floor trunc rint sign mod fmod maximum minimum divide reciprocal sqrt cbrt hypot power
exp exp2 expm1 log log2 log10 log1p logaddexp sin cos tan sinc arcsin arccos arctan arctan2
sinh cosh tanh arcsinh arccosh arctanh"""
_SPECIAL = """zeta gammainc gammaincc beta betaln betainc gamma digamma gammasgn gammaln poch hyp1f1
erf erfc erfcx erfinv erfcinv dawsn fresnel ndtr log_ndtr ndtri expit logit log_expit
i0 i0e i1 i1e j0 j1 y0 y1 k0 k0e k1 k1e entr xlogy xlog1py kl_div rel_entr expi exp1 spence"""
_DOUBLE = ("float64",)

BINDINGS: Bindings = {
    **{op: Binding(f"np.{op}", IEEE) for op in _NUMPY.split()},
    **{op: Binding(f"scipy.special.{op}", WIDE) for op in _SPECIAL.split()},
    "polygamma": Binding("scipy.special.polygamma", _DOUBLE, orders="integers"),
    "expn": Binding("scipy.special.expn", _DOUBLE, orders="integers"),
    "factorial": Binding("scipy.special.factorial", _DOUBLE),
    "bernoulli": Binding("lambda n: scipy.special.bernoulli(n)[None]", _DOUBLE, orders="scalar"),
    "softplus": Binding("scipy.special.softplus", IEEE),
    **{
        op: Binding(f"lambda x, axis=-1: scipy.special.{op}(x, axis=axis)", IEEE)
        for op in ("softmax", "log_softmax", "logsumexp")
    },
}

_scipy = partial(Sampler, dtypes=("float64",))
SAMPLERS: Samplers = {
    "categorical": _scipy(
        "lambda logits, n, seed: "
        "np.random.default_rng(seed).multinomial(1, scipy.special.softmax(logits, 1), (n, len(logits))).argmax(2).T"
    ),
    "random_uniform": _scipy(
        "lambda low, high, n, seed: scipy.stats.uniform.rvs(low, high - low, (n, len(low)), random_state=seed).T",
        excludes_one=True,
    ),
    "random_normal": _scipy(
        "lambda mean, std, n, seed: scipy.stats.norm.rvs(mean, std, (n, len(mean)), random_state=seed).T"
    ),
    "random_gamma": _scipy("lambda a, n, seed: scipy.stats.gamma.rvs(a, 0, 1, (n, len(a)), random_state=seed).T"),
    "random_exponential": _scipy(
        "lambda rate, n, seed: scipy.stats.expon.rvs(0, 1 / rate, (n, len(rate)), random_state=seed).T"
    ),
    "random_poisson": _scipy(
        "lambda rate, n, seed: scipy.stats.poisson.rvs(rate, 0, (n, len(rate)), random_state=seed).T"
    ),
}


class SciPy(Backend):
    modules = ("scipy.special",)
    bindings, samplers = BINDINGS, SAMPLERS

    def script(self, device: str, dtype: str) -> Script:
        return Script("import scipy.special", "got = f(*args)")
