"""The shipped functions of single points, as steps on bounded arrays."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from conformance.dtypes.dtype import Array
from conformance.ops.arrays.bounded import Bounded, finite_size
from conformance.ops.definition import definition_of
from conformance.oracle.ranges import range_of
from conformance.spec.loader import load_specs
from conformance.spec.models import Spec
from conformance.spec.tolerance import USUAL_ULP

ARGUMENT_ULP = 2
"""A kernel may give the right value of an argument that is so near."""
TAIL_ULP = 4
"""Where the tails are negligible, of 1 or of the argument."""
NARROW_ROUNDINGS = 3
"""Beside the last, so that a function may have the 2 ULP of its spec."""


@cache
def _spec(op: str) -> Spec:
    return load_specs(ops=[op])[0]


def shipped_function(op: str, *args: Bounded, output: int = 0, **attributes: Any) -> Bounded:
    definition, spec, latitude = definition_of(op), _spec(op), args[0].latitude
    stored, shape = [each.stored for each in args], np.broadcast_shapes(*(each.shape for each in args))
    mids = [np.broadcast_to(each.mid, shape).ravel() for each in stored]
    nudges = (0 if parameter.is_order else ARGUMENT_ULP * latitude.arithmetic for parameter in spec.parameters)
    errors = [
        np.broadcast_to(each.error + nudge * each.size, shape).ravel().astype(np.float64)
        for each, nudge in zip(stored, nudges, strict=True)
    ]
    has_tails = spec.tails == "needed"
    relative = USUAL_ULP * latitude.arithmetic + NARROW_ROUNDINGS * latitude.step

    def enclosed(position: int | None, room: Array | float) -> tuple[Array, Array]:
        floor = 2.0**-126 if has_tails else 2.0**-10
        found = range_of(definition, mids, errors, position=position, floor=floor, output=output, attributes=attributes)
        value, radius = (each.reshape(shape) for each in found)
        reach = finite_size(value) + radius
        return value, radius + relative * reach + room + latitude.floor * (reach > 0)

    tail = 0.0 if has_tails else TAIL_ULP * latitude.arithmetic
    value, error = enclosed(None, tail * (stored[0].size if _vanishes_at_zero(op) else 1) if tail else 0.0)

    def backward(position: int) -> Callable[[Bounded], Bounded]:
        """A derivative may be worked out from the value, as 1 - y² is for tanh."""
        room = tail + (TAIL_ULP * latitude.arithmetic + 2 * latitude.step) * finite_size(value)
        return lambda g: args[position].unbroadcast(g * args[0].detached.result(*enclosed(position, room)))

    return args[0].result(value, error, *((each, backward(position)) for position, each in enumerate(args)))


@cache
def _vanishes_at_zero(op: str) -> bool:
    zeros = [np.zeros(1)] * len(_spec(op).args)
    return not range_of(definition_of(op), zeros, zeros)[0][0]
