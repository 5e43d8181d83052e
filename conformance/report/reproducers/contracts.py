"""A script that shows a broken call contract with NumPy and the framework alone."""

from textwrap import indent

from conformance.backends.contracts import DTYPE, X
from conformance.report.reproducers.parts import Target, message_opening
from conformance.results.records import Cause, Cell, Results, Witness


def contract_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    contract = witness.details or {}
    info = Target.of(results, cell).info
    adapter, recipe = info.adapter, info.recipes.get(cell.dtype)
    setup = recipe.setup if recipe else "from conformance.backends.registry import load_backend"
    lines = message_opening(cell, cause, witness, info, setup)
    if not recipe:
        lines += [f"backend = load_backend({adapter!r})", "globals().update(backend.load())"]
        lines += [f"backend.start({cell.device!r})"]
    lines += [f"f = lambda x: {contract['call']}", f"args = [np.array({list(X)!r}, {DTYPE!r})]"]
    call = indent(recipe.call if recipe else "got = backend.compile(f)(*args)", "    ")
    if raises := contract["raises"]:
        lines += [
            "try:",
            call,
            "except Exception as error:",
            f"    if {raises!r} not in [base.__name__ for base in type(error).__mro__]:",
            "        raise",
            "else:",
            "    raise SystemExit('FAIL: did-not-raise')",
        ]
    else:
        lines += [
            "",
            "import warnings",
            "",
            "with warnings.catch_warnings(record=True) as caught:",
            "    warnings.simplefilter('always')",
            call,
            "raise SystemExit(f'FAIL: warned: {caught[0].message}' if caught else 0)",
        ]
    return "\n".join([*lines, ""])
