"""How an op's mathematics is written down.

A definition has two parts. Its *rule* sees floats, and decides what ball arithmetic cannot: NaN,
infinities, signed zeros, poles. Where the rule returns None, the *formula* sees Arb balls.

The formula takes exact real balls (`arb`) that need not be floats, and its result must narrow as
`ctx.prec` rises. It also takes complex balls (`acb`) around real points: there any true enclosure will do,
however wide, but a finite one vouches that the op is analytic on the ball. Derivatives and fitted
polynomials get their error bounds from that.
"""

import importlib
import math
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from conformance.errors import UsageError, suggest


@dataclass(frozen=True)
class Pole:
    """The sides of a pole disagree, so NaN and both infinities are all defensible."""

    customary: float = math.nan


@dataclass(frozen=True)
class Undecided:
    """Mathematics gives no answer. Only an edge of the spec can judge the point."""

    customary: float = math.nan


class Beyond:
    """The point is outside the part of the domain that the definition declares."""


Rule = Callable[..., Any]
Formula = Callable[..., Any]


@dataclass(frozen=True)
class Definition:
    op: str
    formula: Formula
    rule: Rule
    outputs: Callable[..., int] | None = None
    """The number of outputs, from the arguments. None for a single number."""
    covers: str | None = None
    """In words, the domain outside which the rule answers `Beyond()`."""
    domain: tuple[float, float] = (-math.inf, math.inf)
    """Outside it, an op of one argument is NaN."""
    period: Callable[[], Any] | None = None
    """Gives the ball of the period, for a periodic op of one argument."""
    base: "Definition | None" = None
    """The definition that this one is derived from."""

    def width(self, args: Sequence[Any]) -> int:
        """The number of outputs at the first of these points."""
        return self.outputs(*(values[0].tolist() for values in args)) if self.outputs else 1


_definitions: dict[str, Definition] = {}


def define(
    op: str | None = None,
    *,
    rule: Rule | None = None,
    domain: tuple[float, float] = (-math.inf, math.inf),
    at: Mapping[float, Any] | None = None,
    odd: bool = False,
    nan_propagates: bool = True,
    outputs: Callable[..., int] | None = None,
    covers: str | None = None,
    period: Callable[[], Any] | None = None,
    review: Callable[[Definition], None] | None = None,
) -> Callable[[Formula], Formula]:
    """Declare a formula to be the definition of `op`, by default the function's own name.

    A NaN argument gives NaN unless `nan_propagates` is off. For ops of one argument there are short
    forms, which are tried before `rule`: NaN outside the closed `domain`; `at` maps points to values, or to
    functions that return a ball; an `odd` op keeps the sign of zero, and mirrors `at` to negative points.
    `review` may refuse the definition, by raising.
    """

    def declare(formula: Formula) -> Formula:
        name = op or formula.__name__
        full_rule = _full_rule(rule, domain, dict(at or {}), odd, nan_propagates)
        definition = Definition(name, formula, full_rule, outputs, covers, domain, period)
        if review:
            review(definition)
        _definitions[name] = definition
        return formula

    return declare


def _full_rule(
    rule: Rule | None, domain: tuple[float, float], at: dict[float, Any], odd: bool, nan_propagates: bool
) -> Rule:
    low, high = domain
    if odd:
        at = {0.0: 0.0} | at
    has_short_forms = bool(at) or domain != (-math.inf, math.inf)

    def full_rule(*point: Any, **attributes: Any) -> Any:
        if nan_propagates:
            for value in point:
                if value != value or (type(value) is list and any(map(math.isnan, value))):
                    return math.nan
        if has_short_forms:
            x = point[0]
            if x < low or x > high:
                return math.nan
            if (value := at.get(abs(x) if odd else x)) is not None:
                value = value() if callable(value) else value
                return -value if odd and math.copysign(1, x) < 0 else value
        return rule(*point, **attributes) if rule else None

    return full_rule


@cache
def _load_shipped() -> None:
    own = dict(_definitions)
    package = importlib.import_module(f"{__package__}.definitions.real")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
    _definitions.update(own)


def definitions() -> Mapping[str, Definition]:
    _load_shipped()
    return _definitions


def definition_of(op: str) -> Definition:
    if op not in definitions():
        raise UsageError(
            f"no definition says what '{op}' is. {suggest(op, definitions())} "
            "For an op of your own, use conformance.register."
        )
    return _definitions[op]
