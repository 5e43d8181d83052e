"""Paddle's functions, samplers and call contracts."""

from functools import partial
from typing import Any

from conformance.backends.adapters.documented_limits import PADDLE
from conformance.backends.adapters.paddle_arrays import ARRAY_FUNCTIONS
from conformance.backends.contracts import Contract, Contracts
from conformance.backends.drawing import Sampler, Samplers
from conformance.backends.protocol import ALL, IEEE, WIDE, Binding, Bindings, Function

_PLAIN = """abs ceil floor trunc sign mod maximum minimum divide reciprocal sqrt rsqrt hypot
exp expm1 log log2 log10 log1p logaddexp sin cos tan sinc sinh cosh tanh
digamma gammaln gammainc gammaincc erf erfinv logit i0 i0e i1 i1e"""
_FUNCTIONAL = "gelu silu elu selu mish softsign softplus softmax log_softmax"


def polygamma(n: int, x: Any) -> Any:
    import paddle

    return paddle.polygamma(x, n)


def gelu_tanh(x: Any) -> Any:
    import paddle

    return paddle.nn.functional.gelu(x, approximate=True)


def logsumexp(x: Any, axis: int = -1) -> Any:
    import paddle

    return paddle.logsumexp(x, axis=axis)


def categorical(weights: Any, n: int) -> Any:
    import paddle

    return paddle.multinomial(weights, n, replacement=True)


def random_uniform(low: Any, high: Any, n: int) -> Any:
    import paddle

    return low[:, None] + (high - low)[:, None] * paddle.rand([low.shape[0], n], low.dtype)


def random_normal(mean: Any, std: Any, n: int) -> Any:
    import paddle

    return mean[:, None] + std[:, None] * paddle.randn([mean.shape[0], n], mean.dtype)


def random_gamma(a: Any, n: int) -> Any:
    import paddle

    return paddle.standard_gamma(a[:, None].tile([1, n]))


def random_exponential(rate: Any, n: int) -> Any:
    return rate[:, None].tile([1, n]).exponential_() / rate[:, None]


def random_poisson(rate: Any, n: int) -> Any:
    import paddle

    return paddle.poisson(rate[:, None].tile([1, n]))


_FUNCTIONS: dict[str, str | Function] = {
    **{op: f"paddle.{op}" for op in _PLAIN.split()},
    **{f"arc{op}": f"paddle.a{op}" for op in ("sin", "cos", "tan", "tan2", "sinh", "cosh", "tanh")},
    **{op: f"paddle.nn.functional.{op}" for op in _FUNCTIONAL.split()},
    "rint": "paddle.round",
    "power": "paddle.pow",
    "polygamma": polygamma,
    "expit": "paddle.nn.functional.sigmoid",
    "log_expit": "paddle.nn.functional.log_sigmoid",
    "gelu_tanh": gelu_tanh,
    "logsumexp": logsumexp,
    **ARRAY_FUNCTIONS,
}
_DTYPES = {
    **dict.fromkeys(("ceil", "floor", "log", "log2", "log10", "log1p"), ALL),
    **dict.fromkeys(("exp", "expm1", "erf", "arctan2"), IEEE),
    **dict.fromkeys(("maximum", "minimum", "power"), ("bfloat16", *WIDE)),
}
"""The ops with 16-bit CPU kernels. Static mode sends a few more to oneDNN, but only some CPUs can run those."""

_SAME_SHAPES = ("gammainc", "gammaincc")
"""On unequal shapes they read past the end of the shorter tensor."""

BINDINGS: Bindings = {
    op: Binding(
        function,
        _DTYPES.get(op, WIDE),
        orders="scalar" if op == "polygamma" else "floats",
        broadcasts=op not in _SAME_SHAPES,
        promotes=op not in _SAME_SHAPES,
        documented=PADDLE.get(op, ()),
    )
    for op, function in _FUNCTIONS.items()
}

_paddle = partial(Sampler, dtypes=WIDE, set_seed="paddle.seed")
SAMPLERS: Samplers = {
    "categorical": _paddle(categorical, takes_weights=True),
    "random_uniform": _paddle(random_uniform, excludes_one=True),
    "random_normal": _paddle(random_normal),
    "random_gamma": _paddle(random_gamma),
    "random_exponential": _paddle(random_exponential),
    "random_poisson": _paddle(random_poisson),
}
CALLS: Contracts = {
    "polygamma": (
        Contract("paddle.polygamma(x=x, n=1)"),
        Contract("paddle.polygamma(None, 1)", raises="ValueError"),
        Contract("paddle.polygamma(x, 1.0)", raises="TypeError"),
        Contract("paddle.polygamma(x, -1)", raises="ValueError"),
    )
}
