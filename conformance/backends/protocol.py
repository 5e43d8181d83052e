"""What an adapter declares and does. Workers import this, so it needs only NumPy."""

import importlib
import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal

import numpy as np

from conformance.backends.isa import CHOICES
from conformance.ops.signature import Signature

ALL = ("float16", "bfloat16", "float32", "float64")
WIDE = ("float32", "float64")
IEEE = ("float16", "float32", "float64")
ANY_DEVICE = "*"

Function = Callable[..., Any]


def resolved(function: str | Function, namespace: dict[str, Any]) -> Function:
    """Text is a dotted path, or any expression."""
    return eval(function, namespace) if isinstance(function, str) else function


def has_parameter(function: Function, name: str) -> bool:
    try:
        return name in inspect.signature(function).parameters
    except (TypeError, ValueError):  # built-in functions may have no signature
        return False


def may_need_no_kernel(function: Function) -> bool:
    """A compiler may hand an op of whole arrays to BLAS, or find that it only reshapes."""
    return getattr(function, "is_on_arrays", False)


class DeviceAbsent(RuntimeError):
    """The framework cannot see the device that was asked for."""


class FellBack(RuntimeError):
    """The framework did not use the mode, device or dtype that was asked for."""


@dataclass(frozen=True)
class DocumentedLimit:
    """What a framework's documentation does not promise. Such points are run and shown, and fail nothing."""

    says: str
    source: str
    where: Function | None = None
    """A NumPy test of the arguments. By default, all points."""
    dtypes: Collection[str] = ALL
    of: Collection[Literal["values", "gradients"]] = ("values", "gradients")
    causes: Collection[str] | None = None
    """By default, every kind of wrong result."""
    rtol: float | None = None
    """A larger relative error is more than the documentation explains, and stays a fault."""
    bound: Mapping[str, Any] | None = None
    """For whole arrays alone: keys of a spec's `bound`, under which a call must pass. `where` then gets keywords."""
    devices: Collection[str] | None = None

    def holds_for(self, kind: str, dtype: str, device: str) -> bool:
        return kind in self.of and dtype in self.dtypes and (self.devices is None or device in self.devices)


@dataclass(frozen=True)
class Binding:
    """The framework's own public function for an op."""

    function: str | Function
    """Called with the spec's arguments in order, and its attributes by name. A dotted path, such as
    `"torch.log"`, or other source text is evaluated in the worker. Reproducers quote it."""
    dtypes: Collection[str] = ALL
    orders: Literal["floats", "integers", "scalar"] = "floats"
    """How integer arguments are passed: as floats of the dtype, as int32 arrays, or as one Python number."""
    broadcasts: bool = True
    promotes: bool = True
    """Like the backend's `promotes`, for this op."""
    loops: bool = False
    """Whether the op iterates until it converges. A compiler then takes seconds for a few shapes, and gets fewer."""
    refuses: str | Function | None = None
    """A NumPy test of the arguments, true where the framework documents that it does not take them."""
    documented: Sequence[DocumentedLimit] = ()


Bindings = Mapping[str, Binding | str | Function]


@dataclass(frozen=True)
class Convention:
    """The framework's choice among the answers that an edge accepts."""

    answer: float | str
    source: str


@dataclass(frozen=True)
class Differentiation:
    """The derivative in the arguments at `positions`, one after another, times the `incoming` gradient."""

    positions: tuple[int, ...]
    mode: Literal["reverse", "forward"]
    incoming: float

    @property
    def kind(self) -> str:
        return "second" if len(self.positions) > 1 else self.mode


@dataclass(frozen=True)
class Kernel:
    """One op in one dtype, as a worker is asked to run it."""

    op: str
    dtype: str
    binding: Binding
    signature: Signature
    attributes: Mapping[str, Any] = field(default_factory=dict)
    width: int = 1
    """The number of outputs at each point."""
    differentiation: Differentiation | None = None
    is_on_arrays: bool = False
    """Whether a call is one of whole arrays, and no batch of points."""
    place: int | None = None
    """Of the result that is asked for, where such a call gives a tuple."""

    @property
    def key(self) -> str:
        """The same for kernels that can share one compiled function."""
        derivative = self.differentiation and (self.differentiation, self.width)
        attributes = sorted(self.attributes.items())
        return repr((self.op, self.dtype, self.signature.orders, attributes, derivative, self.is_on_arrays, self.place))


@dataclass(frozen=True)
class Script:
    """The framework's part of a reproducer, in which `f` is the function and `args` are NumPy arrays."""

    setup: str
    call: str
    """Statements that leave the NumPy result in `got`."""
    array_dtype: str | None = None
    """The dtype of `args`, if NumPy cannot hold the op's own."""


