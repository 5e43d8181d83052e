"""From a formula, with its shapes, inputs and ranges, to a spec."""

import inspect
import math
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from conformance.api.array_options import Shapes, parse_shapes
from conformance.dtypes.dtype import DTYPES, Array, widen
from conformance.dtypes.spelling import dtype_name
from conformance.errors import UsageError, suggest
from conformance.formulas.definition import Formula, FormulaDefinition
from conformance.formulas.evaluation import narrowest
from conformance.formulas.patterns import spec_of
from conformance.formulas.program import Ref, format_of
from conformance.formulas.tensors import as_array, framework_of_tensor, is_module, module_in
from conformance.formulas.tracing import framework_of
from conformance.formulas.trees import leaves
from conformance.judge.arrays.claims import array_claims
from conformance.judge.arrays.memory import require_memory
from conformance.judge.scope import Scope
from conformance.ops.signature import Shape
from conformance.spec.arrays.options import ArrayRegion
from conformance.spec.models import Spec

Function = Callable[..., Any]
Inputs = Sequence[Any] | Mapping[str, Any]


@dataclass(frozen=True)
class FormulaSpec:
    spec: Spec
    dtype: str
    framework: str
    """That of the user's tensors, or else of the formula."""
    settings: Mapping[int, Any]
    """By position, the inputs that are no arrays."""

    def is_for_numpy(self, kernel: Function) -> bool:
        """Whether the kernel takes NumPy arrays, as one call shows."""
        scope = Scope(self.spec, DTYPES[self.dtype])
        claim = next(array_claims(scope, self.spec.arrays.regions))
        try:
            with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
                results = leaves(kernel(*claim.question(claim.cases["shapes"][0]).arrays))
        except Exception:
            return False
        return all(framework_of_tensor(each) in ("numpy", None) for each in results)

    def adapted(self, kernel: Function) -> Function:
        """As a function of the arrays alone."""
        return _with_settings(module_in(kernel, self.dtype), self.settings)


def name_of(function: Any, otherwise: str) -> str:
    name = type(function).__name__ if is_module(function) else getattr(function, "__name__", "")
    return otherwise if name == "<lambda>" else re.sub(r"\W", "", name)[:80] or otherwise


def _with_settings(function: Function, settings: Mapping[int, Any]) -> Function:
    if not settings:
        return function

    def of_arrays(*arrays: Any) -> Any:
        rest = iter(arrays)
        return function(
            *(settings[place] if place in settings else next(rest) for place in range(len(arrays) + len(settings)))
        )

    of_arrays.__name__ = name_of(function, "kernel")
    return of_arrays


def _parameters(formula: Function) -> tuple[list[str], int]:
    """Their names, and how many have no default."""
    try:
        parameters = inspect.signature(formula.forward if is_module(formula) else formula).parameters.values()  # type: ignore[attr-defined]
    except (TypeError, ValueError):
        return [], 0
    named = [each for each in parameters if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)]
    return [each.name for each in named], sum(each.default is each.empty for each in named)


def _given(inputs: Inputs | None, names: Sequence[str]) -> dict[int, Any]:
    """By position. None in a list leaves an argument to the patterns."""
    if isinstance(inputs, Mapping):
        for name in inputs.keys() - set(names):
            raise UsageError(f"inputs=: the formula has no argument '{name}'. {suggest(name, names)}")
        return {names.index(name): value for name, value in inputs.items()}
    return dict(enumerate([inputs] if framework_of_tensor(inputs) else inputs or ()))


def _cases(shapes: Shapes | None, given: dict[int, Any], count: int) -> list[dict[int, Shape]]:
    """By position, the shapes of all arrays. `shapes` lists those of all, or of those that were not given."""
    own = {place: tuple(each.shape) for place, each in given.items() if framework_of_tensor(each)}
    if shapes is None:
        if own and len(given) < count:
            raise UsageError(f"the formula takes {count} arguments, and only {len(given)} inputs were given")
        if not own:
            raise UsageError(
                "a formula needs shapes=, with a shape for each argument, or inputs= with an array for each"
            )
        return [own]
    cases = []
    for case in parse_shapes(shapes, max(count - len(given), 1) if count else 2):
        is_of_all = len(case) >= count > 0 and len(case) > max(given, default=-1)
        places = [place for place in range(len(case) + len(given)) if is_of_all or place not in given]
        found = {place: shape for place, shape in zip(places, case, strict=False) if place not in given}
        cases.append(dict(sorted((found | own).items())))
    if len({tuple(map(len, case.values())) for case in cases}) > 1:
        raise UsageError("each argument of a formula must have the same number of axes in all cases")
    return cases


