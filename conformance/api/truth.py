"""`conformance.reference`"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from conformance.dtypes.dtype import DTYPES, DType, Floats, dtype_name
from conformance.errors import UsageError, suggest
from conformance.ops.definition import definition_of
from conformance.oracle.arb import truth_of
from conformance.oracle.process import oracle_session
from conformance.oracle.settle import Kind
from conformance.spec.inputs.points import BLOCK, take
from conformance.spec.loader import load_specs
from conformance.spec.models import Spec


def reference(op: str, *args: ArrayLike, dtype: Any = "float64", **attributes: Any) -> NDArray[Any]:
    """The correctly rounded results, for the arguments rounded to `dtype`. Arguments broadcast.

    A vector argument lies along the last axis, and so do several outputs. Where mathematics does not decide,
    the result is the customary one. A point that the oracle cannot settle is an error, never a guess.
    """
    [spec] = load_specs(ops=[op])
    if not (spec.regions or spec.edges):
        raise UsageError(f"{spec.op} draws at random, so it has no reference value")
    dtype, definition = DTYPES[dtype_name(dtype)], definition_of(spec.op)
    for name in attributes.keys() - spec.attributes.keys():
        raise UsageError(f"{spec.op} has no attribute '{name}'. {suggest(name, [*spec.attributes, 'dtype'])}")
    shape, columns = _columns(spec, args, dtype)
    if not len(columns[0]):
        width = (definition.outputs(*(np.ones(c.shape[1:]).tolist() for c in columns)),) if definition.outputs else ()
        return np.empty(shape + width, dtype.numpy)
    if (
        definition.outputs
        and len({definition.outputs(*p) for p in zip(*(c.tolist() for c in columns), strict=True)}) > 1
    ):
        raise UsageError(f"these points of {spec.op} have different numbers of outputs. Ask for one at a time")
    parts = []
    with oracle_session():
        for start in range(0, len(columns[0]), BLOCK):
            block = take(columns, slice(start, start + BLOCK))
            truth = truth_of(definition, block, dtype, spec.attributes | attributes, cached=False)
            for row in np.flatnonzero(np.isin(truth.kind, (Kind.UNSETTLED, Kind.BEYOND)).any(axis=1)):
                point = ", ".join(str(column[row].tolist()) for column in block)
                limit = f". It covers {definition.covers}" if definition.covers else ""
                raise UsageError(f"the oracle cannot settle {spec.op}({point}){limit}")
            parts.append(dtype.narrow(truth.rounded))
    return np.concatenate(parts).reshape((*shape, -1) if definition.outputs else shape)


def _columns(spec: Spec, args: tuple[ArrayLike, ...], dtype: DType) -> tuple[tuple[int, ...], list[Floats]]:
    if len(args) != len(spec.args):
        raise UsageError(f"{spec.op} takes {len(spec.args)} arguments ({', '.join(spec.args)}), not {len(args)}")
    try:
        if any(np.iscomplexobj(arg) or np.asarray(arg).dtype.kind in "OSU" for arg in args):
            raise TypeError("arguments must be real numbers")
        arrays = [dtype.round(np.ravel(arg)).reshape(np.shape(arg)) for arg in args]
        tails = [
            array.shape[-1:] if name in spec.vectors else () for name, array in zip(spec.args, arrays, strict=True)
        ]
        if any(name in spec.vectors and tail in ((), (0,)) for name, tail in zip(spec.args, tails, strict=True)):
            raise ValueError("a vector argument needs at least one element")
        shape = np.broadcast_shapes(*(a.shape[: a.ndim - len(tail)] for a, tail in zip(arrays, tails, strict=True)))
    except (TypeError, ValueError) as error:
        raise UsageError(f"{spec.op}: {error}") from None
    return shape, [np.broadcast_to(a, shape + tail).reshape(-1, *tail) for a, tail in zip(arrays, tails, strict=True)]
