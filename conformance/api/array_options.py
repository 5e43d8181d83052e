"""Put the options that `check` has for whole arrays into the op's spec."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

from conformance.documents import as_document, validate
from conformance.dtypes.spelling import dtype_name
from conformance.errors import UsageError
from conformance.ops.signature import Shape
from conformance.spec.arrays.options import BoundOptions
from conformance.spec.models import Spec

Shapes = Sequence[Any]


def with_array_options(spec: Spec, **options: Any) -> Spec:
    """They are `shapes`, `out_dtype`, and keys of a bound. None stands for one that was not given."""
    if not (given := {name: value for name, value in options.items() if value is not None}):
        return spec
    if not spec.has_arrays:
        raise UsageError(f"{next(iter(given))}= is for ops of whole arrays, such as matmul, and {spec.op} is none")
    update: dict[str, Any] = {}
    if "shapes" in given:
        update["shapes"] = _cases(spec, given.pop("shapes"))
    if "out_dtype" in given:
        update["out_dtype"] = _result_dtype(spec, given.pop("out_dtype"))
    if "accumulator" in given:
        given["accumulator"] = dtype_name(given["accumulator"])
    if given:
        bound = validate(BoundOptions, as_document(given, "check"))
        devices = {device: each.overridden(bound) for device, each in spec.arrays.devices.items()}
        update |= {"bound": spec.arrays.bound.overridden(bound), "devices": devices}
    return spec.model_copy(update={"arrays": spec.arrays.model_copy(update=update)})


def _result_dtype(spec: Spec, dtype: Any) -> str:
    if spec.array_definition.is_complex:
        raise UsageError(f"{spec.op} returns the complex type of its dtype, and takes no out_dtype=")
    return dtype_name(dtype)


def _is_shape(value: Any) -> bool:
    return isinstance(value, Sequence) and all(isinstance(size, Integral) and size >= 0 for size in value)  # type: ignore[operator]


def _is_case(value: Any) -> bool:
    return isinstance(value, list | tuple) and bool(value) and all(map(_is_shape, value))


def parse_shapes(shapes: Shapes, arguments: int) -> tuple[tuple[Shape, ...], ...]:
    """An op of one argument also takes a bare shape, or a list of them."""
    if arguments == 1 and shapes and _is_shape(shapes):
        shapes = [shapes]
    if _is_case(shapes):
        shapes = [[each] for each in shapes] if arguments == 1 else [shapes]
    if not isinstance(shapes, list | tuple) or not shapes or not all(map(_is_case, shapes)):
        example = [(8, 64)] * arguments
        raise UsageError(f"shapes= takes a shape for each argument, such as {example}, or a list of such lists")
    return tuple(dict.fromkeys(tuple(tuple(map(int, shape)) for shape in case) for case in shapes))


def _cases(spec: Spec, shapes: Shapes) -> tuple[tuple[Shape, ...], ...]:
    cases = parse_shapes(shapes, len(spec.args))
    for case in (case for case in cases if not spec.array_definition.admits(case, spec.attributes)):
        raise UsageError(f"{spec.op} has no result for {' with '.join(map(str, case))}")
    return cases
