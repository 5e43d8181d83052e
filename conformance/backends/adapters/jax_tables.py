"""JAX's functions, samplers and call contracts."""

import math
from functools import partial
from typing import Any

from conformance.backends.adapters.documented_limits import JAX
from conformance.backends.adapters.jax_arrays import ARRAY_BINDINGS
from conformance.backends.adapters.tables import with_limits
from conformance.backends.contracts import Contract, Contracts
from conformance.backends.drawing import Sampler, Samplers
from conformance.backends.protocol import WIDE, Binding, Bindings, Convention

_NUMPY = """abs ceil floor trunc rint sign mod fmod maximum minimum divide reciprocal sqrt cbrt hypot power
exp exp2 expm1 log log2 log10 log1p logaddexp sin cos tan sinc arcsin arccos arctan arctan2
sinh cosh tanh arcsinh arccosh arctanh"""
_SPECIAL = """zeta beta betaln gamma digamma gammasgn gammaln factorial poch
erf erfc erfcx erfinv dawsn fresnel expit logit i0 i0e i1 i1e entr xlogy xlog1py kl_div rel_entr"""
_SPECIAL_LOOPS = "gammainc gammaincc betainc expi exp1"
_SPECIAL_WIDE = "ndtr log_ndtr ndtri spence"


def has_negative_argument(a: Any, b: Any, x: Any) -> Any:
    return (a < 0) | (b < 0) | (x < 0)


def bernoulli(n: int) -> Any:
    import jax

    return jax.scipy.special.bernoulli(n)[None]


def gelu(x: Any) -> Any:
    import jax

    return jax.nn.gelu(x, approximate=False)


def gelu_tanh(x: Any) -> Any:
    import jax

    return jax.nn.gelu(x, approximate=True)


def logsumexp(x: Any, axis: int = -1) -> Any:
    import jax

    return jax.nn.logsumexp(x, axis=axis)


def categorical(logits: Any, n: int, seed: Any) -> Any:
    import jax

    return jax.random.categorical(jax.random.key(seed[0]), logits, shape=(n, len(logits))).T


def random_uniform(low: Any, high: Any, n: int, seed: Any) -> Any:
    import jax

    return jax.random.uniform(jax.random.key(seed[0]), (len(low), n), low.dtype, low[:, None], high[:, None])


def random_normal(mean: Any, std: Any, n: int, seed: Any) -> Any:
    import jax

    return mean[:, None] + std[:, None] * jax.random.normal(jax.random.key(seed[0]), (len(mean), n), mean.dtype)


def random_gamma(a: Any, n: int, seed: Any) -> Any:
    import jax

    return jax.random.gamma(jax.random.key(seed[0]), a[:, None], (len(a), n), a.dtype)


def random_exponential(rate: Any, n: int, seed: Any) -> Any:
    import jax

    return jax.random.exponential(jax.random.key(seed[0]), (len(rate), n), rate.dtype) / rate[:, None]


def random_poisson(rate: Any, n: int, seed: Any, dtype: Any = int) -> Any:
    import jax

    return jax.random.poisson(jax.random.key(seed[0]), rate[:, None], (len(rate), n), dtype)


_BINDINGS: Bindings = {
    **{op: f"jax.numpy.{op}" for op in _NUMPY.split()},
    **{op: f"jax.scipy.special.{op}" for op in _SPECIAL.split()},
    **{op: Binding(f"jax.scipy.special.{op}", WIDE) for op in _SPECIAL_WIDE.split()},
    **{op: f"jax.nn.{op}" for op in ("silu", "softplus", "elu", "selu", "mish", "softmax", "log_softmax")},
    **{op: Binding(f"jax.scipy.special.{op}", loops=True) for op in _SPECIAL_LOOPS.split()},
    # Its docstring allows positive arguments only.
    "hyp1f1": Binding("jax.scipy.special.hyp1f1", loops=True, refuses=has_negative_argument),
    "polygamma": Binding("jax.scipy.special.polygamma", orders="integers"),
    "expn": Binding("jax.scipy.special.expn", orders="integers", loops=True),
    # It takes no array, so it computes in JAX's default float, which is float64 here.
    "bernoulli": Binding(bernoulli, ("float64",), orders="scalar"),
    "rsqrt": "jax.lax.rsqrt",
    "random_gamma_grad": Binding("jax.lax.random_gamma_grad", broadcasts=False, promotes=False, loops=True),
    "gelu": gelu,
    "gelu_tanh": gelu_tanh,
    "log_expit": "jax.nn.log_sigmoid",
    "softsign": "jax.nn.soft_sign",
    "logsumexp": logsumexp,
    **ARRAY_BINDINGS,
}
BINDINGS = with_limits(_BINDINGS, JAX)
CONVENTIONS = {
    "factorial-of-a-negative": Convention(0.0, "jax.scipy.special.factorial implements SciPy's, which documents 0"),
    **{
        f"{op}-with-inf": Convention(math.nan, f"the documentation of jax.nn.{op}") for op in ("softmax", "log_softmax")
    },
}

_jax = partial(Sampler, tensor_seed=True)
SAMPLERS: Samplers = {
    "categorical": _jax(categorical),
    "random_uniform": _jax(random_uniform, excludes_one=True),
    "random_normal": _jax(random_normal),
    "random_gamma": _jax(random_gamma),
    "random_exponential": _jax(random_exponential),
    "random_poisson": _jax(random_poisson, outputs=("int32",)),  # by default, JAX has no int64
}
CALLS: Contracts = {
    "beta": (
        Contract("jax.scipy.special.beta(1, 1)"),
        Contract("jax.scipy.special.beta(1, b=1)"),
        Contract("jax.scipy.special.beta(a=1, b=1)"),
        Contract("jax.scipy.special.beta(x=1, y=1)", raises="TypeError"),
    )
}
