"""Paddle, in dygraph and static mode."""

from collections.abc import Sequence
from typing import Any

from conformance.backends.adapters.paddle_tables import BINDINGS, CALLS, SAMPLERS
from conformance.backends.protocol import Backend, DeviceAbsent, FellBack, Function, Script
from conformance.backends.quoting import ARGS, ARRAY, Code, F, inlined, script_of

_NO_SECOND = """gelu gelu_tanh log_expit log_softmax logit logsumexp mish selu silu softsign i0e exp expm1 log1p
logaddexp erf digamma gammaln"""
"""Their gradient ops have no gradient op."""
_PLACES = {"cpu": "cpu", "cuda": "gpu:0"}


def _bits(array: Any) -> Any:
    """Paddle takes and returns bfloat16 as uint16."""
    return array.view("uint16") if array.dtype.name == "bfloat16" else array


def _floats(array: Any) -> Any:
    return array.view("bfloat16") if array.dtype.name == "uint16" else array


def bits_of_float32(array: Any) -> Any:
    """A script holds bfloat16 values in float32 arrays, because NumPy lacks the type."""
    return (array.view("uint32") >> 16).astype("uint16")


def float32_of_bits(array: Any) -> Any:
    return (array.astype("uint32") << 16).view("float32")


def select_place(name: str) -> Any:
    import paddle

    return paddle.set_device(name)


def run(f: Function, args: Sequence[Any], place: Any) -> Any:
    import paddle

    return f(*(paddle.to_tensor(a, place=place) for a in args))


def as_array(tensor: Any) -> Any:
    return tensor.numpy()


def enter_static_mode() -> None:
    import paddle

    paddle.enable_static()


def executor_on(place: Any) -> Any:
    import paddle

    return paddle.static.Executor(place)


def static_program(f: Function, args: Sequence[Any]) -> tuple[Any, Any]:
    import paddle

    program = paddle.static.Program()
    with paddle.static.program_guard(program):
        outputs = f(*(paddle.static.data(f"x{i}", a.shape, a.dtype.name) for i, a in enumerate(args)))
    return program, outputs


def run_static(executor: Any, built: tuple[Any, Any], args: Sequence[Any]) -> Any:
    import paddle

    program, outputs = built
    results = executor.run(program, {f"x{i}": a for i, a in enumerate(args)}, paddle.utils.flatten(outputs))
    return paddle.utils.pack_sequence_as(outputs, results)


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
    instruction_sets = ("avx512", "avx2")  # its own kernels are built for AVX
    keeps_strides = False
    pullback = staticmethod(pullback)
    missing_gradients = {**dict.fromkeys(_NO_SECOND.split(), "second"), "gammainc": "0", "gammaincc": "0"}

    def flags(self, device: str) -> dict[str, str]:
        # By default, an op that has no GPU kernel runs on the CPU.
        return {"FLAGS_enable_api_kernel_fallback": "0"} if device == "cuda" else {}

    def script(self, device: str, dtype: str) -> Script:
        place = inlined(select_place, _PLACES[device]).named("place")
        if dtype != "bfloat16":
            return script_of(self.quoted_call(ARGS, place), modules=self.modules)
        bits = inlined(bits_of_float32, ARRAY).for_each_array().named("bfloat16_bits")
        result = inlined(float32_of_bits, self.quoted_call(bits, place).named("got"))
        return script_of(result, modules=self.modules, array_dtype="float32")

    def quoted_call(self, args: Code, place: Code) -> Code:
        return inlined(as_array, inlined(run, F, args, place))

    def start(self, device: str) -> str:
        import paddle

        if device == "cuda" and not (paddle.is_compiled_with_cuda() and paddle.device.cuda.device_count()):
            raise DeviceAbsent("this build of Paddle has no CUDA, or paddle.device.cuda.device_count() is 0")
        self._place = select_place(_PLACES[device])
        return str(paddle.device.cuda.get_device_name()) if device == "cuda" else device

    def compile(self, function: Function) -> Function:
        import paddle

        def to_numpy(result: Any) -> Any:
            if not result.place._equals(self._place):
                raise FellBack(f"the result is on {result.place}, not on {self._place}")
            return _floats(as_array(result))

        def call(*arrays: Any) -> Any:
            if not paddle.in_dynamic_mode():
                raise FellBack("Paddle is in static mode, not in dygraph mode")
            result = run(function, [_bits(array) for array in arrays], self._place)
            return paddle.utils.map_structure(to_numpy, result)

        return call


class PaddleStatic(Paddle):
    parent = "paddle"
    peers = ("paddle",)
    pullback = staticmethod(static_pullback)

    def quoted_call(self, args: Code, place: Code) -> Code:
        built = inlined(static_program, F, args).after(place, inlined(enter_static_mode))
        return inlined(run_static, inlined(executor_on, place), built, args)

    def start(self, device: str) -> str:
        name = super().start(device)
        enter_static_mode()
        return name

    def compile(self, function: Function) -> Function:
        import paddle

        executor = executor_on(self._place)
        programs: dict[object, tuple[Any, Any]] = {}

        def call(*arrays: Any) -> Any:
            args = [_bits(array) for array in arrays]
            signature = tuple((array.shape, array.dtype) for array in args)
            if signature not in programs:
                if paddle.in_dynamic_mode():
                    raise FellBack("Paddle is in dygraph mode, not in static mode")
                programs[signature] = static_program(function, args)
            return paddle.utils.map_structure(_floats, run_static(executor, programs[signature], args))

        return call
