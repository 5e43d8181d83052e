"""`conformance.reference`, for an op of whole arrays."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from conformance.dtypes.dtype import Array, DType
from conformance.errors import UsageError, suggest
from conformance.formulas.tensors import as_array
from conformance.ops.arrays.latitude import Latitude, working_type
from conformance.spec.arrays.cases import Case
from conformance.spec.models import Spec


def array_reference(spec: Spec, args: Sequence[ArrayLike], dtype: DType, keywords: Mapping[str, Any]) -> Array:
    definition = spec.array_definition
    known = [*spec.attributes, *["axis"] * definition.has_axis]
    for name in keywords.keys() - set(known):
        raise UsageError(f"{spec.op} has no attribute '{name}'. {suggest(name, [*known, 'dtype'])}")
    if dtype.name not in spec.dtypes:
        raise UsageError(f"the spec of {spec.op} has no {dtype.name}. {suggest(dtype.name, spec.dtypes)}")
    try:
        arrays = [as_array(arg) for arg in args]
        if any(each.dtype.kind in "OSUc" for each in arrays):
            raise TypeError("arguments must be real numbers")
        shapes = tuple(
            np.moveaxis(each, keywords["axis"], -1).shape if "axis" in keywords else each.shape for each in arrays
        )
        attributes = {name: value for name, value in keywords.items() if name != "axis"}
        if not definition.admits(shapes, attributes):
            raise ValueError(f"it has no result for {Case(shapes, attributes)}")
        for position, axis in definition.labels.items():
            labels, count = arrays[position], definition.sizes(shapes)[axis]
            if labels.dtype.kind not in "iu" or ((labels < 0) | (labels >= count)).any():
                raise ValueError(f"{spec.args[position]} must be integers from 0 to {count - 1}")
    except UsageError:
        raise
    except (TypeError, ValueError) as error:
        raise UsageError(f"{spec.op}: {error}") from None
    rounded = [
        each.astype(np.int64) if position in definition.labels else dtype.round(each.ravel()).reshape(each.shape)
        for position, each in enumerate(arrays)
    ]
    truth = definition.evaluate(rounded, {**spec.attributes, **keywords}, Latitude(working_type(dtype)))
    return definition.rounded(truth, dtype)
