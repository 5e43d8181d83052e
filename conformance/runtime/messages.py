"""What is said between the main process and a worker. Each request knows how it is carried out, and what it gives."""

import os
import time
import warnings
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

import numpy as np

from conformance.backends.contracts import Contract
from conformance.backends.isa import numpys_isa
from conformance.backends.protocol import Backend, DeviceAbsent, FellBack, Kernel, has_parameter
from conformance.dtypes.dtype import Array
from conformance.errors import describe
from conformance.runtime.worker.arrays import array_function, run_arrays
from conformance.runtime.worker.breaches import Breach, breach_of
from conformance.runtime.worker.executor import Executor, ShapedCall
from conformance.runtime.worker.files_read import Stamps
from conformance.runtime.worker.samplers import SamplerCall
from conformance.runtime.worker.validation import Form, Malformed, Returned, validated, watching

T = TypeVar("T")


@dataclass(frozen=True)
class Prepare:
    """The first message. The backend follows it, once its module can be found."""

    import_path: Sequence[str]
    own_folders: tuple[str, ...] | None
    """If given, the worker notes the files that it reads outside these."""


@dataclass(frozen=True)
class Start:
    backend: Backend
    device: str
    compiled: str
    """The folder for compilation caches."""


class Restart:
    """After `Died`."""


class Request(ABC, Generic[T]):
    @abstractmethod
    def perform(self, executor: Executor) -> T: ...


@dataclass(frozen=True)
class RunPoints(Request[Returned]):
    kernel: Kernel
    arrays: Sequence[Array]

    def perform(self, executor: Executor) -> Returned:
        return executor.run(self.kernel, self.arrays)


@dataclass(frozen=True)
class RunShaped(Request[list[Returned]]):
    kernel: Kernel
    calls: Sequence[ShapedCall]

    def perform(self, executor: Executor) -> list[Returned]:
        return executor.run_shaped(self.kernel, self.calls)


@dataclass(frozen=True)
class RunArrays(Request[Returned]):
    kernel: Kernel
    arrays: Sequence[Array]
    layout: str
    form: Form
    is_fused: bool = False

    def perform(self, executor: Executor) -> Returned:
        function = array_function(executor, self.kernel, self.is_fused)
        return run_arrays(executor, function, self.arrays, self.layout, self.form)


@dataclass(frozen=True)
class TakesKeyword(Request[bool]):
    kernel: Kernel
    name: str

    def perform(self, executor: Executor) -> bool:
        return has_parameter(executor.backend.function_of(self.kernel, executor.namespace), self.name)


@dataclass(frozen=True)
class RunSampler(Request[Returned]):
    call: SamplerCall
    seed: int | None
    form: Form

    def perform(self, executor: Executor) -> Returned:
        call = replace(self.call, parameters=[array.copy() for array in self.call.parameters])
        is_intact = watching(call.parameters)
        returned = validated(executor.samplers.draw(call, self.seed), self.form, is_intact())
        # The next call may fill the same buffer.
        return returned if returned.array is None else replace(returned, array=returned.array.copy())


@dataclass(frozen=True)
class TryContract(Request[Breach | None]):
    contract: Contract

    def perform(self, executor: Executor) -> Breach | None:
        return breach_of(executor.backend, executor.namespace, self.contract)


class StampFilesRead(Request[Stamps]):
    def perform(self, executor: Executor) -> Stamps:
        assert executor.files_read
        return executor.files_read.new_stamps()


@dataclass(frozen=True)
class FindChangedFile(Request[str | None]):
    stamps: Stamps

    def perform(self, executor: Executor) -> str | None:
        assert executor.files_read
        return executor.files_read.first_change(self.stamps)


@dataclass(frozen=True)
class Started:
    """What a backend says of itself, once it has proved its mode and device."""

    device: str
    versions: Mapping[str, str]
    pid: int = field(default=0, compare=False, repr=False)


@dataclass(frozen=True)
class Done(Generic[T]):
    result: T
    cpu_seconds: float


@dataclass(frozen=True)
class Raised:
    message: str


@dataclass(frozen=True)
class Broken:
    """The backend did not do what was asked, so it cannot be judged."""

    message: str


@dataclass(frozen=True)
class NoDevice:
    message: str


@dataclass(frozen=True)
class Died:
    status: int


def reply_to_start(backend: Backend, device: str) -> Started | NoDevice | Broken:
    try:
        name = backend.start(device)
        if backend.isa and backend.host == "worker":
            for library, isa in (("NumPy", numpys_isa()), ("the framework", backend.isa_in_use())):
                if isa not in (None, backend.isa):
                    raise FellBack(f"{library} runs on {isa}, not on {backend.isa}")
        return Started(name, backend.versions(), os.getpid())
    except DeviceAbsent as error:
        return NoDevice(str(error))
    except Exception as error:
        return Broken(describe(error))


def reply_to(request: Request[T], executor: Executor) -> Done[T] | Raised | Broken:
    # The filters of warnings are global, so a backend that runs on several threads must leave them alone.
    quietly = nullcontext() if executor.backend.host == "thread" else warnings.catch_warnings(action="ignore")
    before = time.process_time()
    try:
        with np.errstate(all="ignore"), quietly:
            return Done(request.perform(executor), time.process_time() - before)
    except Malformed as error:
        return Broken(str(error))
    except FellBack as error:
        return Broken(describe(error))
    except Exception as error:
        return Raised(describe(error))
