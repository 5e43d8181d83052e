"""JAX, compiled with jit and op by op."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from conformance.backends.adapters.calling import FUSED, unchanged
from conformance.backends.adapters.jax_tables import BINDINGS, CALLS, CONVENTIONS, SAMPLERS
from conformance.backends.isa import llvms_isa
from conformance.backends.protocol import Backend, DeviceAbsent, FellBack, Function, Script
from conformance.backends.quoting import ARGS, F, inlined, script_of


def first_device(kind: str) -> Any:
    import jax

    return jax.devices(kind)[0]


def jitted(f: Function) -> Function:
    import jax

    return jax.jit(f)


def run(f: Function, args: Sequence[Any], device: Any) -> Any:
    import jax

    with jax.enable_x64(jax.config.jax_enable_x64 or not args or any(a.dtype == "float64" for a in args)):
        got = f(*jax.device_put(args, device))
    return got  # noqa: RET504  (a function that is inlined returns in its last statement)


def pullback(f: Function, x: Any, cotangent: Any) -> Any:
    import jax

    y, backward = jax.vjp(f, x)
    return backward(cotangent.astype(y.dtype))[0]


def pushforward(f: Function, x: Any, tangent: Any) -> Any:
    import jax

    return jax.jvp(f, [x], [tangent])[1]


class JaxEager(Backend):
    parent: str | None = "jax"
    modules = ("jax", "jax.scipy.special", "jaxlib")
    extra = "jax"
    devices = ("cpu", "cuda", "tpu")
    bindings, samplers, calls = BINDINGS, SAMPLERS, CALLS
    conventions = CONVENTIONS
    compiles = True  # op by op, each primitive is still compiled for each shape
    first_call_seconds = 120.0
    user_flags = ("XLA_FLAGS", "JAX_ENABLE_X64")
    keeps_strides = False
    pullback, pushforward = staticmethod(pullback), staticmethod(pushforward)
    missing_gradients = {"betainc": "0 1"}
    transform = staticmethod(unchanged)

    def flushes_subnormals(self, device: str, dtype: str) -> str | None:
        if device == "cuda" or (device == "cpu" and dtype == "float16"):
            return None
        return "JAX, The Sharp Bits, 'Miscellaneous divergences from NumPy': subnormals are flushed on some backends"

    def flags(self, device: str) -> dict[str, str]:
        return {"JAX_PLATFORMS": device}

    def caches(self, folder: Path) -> dict[str, str]:
        return {
            "JAX_COMPILATION_CACHE_DIR": str(folder / "jax"),
            "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0",
            "JAX_PERSISTENT_CACHE_MIN_ENTRY_SIZE_BYTES": "-1",
            "XLA_PYTHON_CLIENT_PREALLOCATE": "false",  # workers share a GPU
        }

    def script(self, device: str, dtype: str) -> Script:
        result = inlined(run, inlined(self.transform, F), ARGS, inlined(first_device, device))
        return script_of(result, modules=set(self.modules) - {"jaxlib"})  # which is there for its version

    def start(self, device: str) -> str:
        try:
            self._device = first_device(device)
        except (RuntimeError, AssertionError) as error:
            raise DeviceAbsent(str(error) or "JAX has no plug-in for it") from error
        return str(self._device.device_kind)

    def isa_in_use(self) -> str | None:
        program = jitted(abs).lower(np.ones(2, np.float32)).compile()  # type: ignore[attr-defined]
        return llvms_isa(program.runtime_executable().serialize())

    def compile(self, function: Function) -> Function:
        import jax

        staged = self.stage(function)

        def to_numpy(result: Any) -> Any:
            if result.devices() != {self._device}:
                raise FellBack(f"the result is on {result.devices()}, not on {self._device}")
            return np.asarray(result)

        return lambda *arrays: jax.tree.map(to_numpy, run(staged, arrays, self._device))

    def stage(self, function: Function) -> Function:
        return self.transform(function)


class Jax(JaxEager):
    parent = None
    peers = ("jax-eager",)
    fused = FUSED
    transform = staticmethod(jitted)

    def stage(self, function: Function) -> Function:
        import jax

        def traced(*tensors: Any) -> Any:
            if jax.config.jax_disable_jit or not all(isinstance(tensor, jax.core.Tracer) for tensor in tensors):
                raise FellBack("jit is disabled, so JAX ran op by op")
            return function(*tensors)

        return super().stage(traced)
