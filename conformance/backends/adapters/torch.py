"""PyTorch, eager and under torch.compile."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from conformance.backends.drawing import Sampler, Samplers
from conformance.backends.protocol import (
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

_PLAIN = """abs ceil floor trunc sign fmod maximum minimum divide reciprocal sqrt rsqrt hypot
exp exp2 expm1 log log2 log10 log1p logaddexp sin cos tan sinc arcsin arccos arctan arctan2
sinh cosh tanh arcsinh arccosh arctanh"""
_SPECIAL = "gammainc gammaincc digamma gammaln erf erfc erfinv expit logit ndtr i0 i0e i1 i1e entr xlogy xlog1py"
_FUNCTIONAL = "gelu silu elu selu mish softsign"

BINDINGS: Bindings = {
    **{op: f"torch.{op}" for op in _PLAIN.split()},
    **{op: f"torch.special.{op}" for op in _SPECIAL.split()},
    **{op: Binding(f"torch.special.{op}", WIDE) for op in ("zeta", "log_ndtr", "ndtri", "erfcx")},
    **{op: Binding(f"torch.special.bessel_{op}", WIDE) for op in ("j0", "j1", "y0", "y1")},
    **{op: Binding(f"torch.special.modified_bessel_{op}", WIDE) for op in ("k0", "k1")},
    **{f"{op}e": Binding(f"torch.special.scaled_modified_bessel_{op}", WIDE) for op in ("k0", "k1")},
    **{op: f"torch.nn.functional.{op}" for op in _FUNCTIONAL.split()},
    **{op: f"lambda x, axis=-1: torch.{op}(x, dim=axis)" for op in ("softmax", "log_softmax", "logsumexp")},
    "mod": "torch.remainder",
    "rint": "torch.round",
    "power": "torch.pow",
    "polygamma": Binding("torch.special.polygamma", orders="scalar"),
    "gelu_tanh": "lambda x: torch.nn.functional.gelu(x, approximate='tanh')",
    "log_expit": "torch.nn.functional.logsigmoid",
    # Above its threshold it is documented to return x. From 40 on, that is softplus to the last bit.
    "softplus": "lambda x: torch.nn.functional.softplus(x, threshold=40)",
}

_torch = partial(Sampler, set_seed="torch.manual_seed")
SAMPLERS: Samplers = {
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
_COMPILED_SAMPLERS: Samplers = {
    op: replace(SAMPLERS[op], dtypes=("float32",), cases=("everyday",)) for op in ("random_uniform", "random_normal")
}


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
    pullback: Function | None = staticmethod(pullback)
    pushforward: Function | None = staticmethod(pushforward)
    missing_gradients = {
        **dict.fromkeys(("j0", "j1", "y0", "y1", "k0", "k0e", "k1", "k1e"), "0"),
        **dict.fromkeys(("gammainc", "gammaincc", "zeta"), "0 forward"),
    }
    call_source = "f"

    def script(self, device: str, dtype: str) -> Script:
        cast = ".bfloat16()" if dtype == "bfloat16" else ""
        tensors = f"tensors = [torch.from_numpy(a){cast}.to({device!r}) for a in args]"
        call = f"{tensors}\ngot = {self.call_source}(*tensors).detach(){'.float()' * bool(cast)}.cpu().numpy()"
        return Script("import torch", call, array_dtype="float32" if cast else None)

    def start(self, device: str) -> str:
        import torch

        self._device = device
        if device == "cpu":
            return f"cpu ({torch.backends.cpu.get_cpu_capability()})"
        if not torch.cuda.is_available():
            raise DeviceAbsent("torch.cuda.is_available() is False")
        return str(torch.cuda.get_device_name())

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
            return torch.from_numpy(array.view(np.int16)).view(torch.bfloat16).to(self._device)
        return torch.from_numpy(array).to(self._device)

    def to_numpy(self, result: Any) -> Any:
        import torch

        if isinstance(result, tuple):
            return tuple(map(self.to_numpy, result))
        if result.device.type != self._device:
            raise FellBack(f"the result is on {result.device}, not on {self._device}")
        result = result.detach().cpu()
        return result.view(torch.int16).numpy().view("bfloat16") if result.dtype == torch.bfloat16 else result.numpy()

    def compile(self, function: Function) -> Function:
        return lambda *arrays: self.to_numpy(function(*map(self.to_tensor, arrays)))


class TorchCompile(Torch):
    samplers = _COMPILED_SAMPLERS
    compiles = compiles_slowly = True
    peers = ("torch",)
    # Compiled functions support neither dual tensors nor a second backward pass.
    pullback, pushforward = staticmethod(traceable_pullback), None
    missing_gradients = {**Torch.missing_gradients, "*": "second"}
    first_call_seconds = 240.0
    call_source = "torch.compile(f, fullgraph=True, dynamic=False)"

    def caches(self, folder: Path) -> dict[str, str]:
        return {
            "TORCHINDUCTOR_CACHE_DIR": str(folder / "inductor"),
            "TORCHINDUCTOR_COMPILE_THREADS": "1",
            # Else each process starts a Python per instruction set, to try it. `start` tries the chosen one.
            "TORCHINDUCTOR_VEC_ISA_OK": "1",
        }

    def load(self) -> dict[str, Any]:
        # Inductor keeps its precompiled headers among the temporary files, which would end with this worker.
        tempfile.tempdir = os.environ["TORCHINDUCTOR_CACHE_DIR"]
        os.makedirs(tempfile.tempdir, exist_ok=True)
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

    def compile(self, function: Function) -> Function:
        import torch
        from torch._inductor import metrics

        def traced(*tensors: Any) -> Any:
            return function(*tensors), torch.compiler.is_compiling()

        # Dynamo caches by code object. With one of its own, this function is sure to reach Inductor.
        traced.__code__ = traced.__code__.replace()
        compiled = torch.compile(traced, fullgraph=True, dynamic=False)
        has_kernel = False

        def proved(*tensors: Any) -> Any:
            nonlocal has_kernel
            kernels = metrics.generated_kernel_count  # a hit in Inductor's cache counts too
            result, was_compiled = compiled(*tensors)
            has_kernel = has_kernel or metrics.generated_kernel_count > kernels
            if not was_compiled:
                raise FellBack("torch.compile ran the function eagerly")
            # Nothing is left to compute where an argument is the result, as in the gradient of a remainder.
            is_argument = torch.is_tensor(result) and result.data_ptr() in [tensor.data_ptr() for tensor in tensors]
            if not has_kernel and not is_argument and all(tensor.numel() for tensor in tensors):
                raise FellBack("Inductor generated no kernel, so PyTorch's eager one ran")
            return result

        return super().compile(proved)
