"""Where the errands of a sweep are run: on this machine's cores, in this process, or on a Dask cluster."""

import atexit
import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import Any, TypeVar

from conformance.backends.protocol import Backend
from conformance.checks.subject import Subject
from conformance.errors import UsageError
from conformance.runtime.session import Session

CONNECT_SECONDS = 15

T = TypeVar("T")
Errand = Callable[[Subject], T]


class Scheduler(ABC):
    @abstractmethod
    def each(self, errands: Mapping[int, Errand[T]]) -> Generator[tuple[int, T], None, None]:
        """By their numbers, as they finish."""

    @abstractmethod
    def close(self) -> None: ...

    def one(self, errand: Errand[T]) -> T:
        [(_, result)] = self.each({0: errand})
        return result


class Local(Scheduler):
    def __init__(self, backend: Backend, device: str, seconds: float, jobs: int) -> None:
        self._backend, self._seconds, self._jobs = backend, seconds, jobs
        self._session = Session(device, notes_files=True)

    def run(self, errand: Errand[T]) -> T:
        with self._session.lane() as lane:
            return errand(Subject(lane.runner(self._backend), self._seconds))

    def each(self, errands: Mapping[int, Errand[T]]) -> Generator[tuple[int, T], None, None]:
        if self._backend.host == "caller" or self._jobs == 1 or len(errands) == 1:
            with self._session.lane() as lane:
                subject = Subject(lane.runner(self._backend), self._seconds)
                yield from ((number, errand(subject)) for number, errand in errands.items())
            return
        pool = ThreadPoolExecutor(self._jobs)
        try:
            futures = {pool.submit(self.run, errand): number for number, errand in errands.items()}
            yield from ((futures.pop(future), future.result()) for future in as_completed(futures))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def close(self) -> None:
        self._session.close()


_on_this_node: dict[str, Local] = {}


def _run_on_node(sweep: str, backend: Backend, device: str, seconds: float, errand: Errand[T]) -> T:
    """Runs on a Dask worker, which keeps the framework alive until another sweep comes."""
    if sweep not in _on_this_node:
        while _on_this_node:
            _on_this_node.popitem()[1].close()
        atexit.register(_on_this_node.setdefault(sweep, Local(backend, device, seconds, 1)).close)
    return _on_this_node[sweep].run(errand)


class Cluster(Scheduler):
    def __init__(self, backend: Backend, device: str, seconds: float, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise UsageError(
                "--scheduler needs Dask. To add it: pip install '.[dask]' in the project's folder"
            ) from None
        try:
            self._client: Any = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UsageError(f"no Dask scheduler answers at {address}: {error}") from None
        # A name of its own, so that no node serves it with the kernel that an earlier sweep loaded.
        self._shared = uuid.uuid4().hex, backend, device, seconds

    def each(self, errands: Mapping[int, Errand[T]]) -> Generator[tuple[int, T], None, None]:
        from distributed import as_completed

        submit = self._client.submit
        futures = {submit(_run_on_node, *self._shared, each, pure=False): number for number, each in errands.items()}
        for future, result in as_completed(futures, with_results=True, loop=self._client.loop):
            yield futures[future], result

    def close(self) -> None:
        self._client.close()
