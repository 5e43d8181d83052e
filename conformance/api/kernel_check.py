"""`conformance.check`"""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from conformance.api.array_options import Shapes, with_array_options
from conformance.api.candidates import Candidate, backend_for, find_missing_gradients
from conformance.api.formula_spec import Inputs, formula_spec, name_of
from conformance.api.result import Result
from conformance.checks.registry import CHECKS, check_names
from conformance.checks.window import Bounds, window_tasks
from conformance.documents import as_document, validate
from conformance.dtypes.dtype import DTYPES
from conformance.dtypes.spelling import dtype_name
from conformance.engine.plan import Job, make_plan
from conformance.engine.run import Engine
from conformance.engine.settings import Settings, settings_from
from conformance.errors import UsageError, suggest
from conformance.judge.scope import Scope
from conformance.spec.loader import load_specs
from conformance.spec.models import Spec
from conformance.spec.tolerance import Tolerance

Limits = float | str | Mapping[str, Any]
_CLEARED: dict[str, Any] = {"tolerance": None, "devices": {}}


def check(
    candidate: Candidate,
    op: str | None = None,
    *,
    formula: Callable[..., Any] | None = None,
    inputs: Inputs | None = None,
    dtype: Any = None,
    framework: str | None = None,
    device: str = "cpu",
    range: Bounds | Mapping[str, Any] | None = None,
    tolerance: Limits | None = None,
    gradient_tolerance: Limits | None = None,
    shapes: Shapes | None = None,
    out_dtype: Any = None,
    accumulator: Any = None,
    product_bits: int | None = None,
    checks: str | Sequence[str] | None = None,
    fail_on: str = "minor",
    flushes_subnormals: bool | None = None,
    seed: int = 0,
    samples: int | None = None,
    specs: str | os.PathLike[str] | None = None,
) -> Result:
    """Judge a callable, or a backend by its name, against the spec of `op` or against a `formula`.

    The callable takes and returns NumPy arrays, or with `framework` ("torch", "jax", "tensorflow", "paddle")
    that framework's tensors. It runs in this process. `range` is (low, high) for every argument, or a mapping of
    those by name. `tolerance` replaces every limit of the values: a number of ULP, or a limit as in a spec.
    `gradient_tolerance` does so for the gradients. Faults that are less severe than `fail_on` are reported, and do
    not fail the result.

    For an op of whole arrays, `shapes` has a shape for each argument, or is a list of such cases. `out_dtype` is
    that of the result, `accumulator` the one that sums are kept in, and `product_bits=11` allows TF32.

    A `formula` is a function in PyTorch, JAX or NumPy that says what the callable should compute. It needs `shapes`,
    or `inputs` with your own tensors. `dtype` is float32 by default, or the narrowest of the inputs.
    """
    if not isinstance(framework, str | None):
        raise UsageError("framework= takes a name, such as 'torch'")
    if formula is None:
        if inputs is not None:
            raise UsageError("inputs= goes with formula=")
        spec, dtype = _spec_named(op, specs), "float32" if dtype is None else dtype
    else:
        if op is not None or specs is not None or not callable(candidate):
            raise UsageError("formula= stands in for the op and its spec, and is for a callable")
        name = name_of(formula, name_of(candidate, "formula"))
        own = formula_spec(
            name, formula, shapes=shapes, inputs=inputs, ranges=range, dtype=dtype, framework=framework, device=device
        )
        candidate, spec, dtype, shapes, range = own.adapted(candidate), own.spec, own.dtype, None, None
        if framework is None and own.framework != "numpy" and not own.is_for_numpy(candidate):
            framework = own.framework
    limits: dict[str, Any] = {"tolerance": tolerance, "gradient_tolerance": gradient_tolerance}
    arrays: dict[str, Any] = {
        "shapes": shapes,
        "out_dtype": out_dtype,
        "accumulator": accumulator,
        "product_bits": product_bits,
    }
    options: dict[str, Any] = {"device": device, "checks": checks, "seed": seed, "samples": samples, "fail_on": fail_on}
    declared: dict[str, Any] = {"framework": framework, "flushes_subnormals": flushes_subnormals}
    return judged(candidate, spec, dtype=dtype, bounds=range, **limits, **arrays, **declared, **options)


