"""A function's source, for a script that has none of this package's names."""

import ast
import inspect
import textwrap
from functools import cache

from conformance.backends.protocol import Function


def source_of(function: str | Function) -> str | None:
    """What a reproducer writes for a function. None if it must go through the adapter."""
    return function if isinstance(function, str) else None


@cache
def plain_source(function: Function, name: str) -> str | None:
    """Under a new name, and without annotations. None for a lambda, or if the source cannot be read."""
    try:
        [definition] = ast.parse(textwrap.dedent(inspect.getsource(function))).body
    except (OSError, TypeError, SyntaxError, ValueError):
        return None
    if not isinstance(definition, ast.FunctionDef):
        return None
    definition.name, definition.returns, definition.decorator_list = name, None, []
    for argument in definition.args.args:
        argument.annotation = None
    return ast.unparse(definition)
