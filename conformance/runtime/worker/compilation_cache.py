"""A folder of compiled kernels for each setup, since a framework's own cache key may leave parts of it out."""

import hashlib
import os
from importlib.util import find_spec
from pathlib import Path

from numpy._core._multiarray_umath import __cpu_features__

from conformance.backends.protocol import Backend

_PREFIXES = ("XLA_", "TF_", "JAX_", "TORCH", "PYTORCH", "ATEN_", "ONEDNN_", "DNNL_", "MKL_", "IREE_", "CUDA_", "CXX")


def use_own_cache(backend: Backend, device: str, root: Path) -> None:
    """Before the framework is imported. A cache that the user has chosen stays."""
    packages = sorted({module.partition(".")[0] for module in backend.modules})
    prefixes = (*_PREFIXES, *map(str.upper, packages), *backend.flags(device), *backend.user_flags)
    variables = sorted(item for item in os.environ.items() if item[0].startswith(prefixes))
    setup = variables, backend.isa, device, __cpu_features__, list(map(_installed_files, packages))
    folder = root / hashlib.sha256(ascii(setup).encode()).hexdigest()[:16]
    os.environ.update({**backend.caches(folder), **os.environ})


def _installed_files(package: str) -> list[tuple[str, int, int]]:
    """Those at its top, where its libraries are. They tell builds apart that a version number does not."""
    if not (spec := find_spec(package)):
        return []
    folders = map(Path, spec.submodule_search_locations or ())
    files = {Path(spec.origin or ""), *(file for folder in folders for file in folder.iterdir())}
    return sorted((file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files if file.is_file())
