"""Run a program on bounded arrays.

A step may round to the narrowest dtype among the arguments that it depends on, or to its own if that is narrower. So
constants keep their own precision until they meet an argument, and no cast can demand more than the dtype.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.dtypes.dtype import FLOAT32, FLOAT64, Array, DType
from conformance.errors import UsageError, describe
from conformance.formulas.program import Complex, Program, Ref, Rule, Step, Uncovered, format_of, is_float
from conformance.formulas.trees import leaves, mapped
from conformance.ops.arrays.bounded import Bounded
from conformance.ops.arrays.choices import unknown_where
from conformance.ops.arrays.latitude import Latitude


def narrowest(dtypes: Iterable[DType | None]) -> DType | None:
    return min(filter(None, dtypes), key=lambda each: each.precision, default=None)


@dataclass(frozen=True)
class _Held:
    value: Any
    """A bounded array, complex parts, exact integers or truth values, or the reason why it is not known."""
    width: DType | None = None
    """What it may be rounded to."""
    origin: DType | None = None
    """The narrowest of the arguments that it depends on."""


class Evaluator:
    def __init__(self, program: Program, latitude: Latitude) -> None:
        self._program, self._usual = program, latitude

    def latitude(self, width: DType | None) -> Latitude:
        usual = self._usual
        width = narrowest([width, width and usual.rounds_to])
        if not width or not usual.arithmetic:
            return replace(usual, stored=None, stored_floor=0.0)
        if usual.arithmetic < FLOAT32.eps and not width.fills_float64:
            own = Latitude.of(width, FLOAT32, function_ulp=usual.function_ulp, factor_bits=usual.factor_bits)
            return replace(own, working=usual.working, sums_in=usual.sums_in)
        return usual.storing(width)

    def result(self, ref: Ref, arrays: Sequence[Array], position: int | None = None) -> tuple[Bounded, Bounded | None]:
        """And with a `position`, the argument that its gradient is wanted in."""
        program, tracked = self._program, None
        held = {each: self._given(values, each.dtype) for each, values in program.constants.items()}
        for place, (each, values) in enumerate(zip(program.arguments, arrays, strict=True)):
            given = self._given(values, each.dtype)
            held[each] = replace(given, origin=given.width)
            if place == position:
                held[each] = replace(held[each], value=(tracked := replace(given.value, sources=[])))
        steps = program.steps_to(ref)
        last_uses = {each: step for step in steps for each in step.operands if each is not ref}
        for step in steps:
            held.update(zip(step.results, self._take(step, held), strict=True))
            for each in (each for each in step.operands if last_uses.get(each) is step):
                held.pop(each, None)
        final = held[ref]
        value = final.value.parts if isinstance(final.value, Complex) else self._bounded(final, final.width)
        stored = value.stored
        return value.result(stored.mid, stored.error, (value, lambda g: g), is_stored=True), tracked

    def _given(self, values: Array, dtype: str) -> _Held:
        if not (width := format_of(dtype)):
            return _Held(values)
        latitude = self.latitude(width)
        given = Bounded.given(values, replace(latitude, rounds_inputs=width.eps < latitude.arithmetic))
        return _Held(replace(given, is_stored=latitude.stored in (None, width)), width)

    def _bounded(self, held: _Held, width: DType | None) -> Any:
        latitude, value = self.latitude(width), held.value
        if isinstance(value, Uncovered):
            raise value
        if isinstance(value, Complex):
            return value
        if not isinstance(value, Bounded):
            return replace(Bounded.given(value, replace(latitude, rounds_inputs=True)), is_stored=False)
        return value if held.width == width else _converted(value, latitude)

    def _take(self, step: Step, held: dict[Ref, _Held]) -> list[_Held]:
        operands, rule = [held[each] for each in step.operands], step.rule
        dtypes = [format_of(each.dtype) for each in step.results]
        if not any(dtypes) and all(isinstance(each.value, np.ndarray) for each in operands):
            args, keywords = mapped(
                lambda each: held[each].value if isinstance(each, Ref) else each, [step.args, step.keywords]
            )
            return [_Held(np.asarray(each)) for each in _natively(step, args, keywords)]
        if not rule or (not rule.takes_complex and any(isinstance(each.value, Complex) for each in operands)):
            raise Uncovered(f"`{step.name}` on such numbers")
        origin = narrowest(each.origin for each in operands)
        width = narrowest([origin, dtypes[0] or narrowest(each.width for each in operands)])

        def as_number(each: Any) -> Any:
            if isinstance(each, Ref):
                return self._bounded(held[each], width)
            return each if each is None else Bounded.constant(each, self.latitude(width))

        def as_setting(each: Any) -> Any:
            if isinstance(each, Ref) and not isinstance(held[each].value, np.ndarray):
                self._bounded(held[each], width)  # it may have a reason of its own
                raise Uncovered(f"`{step.name}` with an index or a setting that depends on rounding")
            return held[each].value if isinstance(each, Ref) else each

        args = [mapped(as_number if rule.takes(place) else as_setting, each) for place, each in enumerate(step.args)]
        keywords = mapped(as_setting, step.keywords)
        values = _moved(step, rule, args, keywords) if rule.only_moves else leaves(rule.apply(*args, **keywords))
        inputs = [each for each in leaves(args) if isinstance(each, Bounded)]
        return [
            _Held(_settled(value, ref, rule.only_moves, inputs), width, origin)
            for value, ref in zip(values, step.results, strict=True)
        ]


def _converted(x: Bounded, latitude: Latitude) -> Bounded:
    """It may have been rounded as it was, and may be again."""
    stored, own = x.stored, x.latitude
    error = stored.error
    if latitude.arithmetic > own.arithmetic:
        error = error + latitude.arithmetic * stored.reach + latitude.floor * (stored.reach > 0)
    value = x.result(
        stored.mid, error, (x, lambda g: _converted(g, own)), is_whole=stored.is_whole and error is stored.error
    )
    return replace(value, latitude=latitude, is_stored=latitude.step <= own.step)


def _settled(value: Any, ref: Ref, is_moved: bool, inputs: Sequence[Bounded]) -> Any:
    """Exact integers become plain arrays. Nothing is known where the formula, in its own dtypes, may overflow."""
    if not isinstance(value, Bounded):
        return value
    if value.shape != ref.shape:
        value = value.spread(ref.shape)
    if not is_float(ref.dtype):
        return value.mid.astype(ref.dtype) if not np.any(value.error) else value
    largest = min((format_of(ref.dtype) or FLOAT64).max, value.latitude.largest)
    if is_moved or not value.latitude.arithmetic:
        largest = np.finfo(value.mid.dtype).max
    if np.max(np.abs(value.mid) + value.error, initial=0) < largest:
        return value
    has_a_mask = any(np.min(each.mid, initial=0) < -0.99 * largest for each in inputs)
    has_infinity = has_a_mask or any(not np.isfinite(each.mid).all() for each in inputs)
    overflows = np.where(np.isfinite(value.mid), value.reach > largest, not has_infinity and np.any(value.error))
    return unknown_where(value, overflows & ~(has_a_mask & (value.mid < 0)))


def _natively(step: Step, args: Sequence[Any], keywords: Any) -> list[Array]:
    try:
        return leaves(step.native(*args, **keywords))
    except Exception as error:
        raise UsageError(f"the formula's `{step.name}` fails on these inputs: {describe(error)}") from error


def _moved(step: Step, rule: Rule, args: Sequence[Any], keywords: Any) -> list[Bounded]:
    """The framework moves the numbers of the elements, counted from 1. A 0 that it fills in is a zero."""
    parts: list[Bounded] = []

    def numbered(part: Any) -> Any:
        if not isinstance(part, Bounded):
            return part
        start = 1 + sum(each.mid.size for each in parts)
        parts.append(part)
        return np.arange(start, start + part.mid.size).reshape(part.shape)

    places = [
        int(mapped(numbered, each)) if rule.takes(place) and isinstance(given, int | float) else mapped(numbered, each)
        for place, (each, given) in enumerate(zip(args, step.args, strict=True))
    ]
    whole, found = Bounded.joined(parts), [np.asarray(each, np.int64) for each in _natively(step, places, keywords)]
    if any((each < 0).any() for each in found):
        raise UsageError(f"the formula's `{step.name}` has an index that is out of range")
    return [whole.gathered(each - 1) for each in found]
