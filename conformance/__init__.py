"""Check math kernels against a proved reference."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from conformance.api.closeness import assert_close
    from conformance.api.kernel_check import check
    from conformance.api.registration import register
    from conformance.api.result import Result
    from conformance.api.searches import hunt, sweep
    from conformance.api.truth import reference
    from conformance.errors import UsageError

__all__ = ["Result", "UsageError", "assert_close", "check", "hunt", "reference", "register", "sweep"]

# Loaded on first use: pytest imports this package in every project, and workers import it without its dependencies.
_HOMES = {
    "check": "api.kernel_check",
    "assert_close": "api.closeness",
    "sweep": "api.searches",
    "hunt": "api.searches",
    "register": "api.registration",
    "Result": "api.result",
    "reference": "api.truth",
    "UsageError": "errors",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'conformance' has no attribute '{name}'")
    return getattr(importlib.import_module(f"conformance.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
