"""PyTorch's functions and samplers."""

from dataclasses import replace
from functools import partial
from typing import Any

from conformance.backends.adapters.documented_limits import TORCH
from conformance.backends.adapters.tables import with_limits
from conformance.backends.adapters.torch_arrays import ARRAY_BINDINGS
from conformance.backends.drawing import Sampler, Samplers
from conformance.backends.protocol import WIDE, Binding, Bindings

_PLAIN = """abs ceil floor trunc sign fmod maximum minimum divide reciprocal sqrt rsqrt hypot
exp exp2 expm1 log log2 log10 log1p logaddexp sin cos tan sinc arcsin arccos arctan arctan2
sinh cosh tanh arcsinh arccosh arctanh"""
_SPECIAL = "gammainc gammaincc digamma gammaln erf erfc erfinv expit logit ndtr i0 i0e i1 i1e entr xlogy xlog1py"
_FUNCTIONAL = "gelu silu elu selu mish softsign softplus"


def softmax(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.softmax(x, dim=axis)


def log_softmax(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.log_softmax(x, dim=axis)


def logsumexp(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.logsumexp(x, dim=axis)


def gelu_tanh(x: Any) -> Any:
    import torch

    return torch.nn.functional.gelu(x, approximate="tanh")


def categorical(weights: Any, n: int) -> Any:
    import torch

    return torch.multinomial(weights, n, replacement=True)


def random_uniform(low: Any, high: Any, n: int) -> Any:
    import torch

    return low[:, None] + (high - low)[:, None] * torch.rand(len(low), n, dtype=low.dtype, device=low.device)


def random_normal(mean: Any, std: Any, n: int) -> Any:
    import torch

    return torch.normal(mean[:, None].repeat(1, n), std[:, None].repeat(1, n))


def random_gamma(a: Any, n: int) -> Any:
    import torch

    return torch.distributions.Gamma(a, 1.0).sample((n,)).T


def random_exponential(rate: Any, n: int) -> Any:
    import torch

    return torch.distributions.Exponential(rate).sample((n,)).T


def random_poisson(rate: Any, n: int) -> Any:
    import torch

    return torch.poisson(rate[:, None].repeat(1, n))


_BINDINGS: Bindings = {
    **{op: f"torch.{op}" for op in _PLAIN.split()},
    **{op: f"torch.special.{op}" for op in _SPECIAL.split()},
    **{op: Binding(f"torch.special.{op}", WIDE) for op in ("zeta", "log_ndtr", "ndtri", "erfcx")},
    **{op: Binding(f"torch.special.bessel_{op}", WIDE) for op in ("j0", "j1", "y0", "y1")},
    **{op: Binding(f"torch.special.modified_bessel_{op}", WIDE) for op in ("k0", "k1")},
    **{f"{op}e": Binding(f"torch.special.scaled_modified_bessel_{op}", WIDE) for op in ("k0", "k1")},
    **{op: f"torch.nn.functional.{op}" for op in _FUNCTIONAL.split()},
    "softmax": softmax,
    "log_softmax": log_softmax,
    "logsumexp": logsumexp,
    "mod": "torch.remainder",
    "rint": "torch.round",
    "power": "torch.pow",
    "polygamma": Binding("torch.special.polygamma", orders="scalar"),
    "gelu_tanh": gelu_tanh,
    "log_expit": "torch.nn.functional.logsigmoid",
    **ARRAY_BINDINGS,
}
BINDINGS = with_limits(_BINDINGS, TORCH)

_torch = partial(Sampler, set_seed="torch.manual_seed")
SAMPLERS: Samplers = {
    "categorical": _torch(categorical, takes_weights=True),
    "random_uniform": _torch(random_uniform, excludes_one=True),
    "random_normal": _torch(random_normal),
    "random_gamma": _torch(random_gamma, dtypes=WIDE),
    "random_exponential": _torch(random_exponential),
    "random_poisson": _torch(random_poisson),
}
# Inductor has a generator of its own for these two.
COMPILED_SAMPLERS: Samplers = {
    op: replace(SAMPLERS[op], dtypes=("float32",), cases=("everyday",)) for op in ("random_uniform", "random_normal")
}
