"""Trace with `make_jaxpr`, and write out the functions that the trace calls."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import jax
import numpy as np
from jax.extend.core import Literal

from conformance.errors import UsageError
from conformance.formulas.elementwise import elementwise_rule
from conformance.formulas.program import Program, Ref, Rule, Step, is_float
from conformance.formulas.tracers.jax_rules import primitive_rule

_CALLS = ("jit", "pjit", "closed_call", "core_call", "custom_jvp_call", "custom_vjp_call", "checkpoint", "remat2")


def trace(formula: Callable[..., Any], arguments: Sequence[Ref], device: str) -> Program:
    program = Program(list(arguments))

    def listed(*tensors: Any) -> Any:
        result = formula(*tensors)
        program.has_several = isinstance(result, tuple | list)
        if not all(isinstance(each, jax.Array) for each in jax.tree.leaves(result)):
            raise UsageError("the formula must return an array of jax's, or a tuple of them")
        return result

    with jax.enable_x64(jax.config.jax_enable_x64 or any(each.dtype == "float64" for each in arguments)):
        dtypes = (jax.dtypes.canonicalize_dtype(each.dtype) for each in arguments)
        closed = jax.make_jaxpr(listed)(*map(jax.ShapeDtypeStruct, (each.shape for each in arguments), dtypes))
    program.results = [_as_array(program, each) for each in _write_out(program, closed, arguments)]
    return program


def _as_array(program: Program, value: Any) -> Ref:
    return value if isinstance(value, Ref) else program.constant(np.asarray(value))


def _write_out(program: Program, closed: Any, operands: Sequence[Any]) -> list[Any]:
    jaxpr = getattr(closed, "jaxpr", closed)
    constants = (program.constant(np.asarray(each)) for each in getattr(closed, "consts", ()))
    refs = dict(zip([*jaxpr.constvars, *jaxpr.invars], [*constants, *operands], strict=True))

    def read(atom: Any) -> Any:
        if not isinstance(atom, Literal):
            return refs[atom]
        value = np.asarray(atom.val)
        is_a_number = not value.ndim and is_float(atom.aval.dtype.name) and value.dtype.kind != "c"
        return float(value) if is_a_number else program.constant(value.astype(atom.aval.dtype))

    for equation in jaxpr.eqns:
        refs.update(zip(equation.outvars, _add_steps(program, equation, list(map(read, equation.invars))), strict=True))
    return list(map(read, jaxpr.outvars))


def _add_steps(program: Program, equation: Any, operands: list[Any]) -> list[Any]:
    name, parameters = equation.primitive.name, equation.params
    results = [Ref(tuple(each.aval.shape), str(each.aval.dtype)) for each in equation.outvars]
    rule: Rule | None
    if name == "iota" and is_float(results[0].dtype):
        operands = [program.constant(np.indices(results[0].shape, sparse=True)[parameters["dimension"]])]
        name = "convert_element_type"
    if name in _CALLS:
        inner = parameters.get("jaxpr") or parameters["call_jaxpr"]
        origin, start = getattr(inner, "jaxpr", inner).debug_info, len(program.steps)
        is_jaxs_own = str(Path(jax.__file__).parent) in (origin.func_src_info or "")
        if name.startswith("custom") and not is_jaxs_own:
            program.no_gradients = "the formula has a custom derivative"
        written = _write_out(program, inner, operands)
        loops = any(step.name in ("while", "scan", "cond") for step in program.steps[start:])
        rule = elementwise_rule(origin.func_name) if is_jaxs_own and loops else None
        if not rule or rule.numbers != len(operands):
            return written
    else:
        rule = primitive_rule(name, parameters, results[0] if results else None)
    if name == "fft":
        program.no_gradients = "the gradient of a Fourier transform is not judged"
    program.steps.append(Step(name, rule, operands, {}, results, partial(_native, equation)))
    return results


def _native(equation: Any, *operands: Any) -> Any:
    parameters = equation.params | ({"fill_value": -1} if equation.primitive.name == "gather" else {})
    # The places of moved elements stand in for floats, and for truth values that are too close to call.
    dtypes = (
        np.int64
        if is_float(var.aval.dtype.name) or np.asarray(each).dtype.kind != var.aval.dtype.kind == "b"
        else var.aval.dtype
        for var, each in zip(equation.invars, operands, strict=True)
    )
    typed = (np.asarray(each, dtype) for each, dtype in zip(operands, dtypes, strict=True))
    with jax.enable_x64(True), jax.default_device(jax.devices("cpu")[0]):
        return jax.tree.map(np.asarray, equation.primitive.bind(*map(jax.numpy.asarray, typed), **parameters))
