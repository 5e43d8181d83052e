"""Paddle, in dygraph and static mode."""

from functools import cache, partial
from typing import Any

from conformance.backends.contracts import Contract, Contracts
from conformance.backends.drawing import Sampler, Samplers
from conformance.backends.protocol import (
    ALL,
    IEEE,
    WIDE,
    Backend,
    Binding,
    Bindings,
    DeviceAbsent,
    FellBack,
    Function,
    Script,
)

_PLAIN = """abs ceil floor trunc sign mod maximum minimum divide reciprocal sqrt rsqrt hypot
exp expm1 log log2 log10 log1p logaddexp sin cos tan sinc sinh cosh tanh
digamma gammaln gammainc gammaincc erf erfinv logit i0 i0e i1 i1e"""
_FUNCTIONAL = "gelu silu elu selu mish softsign softmax log_softmax"

_FUNCTIONS = {
    **{op: f"paddle.{op}" for op in _PLAIN.split()},
    **{f"arc{op}": f"paddle.a{op}" for op in ("sin", "cos", "tan", "tan2", "sinh", "cosh", "tanh")},
    **{op: f"paddle.nn.functional.{op}" for op in _FUNCTIONAL.split()},
    "rint": "paddle.round",
    "power": "paddle.pow",
    "polygamma": "lambda n, x: paddle.polygamma(x, n)",
    "expit": "paddle.nn.functional.sigmoid",
    "log_expit": "paddle.nn.functional.log_sigmoid",
    "gelu_tanh": "lambda x: paddle.nn.functional.gelu(x, approximate=True)",
    # Above its threshold it is documented to return x. From 40 on, that is softplus to the last bit.
    "softplus": "lambda x: paddle.nn.functional.softplus(x, threshold=40)",
    "logsumexp": "lambda x, axis=-1: paddle.logsumexp(x, axis=axis)",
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
        source,
        _DTYPES.get(op, WIDE),
        orders="scalar" if op == "polygamma" else "floats",
        broadcasts=op not in _SAME_SHAPES,
        promotes=op not in _SAME_SHAPES,
    )
    for op, source in _FUNCTIONS.items()
}
_NO_SECOND = """gelu gelu_tanh log_expit log_softmax logit logsumexp mish selu silu softsign i0e exp expm1 log1p
logaddexp erf digamma gammaln"""
"""Their gradient ops have no gradient op."""
_PLACES = {"cpu": "cpu", "cuda": "gpu:0"}

_paddle = partial(Sampler, dtypes=WIDE, set_seed="paddle.seed")
SAMPLERS: Samplers = {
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
CALLS: Contracts = {
    "polygamma": (
        Contract("paddle.polygamma(x=x, n=1)"),
        Contract("paddle.polygamma(None, 1)", raises="ValueError"),
        Contract("paddle.polygamma(x, 1.0)", raises="TypeError"),
        Contract("paddle.polygamma(x, -1)", raises="ValueError"),
    )
}


def _bits(array: Any) -> Any:
    """Paddle takes and returns bfloat16 as uint16."""
    return array.view("uint16") if array.dtype.name == "bfloat16" else array


def _floats(array: Any) -> Any:
    return array.view("bfloat16") if array.dtype.name == "uint16" else array


def pullback(f: Function, x: Any, cotangent: Any) -> Any:
    import paddle

    is_inner = not x.stop_gradient
    x = x if is_inner else x.detach()
    x.stop_gradient = False
    return paddle.grad(f(x), x, cotangent, create_graph=is_inner)[0]


def static_pullback(f: Function, x: Any, cotangent: Any) -> Any:
    import paddle

    x.stop_gradient = False
    return paddle.static.gradients([f(x)], [x], [cotangent])[0]


class Paddle(Backend):
    modules = ("paddle",)
    extra = "paddle"
    devices = ("cpu", "cuda")
    bindings, samplers, calls = BINDINGS, SAMPLERS, CALLS
    keeps_strides = False
    pullback = staticmethod(pullback)
    missing_gradients = {**dict.fromkeys(_NO_SECOND.split(), "second"), "gammainc": "0", "gammaincc": "0"}
    call_source = "got = f(*map(paddle.to_tensor, args)).numpy()"

    def flags(self, device: str) -> dict[str, str]:
        # By default, an op that has no GPU kernel runs on the CPU.
        return {"FLAGS_enable_api_kernel_fallback": "0"} if device == "cuda" else {}

    def script(self, device: str, dtype: str) -> Script:
        setup = f"import paddle\n\npaddle.set_device({_PLACES[device]!r})"
        if dtype != "bfloat16":
            return Script(setup, self.call_source)
        lines = [
            "args = [(a.view('uint32') >> 16).astype('uint16') for a in args]  # Paddle reads uint16 as bfloat16",
            self.call_source,
            "got = (got.astype('uint32') << 16).view('float32')",
        ]
        return Script(setup, "\n".join(lines), array_dtype="float32")

    def start(self, device: str) -> str:
        import paddle

        if device == "cuda" and not (paddle.is_compiled_with_cuda() and paddle.device.cuda.device_count()):
            raise DeviceAbsent("this build of Paddle has no CUDA, or paddle.device.cuda.device_count() is 0")
        self._place = paddle.set_device(_PLACES[device])
        return str(paddle.device.cuda.get_device_name()) if device == "cuda" else device

    def compile(self, function: Function) -> Function:
        import paddle

        def to_numpy(result: Any) -> Any:
            if not result.place._equals(self._place):
                raise FellBack(f"the result is on {result.place}, not on {self._place}")
            return _floats(result.numpy())

        def call(*arrays: Any) -> Any:
            if not paddle.in_dynamic_mode():
                raise FellBack("Paddle is in static mode, not in dygraph mode")
            result = function(*(paddle.to_tensor(_bits(array), place=self._place) for array in arrays))
            return paddle.utils.map_structure(to_numpy, result)

        return call


class PaddleStatic(Paddle):
    peers = ("paddle",)
    pullback = staticmethod(static_pullback)
    call_source = """paddle.enable_static()
with paddle.static.program_guard(program := paddle.static.Program()):
    result = f(*(paddle.static.data(f'x{i}', a.shape, a.dtype) for i, a in enumerate(args)))
[got] = paddle.static.Executor().run(program, {f'x{i}': a for i, a in enumerate(args)}, [result])"""

    def start(self, device: str) -> str:
        import paddle

        name = super().start(device)
        paddle.enable_static()
        return name

    def compile(self, function: Function) -> Function:
        import paddle

        executor = paddle.static.Executor(self._place)

        @cache
        def build(*inputs: tuple[str, tuple[int, ...], str]) -> tuple[Any, Any]:
            if paddle.in_dynamic_mode():
                raise FellBack("Paddle is in dygraph mode, not in static mode")
            with paddle.static.program_guard(program := paddle.static.Program()):
                return program, function(*(paddle.static.data(*each) for each in inputs))

        def call(*arrays: Any) -> Any:
            feed = {f"x{position}": _bits(array) for position, array in enumerate(arrays)}
            program, outputs = build(*((name, array.shape, array.dtype.name) for name, array in feed.items()))
            results = executor.run(program, feed, paddle.utils.flatten(outputs))
            return paddle.utils.pack_sequence_as(outputs, [_floats(result) for result in results])

        return call
