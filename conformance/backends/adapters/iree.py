"""IREE, on its llvm-cpu and vmvx targets. It is a compiler, so it gets the StableHLO that JAX lowers each op to."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from conformance.backends.adapters.calling import FUSED
from conformance.backends.adapters.jax_tables import BINDINGS, CONVENTIONS
from conformance.backends.adapters.tables import without
from conformance.backends.isa import llvms_isa
from conformance.backends.protocol import (
    ALL,
    Backend,
    Binding,
    Bindings,
    DeviceAbsent,
    FellBack,
    Function,
    Script,
    may_need_no_kernel,
)
from conformance.backends.quoting import ARGS, Code, F, inlined, script_of

_CACHE_VARIABLE = "CONFORMANCE_IREE_CACHE"
_CPUS = {"avx2": "x86-64-v3", "sse4": "x86-64-v2"}
_DRIVERS = {"cpu": "local-sync", "cuda": "cuda"}


def fake_quant(x: Any, **grid: Any) -> Any:
    """JAX has none, but it can take in the StableHLO of TensorFlow's."""
    import tensorflow as tf
    from jax.experimental import jax2tf

    return jax2tf.call_tf(lambda x: tf.quantization.fake_quant_with_min_max_args(x, **grid))(x)


_FRONT_END: Bindings = {
    # bernoulli takes no tensor, so the compiler would fold it and the target would run nothing.
    **without(BINDINGS, (ALL, "bernoulli")),
    **({"fake_quant": Binding(fake_quant, ("float32",))} if find_spec("tensorflow") else {}),
}
_FFTS = "fft ifft rfft"
# What each target fails to compile or link.
_LLVM_CPU = without(
    _FRONT_END, (ALL, "exp1"), (("float64",), f"cbrt expi {_FFTS}"), (("float16", "bfloat16"), "attention")
)
_VMVX_BFLOAT16 = """sinh cosh zeta gammainc gammaincc betainc digamma gammaln erf erfc erfcx erfinv fresnel i0e
random_gamma_grad"""
"""vmvx has no 16-bit arithmetic. These ops compute in float32, and it can convert bfloat16."""
_VMVX = without(
    _FRONT_END,
    (("float16",), " ".join(_FRONT_END)),
    (("bfloat16",), " ".join(_FRONT_END.keys() - _VMVX_BFLOAT16.split())),
    (ALL, "sign cbrt tan arcsinh dawsn i1 i1e exp1"),
    (ALL, _FFTS),
    (("float32",), "spence selu"),
    (("float64",), "expi polygamma expn attention"),
)


def lowered(f: Function, args: Sequence[Any]) -> str:
    import jax

    with jax.enable_x64(any(a.dtype == "float64" for a in args)):
        text = jax.jit(f, keep_unused=True).lower(*args).as_text()
    return text  # noqa: RET504  (a function that is inlined returns in its last statement)


def run(main: Function, args: Sequence[Any]) -> Any:
    import jax

    return jax.tree.map(lambda result: np.array(result.to_host()), main(*args))


def built_once(stablehlo: str, flags: Sequence[str], driver: str) -> Function:
    """For scripts. It starts a compiler process and a device, which a worker cannot afford for each kernel."""
    import iree.compiler
    import iree.runtime

    module = iree.compiler.compile_str(stablehlo, extra_args=flags)
    return iree.runtime.load_vm_flatbuffer(module, driver=driver).main


def _compile(stablehlo: str, flags: Sequence[str]) -> bytes:
    from iree.compiler import api

    with api.Session() as session, api.Output.open_membuffer() as output:
        session.set_flags(*flags)
        invocation = session.invocation()
        invocation.enable_console_diagnostics()
        if not (invocation.parse_source(api.Source.wrap_buffer(session, stablehlo.encode())) and invocation.execute()):
            raise RuntimeError("IREE does not compile this program")
        invocation.output_vm_bytecode(output)
        return bytes(output.map_memory())


@cache
def _compiler_version() -> str:
    return version("iree-base-compiler")


def _module(stablehlo: str, flags: Sequence[str]) -> bytes:
    """The compiled module, from the cache on disk if it is there."""
    if not (folder := os.environ.get(_CACHE_VARIABLE)):
        return _compile(stablehlo, flags)
    path = Path(folder, hashlib.sha256(repr((_compiler_version(), flags, stablehlo)).encode()).hexdigest())
    try:
        return path.read_bytes()
    except OSError:
        module = _compile(stablehlo, flags)
    with suppress(OSError):  # a cache that cannot be written only costs time
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(module)
        draft.replace(path)
    return module