def _ranges(ranges: Any, names: Sequence[str]) -> dict[str, Any]:
    by_name = dict(ranges) if isinstance(ranges, Mapping) else {} if ranges is None else dict.fromkeys(names, ranges)
    for name, ends in by_name.items():
        if name not in names:
            raise UsageError(f"range=: no argument that is drawn is called '{name}'. {suggest(name, names)}")
        is_pair = isinstance(ends, tuple | list) and len(ends) == 2 and all(isinstance(end, Real) for end in ends)
        if not (ends is bool or (isinstance(ends, range) and ends) or (is_pair and ends[0] <= ends[1])):
            raise UsageError(f"range= of {name}: give (low, high), range(n) for integers, or bool")
    return by_name


def _in_dtype(arrays: dict[int, Array], dtype: Any) -> tuple[dict[int, Array], str]:
    """The dtype is the narrowest of the user's arrays. One that is named, and that none has, is given to all."""
    formats = {place: own for place, each in arrays.items() if (own := format_of(each.dtype.name))}
    if any(each.dtype.kind in "cOSU" for each in arrays.values()):
        raise UsageError("inputs must be real numbers, integers or truth values")
    if dtype is None:
        return arrays, (narrowest(formats.values()) or DTYPES["float32"]).name
    if (wanted := DTYPES[dtype_name(dtype)]) in formats.values():
        return arrays, wanted.name
    cast = {
        place: wanted.narrow(wanted.round(widen(arrays[place]).ravel())).reshape(arrays[place].shape)
        for place in formats
    }
    return arrays | cast, wanted.name


def formula_spec(
    op: str,
    formula: Function,
    *,
    shapes: Shapes | None,
    inputs: Inputs | None = None,
    ranges: Any = None,
    dtype: Any = None,
    framework: str | None = None,
    device: str = "cpu",
) -> FormulaSpec:
    if not callable(formula):
        raise UsageError(f"a formula is a function of arrays, not {type(formula).__name__}")
    known, count = _parameters(formula)
    given = {place: each for place, each in _given(inputs, known).items() if each is not None or shapes is None}
    cases = _cases(shapes, given, count)
    places, settings = list(cases[0]), {place: each for place, each in given.items() if place not in cases[0]}
    reserved = {*ArrayRegion.model_fields, "is"}
    names = [known[place] if place < len(known) else f"x{place}" for place in places]
    fixed, dtype = _in_dtype(
        {places.index(place): as_array(each) for place, each in given.items() if place in places}, dtype
    )
    by_name = _ranges(ranges, [name for position, name in enumerate(names) if position not in fixed])
    kinds = {
        name: "bool" if ends is bool else "int64"
        for name, ends in by_name.items()
        if not isinstance(ends, tuple | list)
    }
    dtypes = [
        fixed[position].dtype.name if position in fixed else kinds.get(name, dtype)
        for position, name in enumerate(names)
    ]
    shaped = [tuple(case.values()) for case in cases]
    require_memory(
        f"the formula on {' with '.join(map(str, shaped[0]))}",
        max(sum(map(math.prod, each)) for each in shaped),
        DTYPES[dtype],
    )
    tensors = next(filter(None, map(framework_of_tensor, given.values())), None)
    function = _with_settings(module_in(formula, dtype), settings)
    written_in, program = framework_of(
        function, list(map(Ref, shaped[0], dtypes)), device, framework or tensors or "numpy"
    )
    generic = [position for position, name in enumerate(names) if position not in fixed and name not in kinds]
    traced = Formula(function, written_in, dtypes, device, {shaped[0]: program}, generic)
    for case in shaped:
        traced.program(case)
    spelled = {name: name + "_" * (name in reserved) for name in names}
    ends = {spelled[name]: (0, 1) if each is bool else (min(each), max(each)) for name, each in by_name.items()}
    spec = spec_of(FormulaDefinition.of(op, traced, shaped[0], fixed), list(spelled.values()), shaped, ends)
    return FormulaSpec(spec, dtype, written_in if tensors in (None, "numpy") else tensors, settings)
