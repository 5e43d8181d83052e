"""Trace a formula in whichever framework it is written."""

import importlib
import sys
import warnings
from collections.abc import Callable, Sequence
from typing import Any

from conformance.errors import UsageError, describe
from conformance.formulas.program import Converted, Program, Ref, Uncovered

FRAMEWORKS = ("numpy", "torch", "jax")


def traced_by(framework: str, formula: Callable[..., Any], arguments: Sequence[Ref], device: str) -> Program:
    tracer = importlib.import_module(f"{__package__}.tracers.{framework}")
    try:
        with warnings.catch_warnings(action="ignore"):
            program: Program = tracer.trace(formula, arguments, device)
    except UsageError:
        raise
    except Exception as error:
        forms = ", ".join(f"{each.dtype}{list(each.shape)}" for each in arguments)
        raise UsageError(f"the formula does not trace in {framework}, on {forms}: {describe(error)}") from error
    if not program.results or not all(isinstance(each, Ref) for each in program.results):
        raise UsageError(f"the formula must return an array of {framework}'s, or a tuple of them")
    return program


def framework_of(
    formula: Callable[..., Any], arguments: Sequence[Ref], device: str, likeliest: str
) -> tuple[str, Program]:
    """The first that traces it. A formula can only be written in one that is imported."""
    imported = [name for name in dict.fromkeys([likeliest, *FRAMEWORKS]) if name in FRAMEWORKS and name in sys.modules]
    errors = []
    for name in imported:
        try:
            program = traced_by(name, formula, arguments, device)
        except UsageError as error:
            if isinstance(error, Uncovered) and not isinstance(error, Converted):
                raise  # it is written in this one, and might mean something else in another
            errors.append(error)
            continue
        program.require_cover()
        return name, program
    hint = ["A module in training mode may need .eval()"] * bool(getattr(formula, "training", False))
    raise UsageError("\n".join([*map(str, errors), *hint])) from errors[0].__cause__
