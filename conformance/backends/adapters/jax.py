"""JAX, compiled with jit and op by op."""

import os
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from conformance.backends.contracts import Contract, Contracts
from conformance.backends.drawing import INTEGERS, Sampler, Samplers
from conformance.backends.protocol import (
    WIDE,
    Backend,
    Binding,
    Bindings,
    DeviceAbsent,
    FellBack,
    Function,
    Script,
)

_NUMPY = """abs ceil floor trunc rint sign mod fmod maximum minimum divide reciprocal sqrt cbrt hypot power
exp exp2 expm1 log log2 log10 log1p logaddexp sin cos tan sinc arcsin arccos arctan arctan2
sinh cosh tanh arcsinh arccosh arctanh"""
_SPECIAL = """zeta beta betaln gamma digamma gammasgn gammaln factorial poch
erf erfc erfcx erfinv dawsn fresnel expit logit i0 i0e i1 i1e entr xlogy xlog1py kl_div rel_entr"""
_SPECIAL_LOOPS = "gammainc gammaincc betainc expi exp1"
_SPECIAL_WIDE = "ndtr log_ndtr ndtri spence"

BINDINGS: Bindings = {
    **{op: f"jax.numpy.{op}" for op in _NUMPY.split()},
    **{op: f"jax.scipy.special.{op}" for op in _SPECIAL.split()},
    **{op: Binding(f"jax.scipy.special.{op}", WIDE) for op in _SPECIAL_WIDE.split()},
    **{op: f"jax.nn.{op}" for op in ("silu", "softplus", "elu", "selu", "mish", "softmax", "log_softmax")},
    **{op: Binding(f"jax.scipy.special.{op}", loops=True) for op in _SPECIAL_LOOPS.split()},
    # Its docstring allows positive arguments only.
    "hyp1f1": Binding("jax.scipy.special.hyp1f1", loops=True, refuses="lambda a, b, x: (a < 0) | (b < 0) | (x < 0)"),
    "polygamma": Binding("jax.scipy.special.polygamma", orders="integers"),
    "expn": Binding("jax.scipy.special.expn", orders="integers", loops=True),
    # It takes no array, so it computes in JAX's default float, which is float64 here.
    "bernoulli": Binding("lambda n: jax.scipy.special.bernoulli(n)[None]", ("float64",), orders="scalar"),
    "rsqrt": "jax.lax.rsqrt",
    "random_gamma_grad": Binding("jax.lax.random_gamma_grad", broadcasts=False, promotes=False, loops=True),
    "gelu": "lambda x: jax.nn.gelu(x, approximate=False)",
    "gelu_tanh": "lambda x: jax.nn.gelu(x, approximate=True)",
    "log_expit": "jax.nn.log_sigmoid",
    "softsign": "jax.nn.soft_sign",
    "logsumexp": "lambda x, axis=-1: jax.nn.logsumexp(x, axis=axis)",
}

_jax = partial(Sampler, tensor_seed=True)
_KEY = "jax.random.key(seed[0])"
SAMPLERS: Samplers = {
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
CALLS: Contracts = {
    "beta": (
        Contract("jax.scipy.special.beta(1, 1)"),
        Contract("jax.scipy.special.beta(1, b=1)"),
        Contract("jax.scipy.special.beta(a=1, b=1)"),
        Contract("jax.scipy.special.beta(x=1, y=1)", raises="TypeError"),
    )
}


def pullback(f: Function, x: Any, cotangent: Any) -> Any:
    import jax

    return jax.vjp(f, x)[1](cotangent)[0]


def pushforward(f: Function, x: Any, tangent: Any) -> Any:
    import jax

    return jax.jvp(f, [x], [tangent])[1]


class JaxEager(Backend):
    modules = ("jax", "jax.scipy.special", "jaxlib")
    extra = "jax"
    devices = ("cpu", "cuda", "tpu")
    bindings, samplers, calls = BINDINGS, SAMPLERS, CALLS
    compiles = True  # op by op, each primitive is still compiled for each shape
    first_call_seconds = 120.0
    keeps_strides = False
    pullback, pushforward = staticmethod(pullback), staticmethod(pushforward)
    missing_gradients = {"betainc": "0 1"}
    call_source = "f"

    def flushes_subnormals(self, device: str, dtype: str) -> str | None:
        if device == "cuda" or (device == "cpu" and dtype == "float16"):
            return None
        return "JAX, The Sharp Bits, 'Miscellaneous divergences from NumPy': subnormals are flushed on some backends"

    def flags(self, device: str) -> dict[str, str]:
        return {
            "JAX_PLATFORMS": device,
            "JAX_ENABLE_X64": "1",
            "XLA_FLAGS": f"{os.environ.get('XLA_FLAGS', '')} --xla_cpu_enable_fast_math=false".strip(),
        }

    def caches(self, folder: Path) -> dict[str, str]:
        return {
            "JAX_COMPILATION_CACHE_DIR": str(folder / "jax"),
            "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0",
            "JAX_PERSISTENT_CACHE_MIN_ENTRY_SIZE_BYTES": "-1",
            "XLA_PYTHON_CLIENT_PREALLOCATE": "false",  # workers share a GPU
        }

    def script(self, device: str, dtype: str) -> Script:
        return Script(
            "import jax\nimport jax.scipy.special", f"got = {self.call_source}(*map(jax.numpy.asarray, args))"
        )

    def start(self, device: str) -> str:
        import jax

        try:
            self._device = jax.devices(device)[0]
        except (RuntimeError, AssertionError) as error:
            raise DeviceAbsent(str(error) or "JAX has no plug-in for it") from error
        return str(self._device.device_kind)

    def compile(self, function: Function) -> Function:
        import jax

        staged = self.stage(function)

        def to_numpy(result: Any) -> Any:
            if result.devices() != {self._device}:
                raise FellBack(f"the result is on {result.devices()}, not on {self._device}")
            return np.asarray(result)

        def call(*arrays: Any) -> Any:
            with jax.enable_x64(True):
                return jax.tree.map(to_numpy, staged(*jax.device_put(arrays, self._device)))

        return call

    def stage(self, function: Function) -> Function:
        return function


class Jax(JaxEager):
    peers = ("jax-eager",)
    call_source = "jax.jit(f)"

    def stage(self, function: Function) -> Function:
        import jax

        def traced(*tensors: Any) -> Any:
            if jax.config.jax_disable_jit or not all(isinstance(tensor, jax.core.Tracer) for tensor in tensors):
                raise FellBack("jit is disabled, so JAX ran op by op")
            return function(*tensors)

        return jax.jit(traced)
