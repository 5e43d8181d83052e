"""Each framework's samplers, as source text that runs in its worker and is copied into reproducers."""

from dataclasses import replace
from functools import partial

from conformance.backends.drawing import INTEGERS, Sampler, Samplers
from conformance.backends.protocol import IEEE, WIDE

_jax = partial(Sampler, tensor_seed=True)
_KEY = "jax.random.key(seed[0])"
JAX: Samplers = {
    "categorical": _jax(f"lambda logits, n, seed: jax.random.categorical({_KEY}, logits, shape=(n, len(logits))).T"),
    "random_uniform": _jax(
        f"lambda low, high, n, seed: jax.random.uniform({_KEY}, (len(low), n), low.dtype, low[:, None], high[:, None])",
        excludes_one=True,
    ),
    "random_normal": _jax(
        "lambda mean, std, n, seed: "
        f"mean[:, None] + std[:, None] * jax.random.normal({_KEY}, (len(mean), n), mean.dtype)"
    ),
    "random_gamma": _jax(f"lambda a, n, seed: jax.random.gamma({_KEY}, a[:, None], (len(a), n), a.dtype)"),
    "random_exponential": _jax(
        f"lambda rate, n, seed: jax.random.exponential({_KEY}, (len(rate), n), rate.dtype) / rate[:, None]"
    ),
    "random_poisson": _jax(
        f"lambda rate, n, seed, dtype=int: jax.random.poisson({_KEY}, rate[:, None], (len(rate), n), dtype)",
        outputs=INTEGERS,
    ),
}

# XLA ignores tf.random.set_seed, so the seeded cases use the stateless functions.
_tf = partial(Sampler, tensor_seed=True)
_PAIR = "[seed[0], 0]"
_COMPILABLE: Samplers = {
    "categorical": _tf(
        f"lambda logits, n, seed, dtype='int64': tf.random.stateless_categorical(logits, n, {_PAIR}, dtype)",
        outputs=INTEGERS,
        unseeded="lambda logits, n, dtype='int64': tf.random.categorical(logits, n, dtype)",
    ),
    "random_uniform": _tf(
        "lambda low, high, n, seed: "
        f"tf.random.stateless_uniform((*low.shape, n), {_PAIR}, low[:, None], high[:, None], low.dtype)",
        excludes_one=True,
    ),
    "random_normal": _tf(
        "lambda mean, std, n, seed: "
        f"tf.random.stateless_normal((*mean.shape, n), {_PAIR}, mean[:, None], std[:, None], mean.dtype)"
    ),
}
TENSORFLOW_XLA: Samplers = {
    **_COMPILABLE,
    "categorical": replace(_COMPILABLE["categorical"], dtypes=("bfloat16", *WIDE)),
}
TENSORFLOW: Samplers = {
    **_COMPILABLE,
    "random_gamma": _tf(
        f"lambda a, n, seed: tf.transpose(tf.random.stateless_gamma((n, len(a)), {_PAIR}, a, dtype=a.dtype))",
        dtypes=IEEE,
    ),
    "random_poisson": _tf(
        "lambda rate, n, seed, dtype='int64': "
        f"tf.transpose(tf.random.stateless_poisson((n, len(rate)), {_PAIR}, rate, dtype))",
        dtypes=IEEE,
        outputs=INTEGERS,
    ),
}

_torch = partial(Sampler, set_seed="torch.manual_seed")
TORCH: Samplers = {
    "categorical": _torch("lambda weights, n: torch.multinomial(weights, n, replacement=True)", takes_weights=True),
    "random_uniform": _torch(
        "lambda low, high, n: "
        "low[:, None] + (high - low)[:, None] * torch.rand(len(low), n, dtype=low.dtype, device=low.device)",
        excludes_one=True,
    ),
    "random_normal": _torch("lambda mean, std, n: torch.normal(mean[:, None].repeat(1, n), std[:, None].repeat(1, n))"),
    "random_gamma": _torch("lambda a, n: torch.distributions.Gamma(a, 1.0).sample((n,)).T", dtypes=WIDE),
    "random_exponential": _torch("lambda rate, n: torch.distributions.Exponential(rate).sample((n,)).T"),
    "random_poisson": _torch("lambda rate, n: torch.poisson(rate[:, None].repeat(1, n))"),
}
# Inductor has a generator of its own for these two.
TORCH_COMPILE: Samplers = {
    op: replace(TORCH[op], dtypes=("float32",), cases=("everyday",)) for op in ("random_uniform", "random_normal")
}

_paddle = partial(Sampler, dtypes=WIDE, set_seed="paddle.seed")
PADDLE: Samplers = {
    "categorical": _paddle("lambda weights, n: paddle.multinomial(weights, n, replacement=True)", takes_weights=True),
    "random_uniform": _paddle(
        "lambda low, high, n: low[:, None] + (high - low)[:, None] * paddle.rand([low.shape[0], n], low.dtype)",
        excludes_one=True,
    ),
    "random_normal": _paddle(
        "lambda mean, std, n: mean[:, None] + std[:, None] * paddle.randn([mean.shape[0], n], mean.dtype)"
    ),
    "random_gamma": _paddle("lambda a, n: paddle.standard_gamma(a[:, None].tile([1, n]))"),
    "random_exponential": _paddle("lambda rate, n: rate[:, None].tile([1, n]).exponential_() / rate[:, None]"),
    "random_poisson": _paddle("lambda rate, n: paddle.poisson(rate[:, None].tile([1, n]))"),
}

_scipy = partial(Sampler, dtypes=("float64",))
SCIPY: Samplers = {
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
