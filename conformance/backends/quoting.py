"""Functions as source text, for scripts that have none of this package's names. Workers import this."""

import ast
import builtins
import copy
import inspect
import symtable
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from types import FunctionType

from conformance.backends.protocol import Function, Script

NUMPY_IMPORT = "import numpy as np"
"""Every script starts with this."""


class Unquotable(ValueError):
    """A copy of the function's source would not do what the function does."""


def source_of(function: str | Function, setup: str = "") -> str | None:
    """What results store and scripts quote: an expression or a `def`. None if scripts must go through the adapter.

    The function keeps its own imports, but for those that the script's `setup` makes.
    """
    if isinstance(function, str):
        return function
    try:
        return shortened(ast.unparse(_definition(function)), setup)
    except Unquotable:
        return None


def plain_source(function: Function, name: str) -> str | None:
    """A `def` under a new name, for a helper that may use the script's `np`."""
    try:
        return bound_to(name, ast.unparse(_definition(function, may_use_numpy=True)))
    except Unquotable:
        return None


@lru_cache(maxsize=1024)
def shortened(source: str, setup: str) -> str:
    """A `def` without the imports that `setup` makes, and as a lambda if one expression is left."""
    if not (definition := _parsed_def(source)):
        return source
    made = {NUMPY_IMPORT, *setup.splitlines()}
    definition.body = [each for each in definition.body if not (_is_import(each) and ast.unparse(each) in made)]
    match _without_docstring(definition):
        case [ast.Return(value=ast.expr() as value)]:
            return ast.unparse(ast.Lambda(definition.args, value))
    definition.body = definition.body or [ast.Pass()]
    return ast.unparse(definition)


@lru_cache(maxsize=1024)
def bound_to(name: str, source: str) -> str:
    """The statement that gives a quoted function this name."""
    if not (definition := _parsed_def(source)):
        return f"{name} = {source}"
    definition.name = name
    return ast.unparse(definition)


@lru_cache(maxsize=1024)
def undefined_names(program: str) -> frozenset[str]:
    """The global names that a program reads and never binds, built-in ones apart."""
    if any(isinstance(node, ast.alias) and node.name == "*" for node in ast.walk(ast.parse(program))):
        return frozenset()  # it could bind any
    table = symtable.symtable(program, "script", "exec")
    bound = {each.get_name() for each in table.get_symbols() if each.is_assigned() or each.is_imported()}
    return frozenset(_globals_read(table)) - bound - vars(builtins).keys()


@dataclass(frozen=True)
class Code:
    """A value in a script: an expression, and what must come before it."""

    expression: str
    statements: tuple[str, ...] = ()
    imports: tuple[str, ...] = ()

    def named(self, name: str) -> "Code":
        """The same value, computed once on a line of its own."""
        assignment = () if name == self.expression else (f"{name} = {self.expression}",)
        return Code(name, (*self.statements, *assignment), self.imports)

    def after(self, *steps: "Code") -> "Code":
        """The same value, once the statements of `steps` have run."""
        statements = dict.fromkeys(line for step in (*steps, self) for line in step.statements)
        return Code(self.expression, tuple(statements), tuple(line for step in (*steps, self) for line in step.imports))

    def for_each_array(self) -> "Code":
        """A list of this expression of ARRAY, for each of ARGS."""
        return replace(self, expression=f"[{self.expression} for {ARRAY.expression} in {ARGS.expression}]")


F, ARGS, ARRAY = Code("f"), Code("args"), Code("a")
"""The script's function, its NumPy arguments, and any one of those."""


def inlined(function: Function, *arguments: object) -> Code:
    """A call of `function`, written out as its body. Arguments are Code, or else values that `repr` can write.

    An argument is pasted wherever its parameter is read, so name one that must be computed only once.
    The function may return only in its last statement.
    """
    definition = copy.deepcopy(_definition(function, may_use_numpy=True))
    codes = [each if isinstance(each, Code) else Code(repr(each)) for each in arguments]
    pasting = _Pasting({each.arg: code.expression for each, code in zip(definition.args.args, codes, strict=True)})
    body = [pasting.visit(each) for each in _without_docstring(definition)]
    result = body.pop().value if isinstance(body[-1], ast.Return) else ast.Constant(None)
    statements = [ast.unparse(each) for each in body if not _is_import(each) and not _changes_nothing(each)]
    imports = [ast.unparse(each) for each in body if _is_import(each)]
    return Code(ast.unparse(result), tuple(statements), tuple(imports)).after(*codes)


def script_of(result: Code, modules: Collection[str] = (), array_dtype: str | None = None) -> Script:
    """`modules` are imported too, for the dotted paths of bindings."""
    imports = {*(f"import {module}" for module in modules), *result.imports}
    return Script("\n".join(sorted(imports)), "\n".join(result.named("got").statements), array_dtype)


class _Pasting(ast.NodeTransformer):
    def __init__(self, expressions: dict[str, str]) -> None:
        self._expressions = expressions

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.parse(self._expressions[node.id], mode="eval").body if node.id in self._expressions else node


def _definition(function: Function, may_use_numpy: bool = False) -> ast.FunctionDef:
    """Its `def` without annotations, if that needs nothing from outside but built-in names, and perhaps `np`."""
    if not isinstance(function, FunctionType) or function.__closure__ or hasattr(function, "__wrapped__"):
        raise Unquotable(f"{function!r} is not a plain function")
    return _read_definition(function, may_use_numpy)


@lru_cache(maxsize=1024)
def _read_definition(function: FunctionType, may_use_numpy: bool) -> ast.FunctionDef:
    try:
        source = inspect.getsource(function)
        is_indented = source[0].isspace()  # dedenting would change a string of several lines
        [statement] = ast.parse(f"if True:\n{source}" if is_indented else source).body
    except (OSError, SyntaxError, ValueError) as error:
        raise Unquotable(f"the source of {function!r} cannot be read") from error
    definition = statement.body[0] if isinstance(statement, ast.If) else statement
    if not isinstance(definition, ast.FunctionDef) or definition.name != function.__code__.co_name:
        raise Unquotable(f"{function!r} has no def of its own")
    if any(ast.unparse(each) != "staticmethod" for each in definition.decorator_list):
        raise Unquotable(f"{function!r} is decorated")
    definition.decorator_list = []
    for node in ast.walk(definition):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.Global) or (isinstance(node, ast.ImportFrom) and node.level):
            raise Unquotable(f"{function!r} depends on its module")
    names = set(_globals_read(symtable.symtable(ast.unparse(definition), "function", "exec")))
    if may_use_numpy and getattr(function.__globals__.get("np"), "__name__", None) == "numpy":
        names.discard("np")
    if outside := sorted(name for name in names if name in function.__globals__ or not hasattr(builtins, name)):
        raise Unquotable(f"{function!r} uses {', '.join(outside)} from outside")
    return definition


def _globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    is_top = table.get_type() == "module"
    yield from (
        each.get_name() for each in table.get_symbols() if each.is_referenced() and (is_top or each.is_global())
    )
    for child in table.get_children():
        yield from _globals_read(child)


def _parsed_def(source: str) -> ast.FunctionDef | None:
    match ast.parse(source).body if source.startswith("def ") else None:
        case [ast.FunctionDef() as definition]:
            return definition
    return None


def _without_docstring(definition: ast.FunctionDef) -> list[ast.stmt]:
    return definition.body[ast.get_docstring(definition) is not None :]


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)


def _changes_nothing(statement: ast.stmt) -> bool:
    """As `a, b = a, b`, which pasting leaves where one function unpacks what another returned."""
    return isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == ast.unparse(statement.value)
