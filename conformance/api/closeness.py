"""`conformance.assert_close`"""

from collections.abc import Callable
from typing import Any

from conformance.api.formula_spec import formula_spec, name_of
from conformance.api.kernel_check import judged
from conformance.errors import UsageError
from conformance.formulas.tensors import as_array, framework_of_tensor
from conformance.report.wording import failure_text


def assert_close(
    result: Any,
    formula: Callable[..., Any],
    *inputs: Any,
    rtol: float | None = None,
    atol: float | None = None,
    out_dtype: Any = None,
    accumulator: Any = None,
    product_bits: int | None = None,
    msg: str | Callable[[str], str] | None = None,
) -> None:
    """Raise AssertionError unless `result` is what a faithful evaluation of `formula(*inputs)` may give.

    It also raises if the bound says nothing of most outputs. `rtol` and `atol` take the place of the bound.
    """
    __tracebackhide__ = True
    parts = list(result) if isinstance(result, tuple | list) else [result]
    if not all(map(framework_of_tensor, parts)):
        raise UsageError("the first argument is the kernel's result: an array, or a tuple of them")
    if not any(map(framework_of_tensor, inputs)):
        raise UsageError("give the formula's inputs after it, one by one: assert_close(result, formula, x, w)")
    device = next((str(each.device) for each in inputs if framework_of_tensor(each) == "torch"), "cpu")
    own = formula_spec(name_of(formula, "formula"), formula, shapes=None, inputs=inputs, device=device)
    arrays, expected = list(map(as_array, parts)), own.spec.array_definition.results()
    if len(arrays) != len(expected):
        raise AssertionError(f"there are {len(arrays)} results, and the formula gives {len(expected)}")
    is_single = not expected[0].result or expected[0].result.place is None

    def kernel(*_: Any) -> Any:
        return arrays[0] if is_single else arrays

    outcome = judged(
        kernel,
        own.spec,
        dtype=own.dtype,
        tolerance=None if rtol is None and atol is None else {"rtol": rtol or 0, "atol": atol or 0},
        out_dtype=out_dtype,
        accumulator=accumulator,
        product_bits=product_bits,
        checks="values",
    )
    if not outcome.passed:
        failures = (
            failure_text(cell, reproducible=False).partition("\n")[2] for cell in outcome.cells if cell.is_faulty
        )
        text = "\n".join(
            [
                *(each.title for each in outcome.findings),
                *failures,
                *(f"Not judged: {line}" for line in outcome.not_judged),
            ]
        )
        raise AssertionError(msg(text) if callable(msg) else f"{msg}\n{text}" if msg else text)
