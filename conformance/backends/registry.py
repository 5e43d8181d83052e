"""Find backends by name: the shipped ones, and plug-ins from the `conformance.backends` entry points."""

import copy
import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from conformance.backends.isa import CHOICES, NATIVE, available_isas, native_isa
from conformance.backends.protocol import ANY_DEVICE, Backend, Bindings
from conformance.errors import UsageError, suggest

GROUP = "conformance.backends"
SHIPPED = {
    "tf-xla": "tensorflow:TensorFlowXla",
    "tf": "tensorflow:TensorFlow",
    "jax": "jax:Jax",
    "jax-eager": "jax:JaxEager",
    "torch": "torch:Torch",
    "torch-compile": "torch:TorchCompile",
    "paddle": "paddle:Paddle",
    "paddle-static": "paddle:PaddleStatic",
    "iree": "iree:Iree",
    "iree-vmvx": "iree:IreeVmvx",
    "scipy": "scipy:SciPy",
    "reference": "reference:Reference",
}

registered_bindings: dict[str, Bindings] = {}
"""By backend, the rows that users added with `conformance.register`."""


@cache
def _entry_points() -> dict[str, EntryPoint]:
    own = {name: EntryPoint(name, f"{__package__}.adapters.{target}", GROUP) for name, target in SHIPPED.items()}
    plugins = sorted(entry_points(group=GROUP), key=lambda entry: entry.name)
    return own | {entry.name: entry for entry in plugins if entry.name not in own}


def project_of(adapter: str) -> str:
    """Whose code a backend runs. A plug-in is its own project."""
    return SHIPPED.get(adapter, adapter).partition(":")[0]


def backend_names() -> list[str]:
    return list(_entry_points())


def load_backend(name: str) -> Backend:
    """The adapter, whether or not its framework is installed."""
    if name not in _entry_points():
        raise UsageError(f"unknown backend '{name}'. {suggest(name, _entry_points())}")
    try:
        found = _entry_points()[name].load()
        backend = copy.copy(found) if isinstance(found, Backend) else found()
    except (Exception, SystemExit) as error:
        raise UsageError(f"the backend '{name}' failed to load: {type(error).__name__}: {error}") from error
    if not isinstance(backend, Backend):
        raise UsageError(f"the backend '{name}' failed to load: it is not a conformance.backends.Backend")
    for member, usual in vars(Backend).items():
        if inspect.isfunction(usual) and not callable(getattr(backend, member)):
            method = f"{member}({', '.join(inspect.signature(usual).parameters)})"
            raise UsageError(f"the backend '{name}' failed to load: {member} must be a method, {method}")
    backend.name = backend.adapter = name
    backend.bindings = {**backend.bindings, **registered_bindings.get(name, {})}
    return backend


def is_installed(backend: Backend) -> bool:
    return all(find_spec(module.partition(".")[0]) for module in backend.modules)


def install_hint(backend: Backend) -> str:
    if backend.extra:
        return f"pip install '.[{backend.extra}]' in the project's folder"
    return f"install {', '.join(backend.modules)}"


def select_backends(
    names: Sequence[str],
    device: str,
    environments: Mapping[str, tuple[str, Path]],
    warn: Callable[[str], None],
) -> list[Backend]:
    """The named backends, or else all that are installed and know the device.

    `environments` maps labels to a backend's name and the Python that runs it.
    """
    if names:
        return [_named(name, device, environments) for name in dict.fromkeys(names)]
    found = []
    for name in backend_names():
        try:
            found.append(load_backend(name))
        except UsageError as error:
            warn(str(error))
    found = [
        *filter(is_installed, found),
        *(_elsewhere(label, *where) for label, where in environments.items()),
    ]
    usable = [backend for backend in found if backend.runs_on(device)]
    if all(ANY_DEVICE in backend.devices for backend in usable):
        devices = dict.fromkeys(device for backend in found for device in backend.devices if device != ANY_DEVICE)
        raise UsageError(f"no installed backend runs on '{device}'. {suggest(device, devices)}")
    return usable


def can_run_on(backend: Backend, isa: str) -> bool:
    return isa in backend.instruction_sets and isa in available_isas()


def held_to(backend: Backend, isa: str) -> Backend:
    held = copy.copy(backend)
    held.isa = None if isa == NATIVE else isa
    return held


def on_instruction_sets(
    backends: Sequence[Backend], isas: Sequence[str], refuse: Callable[[str], None]
) -> list[Backend]:
    """On the first under their own names, and on each further one under a label such as `torch-avx2`."""
    for isa in isas:
        if isa != NATIVE and isa not in available_isas():
            offered = ", ".join([NATIVE, *(each for each in available_isas() if each in CHOICES)])
            raise UsageError(f"this CPU has no {isa}. It can run: {offered}")
    found = []
    for backend in backends:
        usable: dict[str, Backend] = {}
        for isa in isas:
            if isa == NATIVE or can_run_on(backend, isa):
                usable.setdefault(native_isa() if isa == NATIVE else isa, held_to(backend, isa))
            else:
                refuse(f"{backend.name} cannot be held to {isa}, only to {' or '.join(backend.instruction_sets)}")
        for name, variant in list(usable.items())[1:]:
            variant.name, variant.variant_of = f"{backend.name}-{name}", backend.name
        found += list(usable.values())[: None if backend.host == "worker" else 1]
    return found


def _named(name: str, device: str, environments: Mapping[str, tuple[str, Path]]) -> Backend:
    if name in environments:
        backend = _elsewhere(name, *environments[name])
    elif not is_installed(backend := load_backend(name if name in backend_names() else name.lower())):
        raise UsageError(f"the backend '{name}' is not installed. To add it: {install_hint(backend)}")
    if not backend.runs_on(device):
        raise UsageError(f"{name} does not run on '{device}'. {suggest(device, backend.devices)}")
    return backend


def _elsewhere(label: str, name: str, python: Path) -> Backend:
    if label in backend_names():
        raise UsageError(f"the label '{label}' is a backend's name. Choose another, such as '{label}-old'")
    python = python / "bin" / "python" if python.is_dir() else python
    if not python.is_file():
        raise UsageError(f"{python}: no such Python. Give the interpreter or the folder of an environment")
    backend = load_backend(name)
    backend.name, backend.python = label, str(python.absolute())
    return backend
