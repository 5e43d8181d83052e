"""PyTorch, eager and under torch.compile."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np

from conformance.backends.adapters.calling import FUSED, applied, unchanged
from conformance.backends.adapters.torch_tables import BINDINGS, COMPILED_SAMPLERS, SAMPLERS
from conformance.backends.protocol import (
    Backend,
    Convention,
    DeviceAbsent,
    FellBack,
    Function,
    Script,
    may_need_no_kernel,
)
from conformance.backends.quoting import ARRAY, F, inlined, script_of


def as_tensor(array: Any, device: str) -> Any:
    import torch

    return torch.from_numpy(array).to(device)


def as_array(tensor: Any) -> Any:
    return tensor.numpy(force=True)


def compiled(f: Function) -> Function:
    import torch

    return torch.compile(f, fullgraph=True, dynamic=False)


def narrowed(tensors: list[Any]) -> list[Any]:
    """A script holds bfloat16 values in float32 arrays, because NumPy lacks the type. A cast would lose strides."""
    import torch

    return [
        t.new_empty_strided(t.shape, t.stride(), dtype=torch.bfloat16).copy_(t) if t.is_floating_point() else t
        for t in tensors
    ]


def widened(tensor: Any) -> Any:
    return tensor.float()


def pullback(f: Function, x: Any, cotangent: Any) -> Any:
    import torch

    is_inner = x.requires_grad
    x = x if is_inner else x.detach().requires_grad_()
    [slope] = torch.autograd.grad(f(x), x, cotangent, create_graph=is_inner, materialize_grads=True)
    return slope + 0 * x if is_inner and not slope.requires_grad else slope  # autograd refuses a constant


def traceable_pullback(f: Function, x: Any, cotangent: Any) -> Any:
    import torch

    return torch.func.vjp(f, x)[1](cotangent)[0]


def pushforward(f: Function, x: Any, tangent: Any) -> Any:
    import torch

    return torch.func.jvp(f, (x,), (tangent,))[1]


class Torch(Backend):
    modules = ("torch",)
    extra = "torch"
    devices = ("cpu", "cuda")
    bindings, samplers = BINDINGS, SAMPLERS
    conventions = {
        f"{op}-of-zero-and-nan": Convention(np.nan, f"the documentation of torch.special.{op}")
        for op in ("xlogy", "xlog1py")
    }
    user_flags = ("ATEN_CPU_CAPABILITY", "ONEDNN_MAX_CPU_ISA", "MKL_ENABLE_INSTRUCTIONS")
    pullback: Function | None = staticmethod(pullback)
    pushforward: Function | None = staticmethod(pushforward)
    missing_gradients = {
        **dict.fromkeys(("j0", "j1", "y0", "y1", "k0", "k0e", "k1", "k1e"), "0"),
        **dict.fromkeys(("gammainc", "gammaincc", "zeta"), "0 forward"),
    }
    transform = staticmethod(unchanged)

    def script(self, device: str, dtype: str) -> Script:
        narrow, widen = (narrowed, widened) if dtype == "bfloat16" else (unchanged, unchanged)
        tensors = inlined(as_tensor, ARRAY, device).for_each_array().named("tensors")
        tensors = inlined(narrow, tensors).named("tensors")
        result = inlined(as_array, inlined(widen, inlined(applied, inlined(self.transform, F), tensors)))
        return script_of(result, modules=self.modules, array_dtype="float32" if dtype == "bfloat16" else None)

    def start(self, device: str) -> str:
        import torch

        self._device = device
        if device == "cpu":
            return f"cpu ({torch.backends.cpu.get_cpu_capability()})"
        if not torch.cuda.is_available():
            raise DeviceAbsent("torch.cuda.is_available() is False")
        return str(torch.cuda.get_device_name())

    def isa_in_use(self) -> str:
        import torch

        return str(torch.backends.cpu.get_cpu_capability()).lower().replace("default", "sse4").replace("no avx", "sse4")

    @contextmanager
    def threaded(self) -> Iterator[None]:
        import torch

        before = torch.get_num_threads()
        torch.set_num_threads(max(2, before))
        try:
            yield
        finally:
            torch.set_num_threads(before)

    def to_tensor(self, array: Any) -> Any:
        import torch

        if array.dtype.name == "bfloat16":
            return as_tensor(array.view(np.int16), self._device).view(torch.bfloat16)
        return as_tensor(array, self._device)

    def to_numpy(self, result: Any) -> Any:
        import torch

        if isinstance(result, tuple):
            return tuple(map(self.to_numpy, result))
        if result.device.type != self._device:
            raise FellBack(f"the result is on {result.device}, not on {self._device}")
        if result.dtype == torch.bfloat16:
            return as_array(result.detach().view(torch.int16)).view("bfloat16")
        return as_array(result)

    def compile(self, function: Function) -> Function:
        staged = self.stage(function)

        def call(*arrays: Any) -> Any:
            import torch

            with torch.inference_mode(False), torch.enable_grad():  # whatever a caller of `check` is in
                return self.to_numpy(applied(staged, [self.to_tensor(array) for array in arrays]))

        return call

    def stage(self, function: Function) -> Function:
        return self.transform(function)


class TorchCompile(Torch):
    parent = "torch"
    samplers = COMPILED_SAMPLERS
    compiles = compiles_slowly = True
    peers = ("torch",)
    fused = FUSED
    instruction_sets = ("avx512", "avx2")  # below these, Inductor leaves the choice to -march=native
    # Compiled functions support neither dual tensors nor a second backward pass.
    pullback, pushforward = staticmethod(traceable_pullback), None
    missing_gradients = {**Torch.missing_gradients, "*": "second"}
    first_call_seconds = 240.0
    transform = staticmethod(compiled)

    def caches(self, folder: Path) -> dict[str, str]:
        return {
            "TORCHINDUCTOR_CACHE_DIR": str(folder / "inductor"),
            "TORCHINDUCTOR_COMPILE_THREADS": "1",
            # Else each process starts a Python per instruction set, to try it. `start` tries the chosen one.
            "TORCHINDUCTOR_VEC_ISA_OK": "1",
        }

    def load(self) -> dict[str, Any]:
        # Inductor keeps its precompiled headers among the temporary files, which would end with this worker.
        if folder := os.environ.get("TORCHINDUCTOR_CACHE_DIR"):  # a reproducer sets none
            os.makedirs(folder, exist_ok=True)
            tempfile.tempdir = folder
        namespace = super().load()
        # Seconds of imports and hashing, which a restart then keeps. These names are private, and may move.
        with suppress(ImportError, AttributeError):
            import torch._inductor.codegen.cpp
            import torch._inductor.compile_fx

            torch._inductor.codecache.torch_key()
            torch._inductor.cpu_vec_isa.pick_vec_isa()
        return namespace

    def start(self, device: str) -> str:
        import torch

        name = super().start(device)
        # Dynamo stops compiling a function after a few shapes.
        torch._dynamo.config.recompile_limit = torch._dynamo.config.accumulated_recompile_limit = 1 << 20
        try:
            self.compile(torch.sin)(np.ones(1, np.float32))
        except Exception as error:
            raise FellBack(f"torch.compile does not work here: {error}") from error
        return name

    def stage(self, function: Function) -> Function:
        import torch
        from torch._inductor import metrics

        def traced(*tensors: Any) -> Any:
            return function(*tensors), torch.compiler.is_compiling()

        # Dynamo caches by code object. With one of its own, this function is sure to reach Inductor.
        traced.__code__ = traced.__code__.replace()
        staged = super().stage(traced)
        has_kernel = False

        def proved(*tensors: Any) -> Any:
            nonlocal has_kernel
            kernels = metrics.generated_kernel_count  # a hit in Inductor's cache counts too
            result, was_compiled = staged(*tensors)
            has_kernel = has_kernel or metrics.generated_kernel_count > kernels
            if not was_compiled:
                raise FellBack("torch.compile ran the function eagerly")
            # Nothing is left to compute where an argument is the result, as in the gradient of a remainder.
            is_argument = torch.is_tensor(result) and result.data_ptr() in [tensor.data_ptr() for tensor in tensors]
            needs_one = not is_argument and not may_need_no_kernel(function) and all(each.numel() for each in tensors)
            if needs_one and not has_kernel:
                raise FellBack("Inductor generated no kernel, so PyTorch's eager one ran")
            return result

        return proved
