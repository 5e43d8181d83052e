"""Oracle results on disk, under a key made of the inputs and of all the code that they depend on."""

import atexit
import hashlib
import inspect
import shutil
import sys
import tempfile
import threading
import uuid
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import flint

from conformance.dtypes.dtype import Floats
from conformance.files import cache_folder, write_atomically
from conformance.ops.definition import Definition

_DEFINITIONS = "conformance.ops.definitions"
_SETTLING = ("ops/balls", "ops/definition", "oracle/settle", "oracle/enclosure", "oracle/arb")
_locks = [threading.Lock() for _ in range(256)]
_generation = ""


@dataclass(frozen=True)
class CacheSlot:
    path: Path | None
    key: bytes

    def read(self) -> bytes | None:
        """None if the entry is missing or damaged."""
        with suppress(OSError):
            stored = self.path.read_bytes() if self.path else b""
            if stored[:4] == self._checksum(stored[4:]):
                return stored[4:]
        return None

    def write(self, data: bytes) -> None:
        with suppress(OSError):  # a full or read-only cache costs time, and nothing else
            if self.path:
                write_atomically(self.path, self._checksum(data) + data)

    def _checksum(self, data: bytes) -> bytes:
        return zlib.crc32(data, zlib.crc32(self.key)).to_bytes(4)


@contextmanager
def cache_slot(
    definition: Definition, question: object, args: Sequence[Floats], cached: bool = True
) -> Iterator[CacheSlot]:
    """Held by one thread at a time, so that the others wait for its result and do not compute it too."""
    if not cached:
        yield CacheSlot(None, b"")
        return
    digest = hashlib.sha256(repr((fingerprint(definition), question, [values.shape for values in args])).encode())
    for values in args:
        digest.update(values.tobytes())
    key = digest.digest()
    folder = cache_folder() / "truth" if _is_shipped(definition) else _scratch()
    with _locks[key[0]]:
        yield CacheSlot(folder / key[:1].hex() / key[1:20].hex(), key)


def _is_shipped(definition: Definition) -> bool:
    return getattr((definition.base or definition).formula, "__module__", "").startswith(_DEFINITIONS)


def forget_users_truths() -> None:
    """A user's definition may read anything, so its results last for one session only."""
    global _generation
    _generation = uuid.uuid4().hex
    for folder in _scratch().iterdir() if _scratch.cache_info().currsize else ():
        shutil.rmtree(folder, ignore_errors=True)


@cache
def _scratch() -> Path:
    folder = tempfile.mkdtemp(prefix="conformance-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def fingerprint(definition: Definition) -> str:
    return _identity(definition) + ("" if _is_shipped(definition) else _generation)


@cache
def _identity(definition: Definition) -> str:
    if not _is_shipped(definition):
        return uuid.uuid4().hex
    digests = _source_digest((definition.base or definition).formula.__module__)
    return f"{definition.op}:{digests}{own_digest(definition.formula.__module__) if definition.base else ''}"


@cache
def own_digest(module: str) -> str:
    """For code that derives something from a definition, and is not part of the definition's own key."""
    return hashlib.sha256(Path(str(sys.modules[module].__file__)).read_bytes()).hexdigest()


@cache
def _source_digest(module: str) -> str:
    here = Path(__file__).parents[1]
    files = {here / f"{name}.py" for name in _SETTLING}
    pending, seen = [module], {module}
    while pending:
        namespace = vars(sys.modules[pending.pop()])
        files.add(Path(namespace["__file__"]))
        used = (
            value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", "")
            for value in namespace.values()
        )
        fresh = {name for name in used if str(name).startswith(_DEFINITIONS)} - seen
        pending += fresh
        seen |= fresh
    versions = f"{flint.__version__} {flint.__FLINT_VERSION__}".encode()
    return hashlib.sha256(b"\0".join([versions, *(file.read_bytes() for file in sorted(files))])).hexdigest()