class Backend:
    """One framework in one mode. The defaults suit functions that take and return NumPy arrays.

    The declarations are read in the main process, which must not import the framework.
    """

    name = ""
    """Set from the entry point, or to a label."""
    adapter = ""
    """The entry point's name."""
    variant_of: str | None = None
    """The backend of the same run that this one repeats on another instruction set."""
    isa: str | None = None
    """The instruction set that the user chose."""
    instruction_sets: Sequence[str] = CHOICES
    """Those that it can be held to."""
    user_flags: Sequence[str] = ()
    """Environment variables by which users change the kernels. Results and reproducers record their values."""
    modules: Sequence[str] = ()
    """Imported in the worker, for source-text bindings. The first one's version is the backend's."""
    extra: str | None = None
    devices: Sequence[str] = ("cpu",)
    bindings: Bindings = MappingProxyType({})
    samplers: Mapping[str, Any] = MappingProxyType({})
    """By op, a `drawing.Sampler`."""
    calls: Mapping[str, Sequence[Any]] = MappingProxyType({})
    """By op, its `contracts.Contract`s."""
    conventions: Mapping[str, Convention] = MappingProxyType({})
    compiles = False
    """Whether each new shape is compiled. Calls are then padded to one fixed size."""
    compiles_slowly = False
    """Whether that takes seconds. `shapes` then has fewer cases, and `gradients` one dtype."""
    fused: str | None = None
    """For a compiler that fuses ops, source text of a function `(f, a, b)` that gives `f(a, b.T).sum(0)`."""
    first_call_seconds = 20.0
    """CPU time allowed for compiling, or for whatever else a first call sets up."""
    python: str | None = None
    """The interpreter of the environment to run in, if it is not this one."""
    parent: str | None = None
    """The backend that this is a mode or a compiler of. Its baseline records only how it differs from that one's."""
    peers: Sequence[str] = ()
    """The backends that `agreement` compares this one with."""
    keeps_strides = True
    """Whether kernels see the caller's memory layout."""
    promotes = True
    """Whether float32 with float64 gives float64. If not, the framework refuses the mix."""
    pullback: Function | None = None
    """A static method `(f, x, cotangent)`: reverse-mode differentiation. Reproducers quote its source."""
    pushforward: Function | None = None
    """Likewise `(f, x, tangent)`, in forward mode."""
    missing_gradients: Mapping[str, str] = MappingProxyType({})
    """By op, or `*` for all, words for what is not implemented: a kind (`reverse`, `forward`, `second`), an
    argument's position, or both, as in `"0 forward second-1"`."""
    host: Literal["worker", "thread", "caller"] = "worker"
    """Where kernels run. Only a worker can be killed. The others are in this process, on any thread or the caller's."""
    seconds_per_point = 0.0
    """A rough cost, if it is far above a compiled kernel's. A sweep warns of a long wait by it."""

    def binding(self, op: str, dtype: str, device: str) -> Binding | None:
        """None declares that the op or dtype is not supported."""
        row = self.bindings.get(op)
        binding = row if isinstance(row, Binding) or row is None else Binding(row)
        return binding if binding and dtype in binding.dtypes else None

    def front_end(self, op: str) -> str | None:
        """For a compiler, the backend whose formula it is given. A fault that both have is not the compiler's."""
        return None

    def runs_on(self, device: str) -> bool:
        return device in self.devices or ANY_DEVICE in self.devices

    def lacks(self, op: str, how: Differentiation) -> str | None:
        """Why this derivative is not supported, if it is not."""
        if not (self.pullback if how.mode == "reverse" else self.pushforward):
            return f"{self.name} has no {how.mode}-mode differentiation"
        missing = f"{self.missing_gradients.get('*', '')} {self.missing_gradients.get(op, '')}".split()
        kinds = {how.kind, how.mode}
        words = {word for p in how.positions for word in (str(p), *kinds, *(f"{kind}-{p}" for kind in kinds))}
        return f"{self.name} does not implement this derivative of {op}" if words & set(missing) else None

    def flushes_subnormals(self, device: str, dtype: str) -> str | None:
        """If subnormals are flushed to zero by design, the source that says so."""
        return None

    def flags(self, device: str) -> dict[str, str]:
        """Environment variables that decide the mode. They are set before the import, and recorded."""
        return {}

    def caches(self, folder: Path) -> dict[str, str]:
        """Environment variables that put the framework's compilation cache under `folder`, which no other setup has."""
        return {}

    def script(self, device: str, dtype: str) -> Script | None:
        """None makes reproducers go through this adapter."""
        return None

    # The methods below run in the worker.

    def load(self) -> dict[str, Any]:
        """Import the framework without starting it, because workers are forked from here."""
        for module in self.modules:
            importlib.import_module(module)
        tops = (module.partition(".")[0] for module in self.modules)
        return {"np": np} | {top: importlib.import_module(top) for top in tops}

    def versions(self) -> dict[str, str]:
        tops = dict.fromkeys([*(module.partition(".")[0] for module in self.modules), "numpy"])
        return {top: str(getattr(importlib.import_module(top), "__version__", "unknown")) for top in tops}

    def start(self, device: str) -> str:
        """Select the device and prove the mode, or raise DeviceAbsent or FellBack. Returns the device's name."""
        return device

    def isa_in_use(self) -> str | None:
        """What the started framework itself shows, if it can. It must be `isa`, where that is set."""
        return None

    def function_of(self, kernel: Kernel, namespace: dict[str, Any]) -> Function:
        """`namespace` is what `load` gave."""
        return resolved(kernel.binding.function, namespace)

    def threaded(self) -> AbstractContextManager[object]:
        """Inside, large arrays are split between threads. Workers otherwise use one."""
        return nullcontext()

    def compile(self, function: Function) -> Function:
        """Turn a function of the framework's tensors into one of NumPy arrays, in this backend's mode."""
        return function
