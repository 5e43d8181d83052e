"""TensorFlow, eager and under XLA."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from conformance.backends.adapters.calling import unchanged
from conformance.backends.adapters.tensorflow_tables import BINDINGS, EAGER_BINDINGS, EAGER_SAMPLERS, XLA_SAMPLERS
from conformance.backends.isa import CHOICES, llvms_isa
from conformance.backends.protocol import Backend, Convention, DeviceAbsent, FellBack, Function, Script
from conformance.backends.quoting import ARGS, F, inlined, script_of

_XLA_TESTS = "TensorFlow, compiler/tests/special_math_test.py"
_CACHE_FLAG = "--tf_xla_persistent_cache_directory"
_DEVICE_TYPES = {"cpu": "CPU", "cuda": "GPU", "tpu": "TPU"}


def under_xla(f: Function) -> Function:
    import tensorflow as tf

    return tf.function(f, jit_compile=True, autograph=False)


def run(f: Function, args: Sequence[Any], device: str) -> Any:
    import tensorflow as tf

    with tf.device(device):
        got = f(*map(tf.constant, args))
    return got  # noqa: RET504  (a function that is inlined returns in its last statement)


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
    bindings, samplers = EAGER_BINDINGS, EAGER_SAMPLERS
    conventions = {"expi-of-a-negative": Convention(np.nan, "tf.math.special.expint is defined for positive x")}
    instruction_sets: Sequence[str] = ("avx512", "avx2")  # its own kernels are built for AVX
    user_flags = ("XLA_FLAGS", "TF_XLA_FLAGS", "TF_ENABLE_ONEDNN_OPTS", "ONEDNN_MAX_CPU_ISA")
    keeps_strides = promotes = False
    pullback, pushforward = staticmethod(pullback), staticmethod(pushforward)
    missing_gradients = {"fmod": "0 1", "zeta": "0", "betainc": "0 1"}
    transform = staticmethod(unchanged)

    def flushes_subnormals(self, device: str, dtype: str) -> str | None:
        if dtype == "float16" or (device == "cuda" and dtype == "float64"):
            return None
        return "TensorFlow runs its kernels under ScopedFlushDenormal (tsl/platform/denormal.h)"

    def caches(self, folder: Path) -> dict[str, str]:
        return {"TF_CPP_MIN_LOG_LEVEL": "2", "TF_FORCE_GPU_ALLOW_GROWTH": "true"}

    def script(self, device: str, dtype: str) -> Script:
        result = inlined(run, inlined(self.transform, F), ARGS, f"{_DEVICE_TYPES[device]}:0")
        return script_of(result, modules=set(self.modules) - {"tensorflow"})  # which `run` imports as tf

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

    def isa_in_use(self) -> str | None:
        """Only oneDNN, which is on by default with AVX-512, chooses code by the CPU."""
        from tensorflow.python.util._pywrap_util_port import IsMklEnabled

        return "avx512" if IsMklEnabled() else None

    def compile(self, function: Function) -> Function:
        import tensorflow as tf

        def to_numpy(result: Any) -> Any:
            if not result.device.endswith(self._device):
                raise FellBack(f"the result is on {result.device}, not on {self._device}")
            return result.numpy()

        staged = self.stage(function)
        return lambda *arrays: tf.nest.map_structure(to_numpy, run(staged, arrays, self._device))

    def stage(self, function: Function) -> Function:
        return self.transform(function)


class TensorFlowXla(TensorFlow):
    parent = "tf"
    devices = ("cpu", "cuda", "tpu")
    bindings, samplers = BINDINGS, XLA_SAMPLERS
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
    instruction_sets = CHOICES
    compiles = True
    peers = ("tf",)
    fused = "lambda f, a, b: tf.math.reduce_sum(f(a, tf.transpose(b)), 0)"
    first_call_seconds = 120.0
    transform = staticmethod(under_xla)

    def caches(self, folder: Path) -> dict[str, str]:
        return super().caches(folder) | {"TF_XLA_FLAGS": f"{_CACHE_FLAG}='{folder / 'tf-xla'}'"}

    def start(self, device: str) -> str:
        name = super().start(device)
        x = np.array([1e-3], np.float32)
        if self.compile(lambda x: (x + 1) - 1)(x) != x:  # only XLA simplifies that
            raise FellBack("tf.function(jit_compile=True) did not run under XLA")
        return name

    def isa_in_use(self) -> str | None:
        """Compiled code can be seen in the cache alone, where `start` has left some."""
        folder = re.search(f"{_CACHE_FLAG}='(.*)'", os.environ.get("TF_XLA_FLAGS", ""))
        entries = Path(folder[1]).glob("*.pb") if folder else ()
        return next(filter(None, (llvms_isa(entry.read_bytes()) for entry in entries)), None)

    def stage(self, function: Function) -> Function:
        import tensorflow as tf

        def traced(*tensors: Any) -> Any:
            if tf.executing_eagerly():
                raise FellBack("TensorFlow ran the function eagerly, not under XLA")
            return function(*tensors)

        return super().stage(traced)
