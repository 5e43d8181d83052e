"""`conformance.reference`"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from conformance.api.array_truth import array_reference
from conformance.dtypes.dtype import DTYPES, DType
from conformance.dtypes.spelling import dtype_name
from conformance.errors import UsageError, suggest
from conformance.judge.scope import signature_of
from conformance.ops.definition import definition_of
from conformance.ops.signature import Args, Shape, Signature, take
from conformance.oracle.arb import truth_of
from conformance.oracle.process import oracle_kept_alive
from conformance.oracle.settle import Kind
from conformance.spec.inputs.points import BLOCK
from conformance.spec.loader import load_specs
from conformance.spec.models import Spec


def reference(op: str, *args: ArrayLike, dtype: Any = "float64", **attributes: Any) -> NDArray[Any]:
    """The correctly rounded results, for the arguments rounded to `dtype`. Arguments broadcast.

    A vector argument lies along the last axis, and so do several outputs. Where mathematics does not decide,
    the result is the customary one. A point that the oracle cannot settle is an error, never a guess.

    An op of whole arrays is computed in a wider type and rounded once, so cancellation may cost the last bit.
    """
    [spec] = load_specs(ops=[op])
    if spec.has_arrays and not spec.has_values:
        return array_reference(spec, args, DTYPES[dtype_name(dtype)], attributes)
    if not spec.has_values:
        raise UsageError(f"{spec.op} draws at random, so it has no reference value")
    dtype, definition = DTYPES[dtype_name(dtype)], definition_of(spec.op)
    for name in attributes.keys() - spec.attributes.keys():
        raise UsageError(f"{spec.op} has no attribute '{name}'. {suggest(name, [*spec.attributes, 'dtype'])}")
    signature = signature_of(spec)
    shape, columns = _columns(spec, signature, args, dtype)
    if not len(columns[0]):
        width = definition.width([np.ones((1, *column.shape[1:])) for column in columns])
        return np.empty(signature.result_shape(shape, width), dtype.numpy)
    points = zip(*(column.tolist() for column in columns), strict=True) if definition.outputs else ()
    if definition.outputs and len({definition.outputs(*point) for point in points}) > 1:
        raise UsageError(f"these points of {spec.op} have different numbers of outputs. Ask for one at a time")
    parts = []
    with oracle_kept_alive():
        for start in range(0, len(columns[0]), BLOCK):
            block = take(columns, slice(start, start + BLOCK))
            truth = truth_of(definition, block, dtype, spec.attributes | attributes, cached=False)
            for row in np.flatnonzero(np.isin(truth.kind, (Kind.UNSETTLED, Kind.BEYOND)).any(axis=1)):
                point = ", ".join(str(column[row].tolist()) for column in block)
                limit = f". It covers {definition.covers}" if definition.covers else ""
                raise UsageError(f"the oracle cannot settle {spec.op}({point}){limit}")
            parts.append(dtype.narrow(truth.rounded))
    return np.concatenate(parts).reshape(signature.result_shape(shape, -1))


def _columns(spec: Spec, signature: Signature, args: tuple[ArrayLike, ...], dtype: DType) -> tuple[Shape, Args]:
    if len(args) != len(spec.args):
        raise UsageError(f"{spec.op} takes {len(spec.args)} arguments ({', '.join(spec.args)}), not {len(args)}")
    try:
        if any(np.iscomplexobj(arg) or np.asarray(arg).dtype.kind in "OSU" for arg in args):
            raise TypeError("arguments must be real numbers")
        arrays = [dtype.round(np.ravel(arg)).reshape(np.shape(arg)) for arg in args]
        for array, parameter in zip(arrays, signature.arguments, strict=True):
            if parameter.core and array.shape[-1:] in ((), (0,)):
                raise ValueError("a vector argument needs at least one element")
        return signature.batch_shape(arrays), signature.as_rows(arrays)
    except (TypeError, ValueError) as error:
        raise UsageError(f"{spec.op}: {error}") from None
