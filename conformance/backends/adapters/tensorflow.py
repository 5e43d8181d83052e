"""TensorFlow, eager and under XLA."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from conformance.backends.adapters.tables import without
from conformance.backends.drawing import INTEGERS, Sampler, Samplers
from conformance.backends.protocol import (
    IEEE,
    WIDE,
    Backend,
    Binding,
    Bindings,
    Convention,
    DeviceAbsent,
    FellBack,
    Function,
    Script,
)

_MATH = """abs ceil floor rint sign maximum minimum divide reciprocal sqrt rsqrt exp expm1 log log1p
sin cos tan sinh cosh tanh erf erfc digamma xlogy xlog1py softplus"""
_NN = "silu elu selu softsign"
_NUMPY = "cbrt exp2 hypot log2 log10 logaddexp sinc"

BINDINGS: Bindings = {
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
    "betaln": "lambda a, b: tf.math.lbeta(tf.stack(tf.experimental.numpy.broadcast_arrays(a, b), axis=-1))",
    "fake_quant": Binding("tf.quantization.fake_quant_with_min_max_args", ("float32",)),
    "mod": "tf.math.floormod",
    "power": "tf.math.pow",
    "gammainc": "tf.math.igamma",
    "gammaincc": "tf.math.igammac",
    "gammaln": "tf.math.lgamma",
    "expit": "tf.math.sigmoid",
    "log_expit": "tf.math.log_sigmoid",
    "gelu": "tf.nn.gelu",
    "gelu_tanh": "lambda x: tf.nn.gelu(x, approximate=True)",
    "logsumexp": "lambda x, axis=-1: tf.math.reduce_logsumexp(x, axis=axis)",
    "random_gamma_grad": Binding("lambda a, x: tf.raw_ops.RandomGammaGrad(alpha=a, sample=x)", WIDE),
}
_EAGER_ONLY: Bindings = {
    **{op: Binding(f"tf.math.special.bessel_{op}", IEEE) for op in ("j0", "j1", "y0", "y1", "k0", "k0e", "k1", "k1e")},
    **{op: Binding(f"tf.math.special.{op}", WIDE) for op in ("dawsn", "spence")},
    "expi": Binding("tf.math.special.expint", WIDE),
    "fresnel": Binding("lambda x: (tf.math.special.fresnel_sin(x), tf.math.special.fresnel_cos(x))", WIDE),
}
_EAGER = without(
    {**BINDINGS, **_EAGER_ONLY},
    (("float16", "bfloat16"), "rint fmod gammainc gammaincc"),
    (("bfloat16",), "digamma gammaln betaln i0 i0e i1 i1e"),
)
_XLA_TESTS = "TensorFlow, compiler/tests/special_math_test.py"
_DEVICE_TYPES = {"cpu": "CPU", "cuda": "GPU", "tpu": "TPU"}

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
_XLA_SAMPLERS: Samplers = {
    **_COMPILABLE,
    "categorical": replace(_COMPILABLE["categorical"], dtypes=("bfloat16", *WIDE)),
}
_EAGER_SAMPLERS: Samplers = {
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


def pullback(f: Function, x: Any, cotangent: Any) -> Any:
    import tensorflow as tf

    with tf.GradientTape() as tape:
        tape.watch(x)
        y = f(x)
    return tape.gradient(y, x, cotangent, unconnected_gradients="zero")


def pushforward(f: Function, x: Any, tangent: Any) -> Any:
    import tensorflow as tf

    with tf.autodiff.ForwardAccumulator(x, tangent) as accumulator:
        y = f(x)
    return accumulator.jvp(y, unconnected_gradients="zero")


class TensorFlow(Backend):
    modules = ("tensorflow",)
    extra = "tensorflow"
    devices: Sequence[str] = ("cpu", "cuda")
    bindings, samplers = _EAGER, _EAGER_SAMPLERS
    conventions = {"expi-of-a-negative": Convention(np.nan, "tf.math.special.expint is defined for positive x")}
    keeps_strides = promotes = False
    pullback, pushforward = staticmethod(pullback), staticmethod(pushforward)
    missing_gradients = {"fmod": "0 1", "zeta": "0", "betainc": "0 1"}
    call_source = "f"

    def flushes_subnormals(self, device: str, dtype: str) -> str | None:
        if dtype == "float16" or (device == "cuda" and dtype == "float64"):
            return None
        return "TensorFlow runs its kernels under ScopedFlushDenormal (tsl/platform/denormal.h)"

    def caches(self, folder: Path) -> dict[str, str]:
        return {"TF_CPP_MIN_LOG_LEVEL": "2", "TF_FORCE_GPU_ALLOW_GROWTH": "true"}

    def script(self, device: str, dtype: str) -> Script:
        return Script(
            "import tensorflow as tf",
            f"with tf.device('{_DEVICE_TYPES[device]}:0'):\n    got = {self.call_source}(*map(tf.constant, args))",
        )

    def load(self) -> dict[str, Any]:
        namespace = super().load()
        return namespace | {"tf": namespace["tensorflow"]}

    def start(self, device: str) -> str:
        import tensorflow as tf

        kind = _DEVICE_TYPES[device]
        if not (found := tf.config.list_physical_devices(kind)):
            raise DeviceAbsent(f"tf.config.list_physical_devices('{kind}') is empty")
        if kind == "TPU":
            resolver = tf.distribute.cluster_resolver.TPUClusterResolver("local")
            tf.config.experimental_connect_to_cluster(resolver)
            tf.tpu.experimental.initialize_tpu_system(resolver)
        self._device = f"{kind}:0"
        return str(tf.config.experimental.get_device_details(found[0]).get("device_name", device))

    def compile(self, function: Function) -> Function:
        import tensorflow as tf

        def to_numpy(result: Any) -> Any:
            if not result.device.endswith(self._device):
                raise FellBack(f"the result is on {result.device}, not on {self._device}")
            return result.numpy()

        def call(*arrays: Any) -> Any:
            with tf.device(self._device):
                return tf.nest.map_structure(to_numpy, function(*map(tf.constant, arrays)))

        return call


class TensorFlowXla(TensorFlow):
    devices = ("cpu", "cuda", "tpu")
    bindings, samplers = BINDINGS, _XLA_SAMPLERS
    conventions = {
        "zeta-at-odd-poles": Convention(np.nan, _XLA_TESTS),
        "zeta-at-poles-of-fractional-s": Convention(np.nan, _XLA_TESTS),
        "polygamma-of-a-bad-order": Convention(np.nan, _XLA_TESTS),
        # Eager mode is not held to this one answer, because its zero takes the sign of x.
        **{
            f"{op}-of-zero-and-nan": Convention(0.0, f"the documentation of tf.math.{op}")
            for op in ("xlogy", "xlog1py")
        },
    }
    compiles = True
    peers = ("tf",)
    first_call_seconds = 120.0
    call_source = "tf.function(f, jit_compile=True)"

    def flags(self, device: str) -> dict[str, str]:
        exact = "--xla_cpu_enable_fast_math=false --xla_cpu_enable_fast_min_max=false"  # the second keeps NaN
        return {"XLA_FLAGS": f"{os.environ.get('XLA_FLAGS', '')} {exact}".strip()}

    def caches(self, folder: Path) -> dict[str, str]:
        return super().caches(folder) | {"TF_XLA_FLAGS": f"--tf_xla_persistent_cache_directory='{folder / 'tf-xla'}'"}

    def start(self, device: str) -> str:
        name = super().start(device)
        # Only XLA simplifies (x + 1) - 1, and only fast-math simplifies x - x.
        x = np.array([1e-3, np.nan], np.float32)
        simplified, difference = self.compile(lambda x: ((x + 1) - 1, x - x))(x)
        if simplified[0] != x[0]:
            raise FellBack("tf.function(jit_compile=True) did not run under XLA")
        if not np.isnan(difference[1]):
            raise FellBack("XLA's fast-math is on")
        return name

    def compile(self, function: Function) -> Function:
        import tensorflow as tf

        def traced(*tensors: Any) -> Any:
            if tf.executing_eagerly():
                raise FellBack("TensorFlow ran the function eagerly, not under XLA")
            return function(*tensors)

        return super().compile(tf.function(traced, jit_compile=True, autograph=False))
