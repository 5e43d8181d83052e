"""The specs that pytest's command line names: a spec's own path, or a folder of specs.

A folder that holds test modules is named for those. Its YAML files are their data, whatever they look like.
"""

import os
import re
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

import pytest

_TESTING = {b"regions", b"edges", b"distribution"}
_KEYS = {b"op", b"extends", b"args", b"dtypes", b"tolerance", b"devices", b"omit", b"gradients", b"shapes", *_TESTING}
_TOP_LEVEL_KEY = re.compile(rb"""^[^\w\s#-]{0,4}(\w+)["']?\s*:""", re.MULTILINE)


def named_specs(config: pytest.Config) -> set[Path]:
    if config.args_source != pytest.Config.ArgsSource.ARGS:
        return set()
    named = set()
    for arg in config.args:
        path = Path(os.path.abspath(config.invocation_params.dir / arg.partition("::")[0]))
        keys = {file: _spec_keys(file) for file in (_files_without_tests(path, config) if path.is_dir() else [path])}
        candidates = {file for file, own in keys.items() if own & {b"op", b"extends"} and len(own) > 1}
        if not path.is_dir() or any(keys[file] & {b"extends", *_TESTING} for file in candidates):
            named |= candidates
    return named


def _files_without_tests(folder: Path, config: pytest.Config) -> list[Path]:
    """None at all, if a test module is among them."""
    found = []
    for file in _walk(folder, config.getini("norecursedirs")):
        if any(file.match(pattern) for pattern in config.getini("python_files")):
            return []
        found.append(file)
    return found


def _walk(folder: Path, passed_over: list[str]) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not any(fnmatch(name, pattern) for pattern in passed_over)]
        yield from (Path(parent, name) for name in files if not name.startswith("."))


def _spec_keys(path: Path) -> set[bytes]:
    """Without a parser, which every project that has this plugin installed would pay for."""
    if path.suffix.lower() not in (".yaml", ".yml") or not path.is_file():
        return set()
    with path.open("rb") as file:
        return _KEYS.intersection(_TOP_LEVEL_KEY.findall(file.read(1 << 16).replace(b"\0", b"")))
