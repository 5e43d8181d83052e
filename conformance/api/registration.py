"""`conformance.register`"""

import inspect
import math
import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from conformance.api.array_options import Shapes
from conformance.api.formula_spec import formula_spec
from conformance.backends.protocol import Binding, Function
from conformance.backends.registry import backend_names, registered_bindings
from conformance.documents import as_document
from conformance.dtypes.spelling import dtype_name
from conformance.errors import UsageError, suggest
from conformance.ops.arrays.definition import add_definition
from conformance.ops.definition import Formula, Rule, Undecided, define, definitions
from conformance.ops.formula_review import balls_only, review
from conformance.spec.fields import listed
from conformance.spec.loader import load_spec, registered, shipped_ops, spec_from
from conformance.spec.models import Spec

TRIAL_VALUES = (0.37, 0.83, 1.9, 7.3, -0.61, -2.7)
"""Moderate, so that a formula returns at once."""
TRIAL_ORDER, TRIAL_LENGTH = 2.0, 3


def register(
    op: str,
    formula: Formula,
    *,
    spec: str | os.PathLike[str] | Mapping[str, Any] | None = None,
    bindings: Mapping[str, Binding | str | Function] | None = None,
    rule: Rule | None = None,
    shapes: Shapes | None = None,
    **short_forms: Any,
) -> None:
    """Add an op of your own, for `check`, `reference`, and through `plugins` for the command line and pytest.

    `formula` maps Arb balls to a ball. `rule`, `domain`, `at`, `odd` and `outputs` decide special points, as in
    `conformance.ops.definition.define`; infinite arguments that they leave open are not judged. `spec` is a
    YAML file or its contents as a mapping, by default the standard regions. `bindings` are by backend.

    With `shapes`, it is an op of whole arrays, and `formula` is in PyTorch, JAX or NumPy as for `check`. It then
    takes `range`, `inputs` and `dtypes`, and no other short form.
    """
    if (op in definitions() or op in shipped_ops()) and op not in registered:
        raise UsageError(f"'{op}' is a shipped op. Choose another name, or extend its spec")
    for name in (bindings or {}).keys() - set(backend_names()):
        raise UsageError(f"unknown backend '{name}'. {suggest(name, backend_names())}")
    if shapes is not None or "inputs" in short_forms:
        if spec or rule:
            raise UsageError("a formula of whole arrays takes no spec= and no rule=")
        registered[op] = _array_spec(op, formula, shapes, **short_forms)
    else:
        registered[op] = _point_spec(op, formula, spec, rule, short_forms)
    for name, row in (bindings or {}).items():
        registered_bindings[name] = {**registered_bindings.get(name, {}), op: row}


def _array_spec(
    op: str,
    formula: Formula,
    shapes: Shapes | None,
    range: Any = None,
    inputs: Any = None,
    dtypes: Any = None,
    **others: Any,
) -> Spec:
    for name in others:
        raise UsageError(f"a formula of whole arrays takes no {name}=. {suggest(name, ['range', 'inputs', 'dtypes'])}")
    names = tuple(map(dtype_name, listed(dtypes))) if dtypes else ("float16", "bfloat16", "float32") if shapes else ()
    own = formula_spec(op, formula, shapes=shapes, inputs=inputs, ranges=range, dtype=names[-1] if names else None)
    if own.settings:
        raise UsageError("the inputs of a registered formula must be arrays. Put its constants inside it")
    add_definition(own.spec.array_definition)
    return own.spec.model_copy(update={"dtypes": names if shapes else (own.dtype,)})


def _point_spec(op: str, formula: Formula, spec: Any, rule: Rule | None, short_forms: Mapping[str, Any]) -> Spec:
    if isinstance(spec, str | os.PathLike):
        loaded = load_spec(Path(spec))
    else:
        parameters = inspect.signature(formula).parameters.values()
        args = [each.name for each in parameters if each.default is each.empty and each.kind != each.KEYWORD_ONLY]
        defaults = {"op": op, "args": args} | ({} if spec else {"extends": "unary" if len(args) == 1 else "standard"})
        loaded = spec_from(as_document({**defaults, **(spec or {})}, f"the spec of {op}"))
    if loaded.op != op:
        raise UsageError(f"the spec is for '{loaded.op}', and not for '{op}'")

    def with_open_infinities(*point: Any, **attributes: Any) -> Any:
        answer = rule(*point, **attributes) if rule else None
        is_infinite = any(np.isinf(value).any() if isinstance(value, list) else math.isinf(value) for value in point)
        return Undecided() if answer is None and is_infinite else answer

    reviewed = partial(review, points=_trial_points(loaded), attributes=loaded.attributes)
    define(op, rule=with_open_infinities, review=reviewed, **short_forms)(balls_only(formula))
    return loaded


def _trial_points(spec: Spec) -> list[list[Any]]:
    def argument(position: int, value: float) -> Any:
        parameter, own = spec.parameters[position], value / (1 + position)
        vector = [own / (1 + index) for index in range(TRIAL_LENGTH)]
        return TRIAL_ORDER if parameter.is_order else vector if parameter.core else own

    return [[argument(position, value) for position in range(len(spec.args))] for value in TRIAL_VALUES]
