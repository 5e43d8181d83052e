"""TensorFlow's functions and samplers."""

from dataclasses import replace
from functools import partial
from typing import Any

from conformance.backends.adapters.documented_limits import TENSORFLOW
from conformance.backends.adapters.tables import with_limits, without
from conformance.backends.adapters.tensorflow_arrays import ARRAY_BINDINGS
from conformance.backends.drawing import INTEGERS, Sampler, Samplers
from conformance.backends.protocol import IEEE, WIDE, Binding, Bindings

_MATH = """abs ceil floor rint sign maximum minimum divide reciprocal sqrt rsqrt exp expm1 log log1p
sin cos tan sinh cosh tanh erf erfc digamma xlogy xlog1py softplus"""
_NN = "silu elu selu softsign"
_NUMPY = "cbrt exp2 hypot log2 log10 logaddexp sinc"


def betaln(a: Any, b: Any) -> Any:
    import tensorflow as tf

    return tf.math.lbeta(tf.stack(tf.experimental.numpy.broadcast_arrays(a, b), axis=-1))


def gelu_tanh(x: Any) -> Any:
    import tensorflow as tf

    return tf.nn.gelu(x, approximate=True)


def logsumexp(x: Any, axis: int = -1) -> Any:
    import tensorflow as tf

    return tf.math.reduce_logsumexp(x, axis=axis)


def random_gamma_grad(a: Any, x: Any) -> Any:
    import tensorflow as tf

    return tf.raw_ops.RandomGammaGrad(alpha=a, sample=x)


def fresnel(x: Any) -> Any:
    import tensorflow as tf

    return (tf.math.special.fresnel_sin(x), tf.math.special.fresnel_cos(x))


def categorical(logits: Any, n: int, seed: Any, dtype: str = "int64") -> Any:
    import tensorflow as tf

    return tf.random.stateless_categorical(logits, n, [seed[0], 0], dtype)


def unseeded_categorical(logits: Any, n: int, dtype: str = "int64") -> Any:
    import tensorflow as tf

    return tf.random.categorical(logits, n, dtype)


def random_uniform(low: Any, high: Any, n: int, seed: Any) -> Any:
    import tensorflow as tf

    return tf.random.stateless_uniform((*low.shape, n), [seed[0], 0], low[:, None], high[:, None], low.dtype)


def random_normal(mean: Any, std: Any, n: int, seed: Any) -> Any:
    import tensorflow as tf

    return tf.random.stateless_normal((*mean.shape, n), [seed[0], 0], mean[:, None], std[:, None], mean.dtype)


def random_gamma(a: Any, n: int, seed: Any) -> Any:
    import tensorflow as tf

    return tf.transpose(tf.random.stateless_gamma((n, len(a)), [seed[0], 0], a, dtype=a.dtype))


def random_poisson(rate: Any, n: int, seed: Any, dtype: str = "int64") -> Any:
    import tensorflow as tf

    return tf.transpose(tf.random.stateless_poisson((n, len(rate)), [seed[0], 0], rate, dtype))


_BINDINGS: Bindings = {
    **{op: f"tf.math.{op}" for op in _MATH.split()},
    **{f"arc{op}": f"tf.math.a{op}" for op in ("sin", "cos", "tan", "tan2", "sinh", "cosh", "tanh")},
    **{op: Binding(f"tf.math.{op}", WIDE) for op in ("zeta", "polygamma", "erfinv", "erfcinv", "ndtri")},
    "betainc": Binding("tf.math.betainc", WIDE, broadcasts=False),
    **{op: f"tf.math.bessel_{op}" for op in ("i0", "i0e", "i1", "i1e")},
    **{op: f"tf.nn.{op}" for op in (*_NN.split(), "softmax", "log_softmax")},
    # These widen bfloat16 to float64.
    **{op: Binding(f"tf.experimental.numpy.{op}", IEEE) for op in _NUMPY.split()},
    "trunc": Binding("tf.experimental.numpy.fix", IEEE),
    "fmod": "tf.truncatemod",
    "betaln": betaln,
    "fake_quant": Binding("tf.quantization.fake_quant_with_min_max_args", ("float32",)),
    "mod": "tf.math.floormod",
    "power": "tf.math.pow",
    "gammainc": "tf.math.igamma",
    "gammaincc": "tf.math.igammac",
    "gammaln": "tf.math.lgamma",
    "expit": "tf.math.sigmoid",
    "log_expit": "tf.math.log_sigmoid",
    "gelu": "tf.nn.gelu",
    "gelu_tanh": gelu_tanh,
    "logsumexp": logsumexp,
    "random_gamma_grad": Binding(random_gamma_grad, WIDE),
    **ARRAY_BINDINGS,
}
BINDINGS = with_limits(_BINDINGS, TENSORFLOW)
_EAGER_ONLY: Bindings = {
    **{op: Binding(f"tf.math.special.bessel_{op}", IEEE) for op in ("j0", "j1", "y0", "y1", "k0", "k0e", "k1", "k1e")},
    **{op: Binding(f"tf.math.special.{op}", WIDE) for op in ("dawsn", "spence")},
    "expi": Binding("tf.math.special.expint", WIDE),
    "fresnel": Binding(fresnel, WIDE),
}
EAGER_BINDINGS: Bindings = without(
    {**BINDINGS, **_EAGER_ONLY},
    (("float16", "bfloat16"), "rint fmod gammainc gammaincc"),
    (("bfloat16",), "digamma gammaln betaln i0 i0e i1 i1e"),
)

# XLA ignores tf.random.set_seed, so the seeded cases use the stateless functions.
_tf = partial(Sampler, tensor_seed=True)
_COMPILABLE: Samplers = {
    "categorical": _tf(categorical, outputs=INTEGERS, unseeded=unseeded_categorical),
    "random_uniform": _tf(random_uniform, excludes_one=True),
    "random_normal": _tf(random_normal),
}
XLA_SAMPLERS: Samplers = {
    **_COMPILABLE,
    "categorical": replace(_COMPILABLE["categorical"], dtypes=("bfloat16", *WIDE)),
}
EAGER_SAMPLERS: Samplers = {
    **_COMPILABLE,
    "random_gamma": _tf(random_gamma, dtypes=IEEE),
    "random_poisson": _tf(random_poisson, dtypes=IEEE, outputs=INTEGERS),
}
