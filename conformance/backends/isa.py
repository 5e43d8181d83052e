"""Instruction sets: which this CPU has, how libraries are held to one, and how they show it."""

import platform
import re
from collections.abc import Mapping

from numpy._core._multiarray_umath import __cpu_dispatch__, __cpu_features__

from conformance.errors import UsageError, suggest

NATIVE = "native"
CHOICES = ("avx512", "avx2", "sse4")
"""Widest first."""
VARIABLE = "CONFORMANCE_ISA"
_FEATURES = {
    "avx512": ("AVX512F", "AVX512BW", "AVX512DQ", "AVX512VL"),
    "avx2": ("AVX2", "FMA3"),
    "avx": ("AVX",),
    "sse4": ("SSE42",),
    "sve": ("SVE",),
    "neon": ("ASIMD",),
}
# NumPy has renamed its targets, and only warns of a name that it lacks.
_NUMPY_AVX512 = "X86_V4 AVX512F AVX512CD AVX512_KNL AVX512_KNM AVX512_SKX AVX512_CLX AVX512_CNL AVX512_ICL AVX512_SPR"
_CAPS = {
    "ATEN_CPU_CAPABILITY": {"avx2": "avx2", "sse4": "default"},
    "ONEDNN_MAX_CPU_ISA": {"avx2": "AVX2", "sse4": "SSE41"},
    "MKL_ENABLE_INSTRUCTIONS": {"avx2": "AVX2", "sse4": "SSE4_2"},
    "TF_ENABLE_ONEDNN_OPTS": {"avx2": "0", "sse4": "0"},  # as on a CPU without AVX-512
    "XLA_FLAGS": {"avx2": "--xla_cpu_max_isa=AVX2", "sse4": "--xla_cpu_max_isa=SSE4_2"},
    "NPY_DISABLE_CPU_FEATURES": {"avx2": _NUMPY_AVX512, "sse4": f"X86_V3 AVX F16C FMA3 AVX2 {_NUMPY_AVX512}"},
    "GLIBC_TUNABLES": {"sse4": "glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4,-AVX"},
}


def available_isas() -> list[str]:
    found = [isa for isa, features in _FEATURES.items() if all(map(__cpu_features__.get, features))]
    return found or [platform.machine().lower()]


def native_isa() -> str:
    return available_isas()[0]


def plain_isa(text: str) -> str:
    """`AVX-512` and `SSE4.2` as `avx512` and `sse4`."""
    return re.sub(r"(?<=^avx512)f$|(?<=^sse4)2$", "", re.sub(r"(?<!x86)[-_. ]", "", text.lower()))


def chosen_isa(text: str) -> str:
    if (isa := plain_isa(text)) not in (NATIVE, *CHOICES):
        raise UsageError(f"unknown instruction set '{text}'. {suggest(isa, [NATIVE, *CHOICES])}")
    return isa


def capped(isa: str | None, environment: Mapping[str, str]) -> dict[str, str]:
    """The variables to set over `environment`. Every worker gets all, since a plug-in may use any of the libraries."""
    caps = {name: values[isa] for name, values in _CAPS.items() if isa in values}
    for name, between in (("XLA_FLAGS", " "), ("GLIBC_TUNABLES", ":")):
        if name in caps and environment.get(name):
            caps[name] = f"{environment[name]}{between}{caps[name]}"
    return caps | {VARIABLE: isa} if isa else {}


def numpys_isa() -> str:
    targets = " ".join(filter(__cpu_features__.get, __cpu_dispatch__))
    return "avx512" if re.search("X86_V4|AVX512", targets) else "avx2" if re.search("X86_V3|AVX2", targets) else "sse4"


def llvms_isa(compiled: bytes) -> str | None:
    """From the target features that a compiler has written into its output."""
    marks = {"avx512": b"+avx512f", "avx2": b"+avx2", "sse4": b"+sse4.2"}
    return next((isa for isa, mark in marks.items() if mark in compiled), None)