def judged(
    candidate: Candidate,
    spec: Spec,
    *,
    dtype: Any,
    bounds: Any = None,
    tolerance: Limits | None = None,
    gradient_tolerance: Limits | None = None,
    framework: str | None = None,
    flushes_subnormals: bool | None = None,
    **options: Any,
) -> Result:
    """The other options are those of whole arrays, and settings."""
    arrays = {name: options.pop(name, None) for name in ("shapes", "out_dtype", "accumulator", "product_bits")}
    spec, settings = _asked(with_array_options(spec, **arrays), dtype, tolerance, options)
    if gradient_tolerance is not None:
        spec = _with_gradient_tolerance(spec, gradient_tolerance)
    if isinstance(candidate, str) and spec.arrays.out_dtype not in (None, *settings.dtypes):
        raise UsageError("out_dtype= is for callables. A backend's function returns the dtype that it is given")
    if bounds is not None and not spec.has_values and spec.has_arrays:
        raise UsageError(f"{spec.op} takes no range=, as its regions choose the numbers. shapes= limits the check")
    backend = backend_for(candidate, spec.op, settings, framework, flushes_subnormals)
    if backend.host == "caller" and backend.pullback and "gradients" in (check_names(settings.checks) or CHECKS):
        find_missing_gradients(backend, Scope(spec, DTYPES[settings.dtypes[0]], settings.device))
    plan = make_plan(settings, [backend], [spec])
    if bounds is not None:
        tasks = window_tasks([job.task for job in plan.jobs], backend, bounds)
        plan = replace(plan, jobs=[Job(backend, task) for task in tasks])
    with Engine(plan) as engine:
        cells = list(engine.run())
    return Result(engine.results(cells, f"conformance.check({backend.name}, {spec.op!r})"))


def question(
    op: str, dtype: Any, tolerance: Limits | None, specs: str | os.PathLike[str] | None, **options: Any
) -> tuple[Spec, Settings]:
    return _asked(_spec_named(op, specs), dtype, tolerance, options)


def _spec_named(op: str | None, specs: str | os.PathLike[str] | None) -> Spec:
    if not isinstance(op, str):
        raise UsageError("the second argument is the op's name, as in check(my_erf, 'erf'). Or give formula=")
    return load_specs([Path(specs)] if specs else [], [op])[0]


def _asked(spec: Spec, dtype: Any, tolerance: Limits | None, options: Mapping[str, Any]) -> tuple[Spec, Settings]:
    if (dtype := dtype_name(dtype)) not in spec.dtypes:
        raise UsageError(f"the spec of {spec.op} has no {dtype}. {suggest(dtype, spec.dtypes)}")
    given = {name: value for name, value in options.items() if value is not None}
    settings = settings_from({"dtypes": dtype, "strict": True, **given}, lambda name: f"{name}=")
    return spec if tolerance is None else _with_tolerance(spec, tolerance), settings


def _tolerance(limits: Limits, option: str) -> Tolerance:
    fields = limits if isinstance(limits, Mapping) else {"exact": True} if limits == "exact" else {"ulp": limits}
    return validate(Tolerance, as_document(fields, option))


def _with_tolerance(spec: Spec, limits: Limits) -> Spec:
    return spec.model_copy(
        update={
            "tolerance": _tolerance(limits, "tolerance="),
            "devices": {},
            "regions": {name: region.model_copy(update=_CLEARED) for name, region in spec.regions.items()},
            "edges": tuple(edge.model_copy(update=_CLEARED) for edge in spec.edges),
        }
    )


def _with_gradient_tolerance(spec: Spec, limits: Limits) -> Spec:
    """What the spec skips stays skipped."""
    tolerance = _tolerance(limits, "gradient_tolerance=")
    regions = {
        name: region
        if region.tolerance and region.tolerance.skip
        else region.model_copy(update=_CLEARED | {"tolerance": tolerance})
        for name, region in spec.gradients.regions.items()
    }
    options = spec.gradients.model_copy(update={"tolerance": tolerance, "devices": {}, "regions": regions})
    return spec.model_copy(update={"gradients": options})
