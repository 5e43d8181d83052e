"""The parts that the scripts of several checks share."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import indent
from typing import Any

from conformance.results.records import BackendInfo, Cause, Cell, Derivative, OpInfo, Recipe, Results, Witness

SYMPTOMS: dict[Cause, str] = {
    "inaccurate": "is inaccurate",
    "wrong-value": "returns a wrong value",
    "spurious-nan": "returns NaN for a valid input",
    "missing-nan": "does not return NaN",
    "spurious-inf": "returns infinity for a finite result",
    "spurious-zero": "returns zero for a result that is not",
    "sign-of-zero": "returns a zero of the wrong sign",
    "subnormal": "mishandles a subnormal number",
    "hang": "hangs",
    "crash": "crashes",
    "raised": "raises an exception",
    "disagrees": "disagrees between modes or targets",
    "wrong-shape": "returns the wrong shape",
    "wrong-dtype": "returns the wrong dtype",
    "changed-input": "changes its input",
    "did-not-raise": "accepts a call that it should refuse",
    "warned": "warns about a valid call",
    "out-of-range": "draws impossible values",
    "bad-fit": "draws from the wrong distribution",
    "not-random": "repeats its draws",
    "not-repeatable": "ignores its seed",
    "dependent": "draws rows that are not independent",
}


def literal(text: str | Sequence[Any]) -> str:
    if not isinstance(text, str):
        return f"[{', '.join(map(literal, text))}]"
    value = float(text)
    return repr(value) if math.isfinite(value) else repr(value).replace("inf", "np.inf").replace("nan", "np.nan")


def is_whole(texts: Sequence[Any]) -> bool:
    return all(float(text).is_integer() and abs(float(text)) < 2**31 for text in texts)


@dataclass(frozen=True)
class Target:
    """How a script calls one op on one backend. Without a recipe, it goes through the adapter."""

    cell: Cell
    info: BackendInfo
    op: OpInfo
    recipe: Recipe | None

    @classmethod
    def of(cls, results: Results, cell: Cell, backend: str | None = None) -> "Target":
        name = backend or cell.backend
        info = results.environment.backends.get(name) or BackendInfo(adapter=name)
        has_source = cell.op in info.functions and (not cell.derivative or cell.derivative.mode in info.primitives)
        recipe = info.recipes.get(cell.dtype) if has_source else None
        return cls(cell, info, results.ops.get(cell.op) or OpInfo(args=[]), recipe)

    @property
    def setup(self) -> str:
        return (
            self.recipe.setup
            if self.recipe
            else "import ml_dtypes\nfrom conformance.api.adapters import adapter_function"
        )

    @property
    def call(self) -> str:
        return self.recipe.call if self.recipe else "got = f(*args)"

    def names(self, count: int) -> list[str]:
        usable = len(self.op.args) == count and all(name.isidentifier() for name in self.op.args)
        return self.op.args if usable else [f"x{position}" for position in range(count)]

    def order_style(self, name: str) -> str | None:
        return self.info.orders.get(self.cell.op) if self.recipe and name in self.op.integers else None

    def dtype_of(self, name: str, values: Sequence[Any], dtype: str | None = None) -> str:
        if self.order_style(name) and is_whole(values):
            return "int32"
        return self.recipe.array_dtype if self.recipe and dtype in (None, self.cell.dtype) else dtype or self.cell.dtype

    def function(
        self, firsts: Sequence[Any], keywords: dict[str, Any], how: Derivative | None, output: int | None
    ) -> str:
        """Defines `f` of the arrays, and then of the incoming gradient. `firsts` has a value of each argument."""
        cell, names = self.cell, self.names(len(firsts))
        if not self.recipe:
            derivative = how and (tuple(map(names.index, how.args)), how.mode, how.incoming)
            arguments = (
                self.info.adapter,
                cell.op,
                cell.dtype,
                cell.device,
                keywords,
                derivative,
                output if how else None,
            )
            return f"f = adapter_function{arguments!r}"
        scalars = {
            name: str(int(float(value))) if is_whole([value]) else literal(value)
            for name, value in zip(names, firsts, strict=True)
            if self.order_style(name) == "scalar"
        }
        source, parameters = self.info.functions[cell.op], [name for name in names if name not in scalars]
        if not (scalars or keywords or how):
            return f"f = {source}"
        arguments_text = ", ".join(
            [*(scalars.get(name, name) for name in names), *([f"**{keywords!r}"] if keywords else [])]
        )
        body = f"{source if re.fullmatch(r'[a-zA-Z0-9_.]+', source) else f'({source})'}({arguments_text})"
        if not how:
            return f"f = lambda {', '.join(parameters)}: {body}"
        is_vector = isinstance(firsts[names.index(how.args[-1])], list)
        body += "" if output is None else f"[..., {output}]" if is_vector else f"[{output}]"
        seeds = ["ones", "incoming"][-len(how.args) :]
        for name, seed in zip(how.args, seeds, strict=True):
            body = f"differentiate(lambda {name}: {body}, {name}, {seed})" + "[..., 0]" * (
                is_vector and how.mode == "reverse"
            )
        return f"\n{self.info.primitives[how.mode]}\n\n\nf = lambda {', '.join(parameters + seeds[::-1])}: {body}"


def _head(cell: Cell, cause: Cause, infos: Sequence[BackendInfo], setups: Sequence[str]) -> list[str]:
    subject = f"The derivative of {cell.op}" if cell.derivative else cell.op
    where = f"{cell.backend} ({cell.dtype}, {cell.device})"
    lines = [f'"""{subject} {SYMPTOMS[cause]} on {where}. Exits with 0 once it is fixed."""', ""]
    if flags := {name: value for info in infos for name, value in info.flags.items()}:
        lines += ["import os", "", *(f"os.environ[{name!r}] = {value!r}" for name, value in flags.items()), ""]
    lines += ["import faulthandler", ""] * (cause in ("hang", "crash"))
    return [*lines, "import numpy as np", *dict.fromkeys(setups), ""]


def opening(cell: Cell, cause: Cause, targets: Sequence[Target]) -> list[str]:
    return _head(cell, cause, [target.info for target in targets], [target.setup for target in targets])


def message_opening(cell: Cell, cause: Cause, witness: Witness, info: BackendInfo, setup: str) -> list[str]:
    """For scripts that make their own calls."""
    watchdog = ["faulthandler.dump_traceback_later(120, exit=True)"] * (cause == "hang")
    return [*_head(cell, cause, [info], [setup]), f"print('seen before:', {witness.message!r})", *watchdog]


def guarded_call(target: Target, cause: Cause, seconds: float) -> list[str]:
    """The call, for a fault that is that it does not return."""
    if cause != "hang":
        return [*["faulthandler.enable()"] * (cause == "crash"), target.call, "print(np.asarray(got))"]
    return [
        f"\n\ndef run(args):\n{indent(target.call, '    ')}\n    return np.asarray(got)\n\n",
        "run([np.ones_like(a) for a in args])  # compile first",
        f"faulthandler.dump_traceback_later({float(seconds)!r}, exit=True)  # remove this to see it hang",
        "print(run(args))",
    ]


def verdict(cell: Cell, cause: Cause, witness: Witness) -> list[str]:
    """Tests the float `got`."""
    answers = [repr(float(answer)) for answer in witness.accepts or [] if answer != "raises"]
    tests = [f"repr(got) in {answers!r}"]
    if witness.within:
        low, high = witness.within
        is_inside = all(float(low) <= float(answer) <= float(high) for answer in answers)
        tests = [f"{literal(low)} <= got <= {literal(high)}", *([] if is_inside else tests)]
    limit = re.sub(r"[^\w ,.+×-]", " ", cell.limit or "")
    return [
        "print('got ', got)",
        f"print('true', {witness.want!r})",
        f"ok = {' or '.join(tests)}  # {limit}",
        closing(cause),
    ]


def closing(cause: Cause) -> str:
    return f"raise SystemExit(0 if ok else {f'FAIL: {cause}'!r})"
