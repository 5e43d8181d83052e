"""A platform is what decides which kernels run: an instruction set and a CPU's maker, such as `avx2-amd`."""

from conformance.backends.isa import plain_isa

ANY = "any"
"""For results that do not depend on the CPU, as on an accelerator."""


def platform_named(isa: str, maker: str = "") -> str:
    return "-".join(filter(None, [plain_isa(isa), maker])) or ANY


def isa_of(platform: str) -> str:
    return platform.partition("-")[0]


def are_alike(one: str, other: str) -> bool:
    """One that names no maker stands for all."""
    return ANY in (one, other) or one in (other, isa_of(other)) or other == isa_of(one)


def with_isa(platform: str, isa: str) -> str:
    return platform_named(isa, platform.partition("-")[2])