class Iree(Backend):
    parent = "jax"
    modules = ("iree.runtime", "iree.compiler.api", "jax", "jax.scipy.special")
    extra = "iree"
    devices: Sequence[str] = ("cpu", "cuda")
    bindings: Bindings = _LLVM_CPU
    conventions = CONVENTIONS
    compiles = compiles_slowly = True
    fused = FUSED
    keeps_strides = False
    peers: Sequence[str] = ("iree-vmvx",)
    first_call_seconds = 120.0
    target = "llvm-cpu"
    executable_mark = b"-elf-"
    """Part of the name of the target's executable format, which the module holds."""

    def front_end(self, op: str) -> str:
        return "tf-xla" if op == "fake_quant" else "jax"

    def flushes_subnormals(self, device: str, dtype: str) -> str | None:
        if device == "cuda" or dtype == "float16":
            return None
        return "IREE's runtime runs CPU kernels under IREE_FPU_STATE_FLAG_FLUSH_DENORMALS_TO_ZERO"

    def flags(self, device: str) -> dict[str, str]:
        return {"JAX_PLATFORMS": "cpu"}

    def caches(self, folder: Path) -> dict[str, str]:
        return {_CACHE_VARIABLE: str(folder / "iree")}

    def compiler_flags(self, device: str, is_double: bool) -> list[str]:
        flags = ["--iree-input-type=stablehlo", "--iree-input-demote-f64-to-f32=false"]
        if device == "cuda":
            return [*flags, "--iree-hal-target-device=cuda"]
        flags += ["--iree-hal-target-device=local", f"--iree-hal-local-target-device-backends={self.target}"]
        if self.target == "llvm-cpu":
            # IREE's embedded libm lacks most float64 functions, so float64 links against the system's.
            flags.append(f"--iree-llvmcpu-link-embedded={str(not is_double).lower()}")
            flags.append(f"--iree-llvmcpu-target-cpu={_CPUS.get(self.isa or '', 'host')}")
        return flags

    def script(self, device: str, dtype: str) -> Script:
        flags = Code(repr(self.compiler_flags(device, dtype == "float64"))).named("flags")
        main = inlined(built_once, inlined(lowered, F, ARGS).named("stablehlo"), flags, _DRIVERS[device]).named("main")
        return script_of(inlined(run, main, ARGS), modules=set(self.modules) - {"iree.compiler.api"})

    def versions(self) -> dict[str, str]:
        own = {name: version(name) for name in ("iree-base-compiler", "iree-base-runtime", "numpy")}
        front_ends = {"jax (front end)": version("jax")}
        for name in ("tensorflow", "tensorflow-cpu"):
            with suppress(PackageNotFoundError):
                front_ends[f"{name} (front end of fake_quant)"] = version(name)
        return own | front_ends

    def start(self, device: str) -> str:
        import iree.runtime

        try:
            found = iree.runtime.get_driver(_DRIVERS[device]).query_available_devices()
        except (RuntimeError, ValueError) as error:
            raise DeviceAbsent(str(error)) from error
        if not found:
            raise DeviceAbsent(f"IREE's {_DRIVERS[device]} driver lists none")
        self._device, self._config = device, iree.runtime.Config(_DRIVERS[device])
        try:
            [total] = self.compile(lambda x: x + 1)(np.array([2.0**-40]))
        except Exception as error:
            raise FellBack(f"IREE does not run float64 on its target here: {error}") from error
        if float(total) == 1:
            raise FellBack("IREE computed float64 in float32")
        return f"cpu ({self.target})" if device == "cpu" else str(found[0]["name"])

    def isa_in_use(self) -> str | None:
        import iree.compiler

        flags = [*self.compiler_flags(self._device, False), "--compile-to=executable-sources"]
        return llvms_isa(iree.compiler.compile_str(lowered(abs, [np.ones(64, np.float32)]), extra_args=flags))

    def compile(self, function: Function) -> Function:
        import iree.runtime
        import jax

        mark = self.executable_mark if self._device == "cpu" else b"cuda-nvptx"

        @cache
        def build(*inputs: Any) -> Function:
            stablehlo = lowered(function, inputs)
            is_double = any(each.dtype == np.float64 for each in inputs)
            module = _module(stablehlo, self.compiler_flags(self._device, is_double))
            # On one element or none, the compiler may leave the work to the host, and emit no kernel.
            if mark not in module and any(each.size > 1 for each in inputs) and not may_need_no_kernel(function):
                raise FellBack(f"the module holds no {mark.decode().strip('-')} executable")
            loaded = iree.runtime.VmModule.copy_buffer(self._config.vm_instance, module)
            return iree.runtime.load_vm_module(loaded, self._config).main

        def call(*arrays: Any) -> Any:
            main = build(*(jax.ShapeDtypeStruct(array.shape, array.dtype) for array in arrays))
            return run(main, arrays)

        return call


class IreeVmvx(Iree):
    parent = "iree"
    devices = ("cpu",)
    bindings = _VMVX
    peers = ()
    target = "vmvx"
    executable_mark = b"vmvx-bytecode"
