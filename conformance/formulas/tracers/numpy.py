"""Trace through NumPy's own dispatch. Each step also runs on an array of ones, which gives its shape and dtype."""

import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from conformance.formulas.program import Converted, Program, Ref, Rule, Step, Uncovered, moving
from conformance.formulas.tracers.numpy_rules import function_rule, ufunc_rule
from conformance.formulas.trees import leaves, mapped

_METHODS = "sum mean prod max min var std cumsum cumprod any all clip dot round squeeze ravel swapaxes repeat take copy"
_OF_THE_FORM = (np.shape, np.ndim, np.size, np.result_type, np.iscomplexobj)
_NO_INDEX = object()
_FILLS = (np.zeros_like, np.ones_like, np.full_like, np.empty_like)


def _assigned(array: Any, value: Any, index: Any) -> Any:
    array = array.copy()
    array[index] = value
    return array


class _Traced(NDArrayOperatorsMixin):
    def __init__(self, program: Program, example: Any, ref: Ref | None = None) -> None:
        self.program, self.example = program, np.asarray(example)
        self.ref = ref or Ref(self.example.shape, self.example.dtype.name)
        self.family = [self]
        """The arrays that share its memory. The first owns it."""
        self.index: Any = _NO_INDEX
        """Where it lies in that one, if a write can be passed on."""
        self.is_stale = False

    def _step(self, name: str, rule: Rule | None, native: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
        def as_ref(each: Any) -> Any:
            if isinstance(each, _Traced) and each.is_stale:
                raise Uncovered("a view after a write to its array")
            if isinstance(each, np.ndarray):
                return self.program.constant(each.copy())
            return each.ref if isinstance(each, _Traced) else each.item() if isinstance(each, np.generic) else each

        examples = mapped(lambda each: each.example if isinstance(each, _Traced) else each, [args, keywords])
        results = mapped(partial(_Traced, self.program), native(*examples[0], **examples[1]))
        for result in leaves(results):
            for each in (each for each in leaves(args) if isinstance(each, _Traced)):
                if np.may_share_memory(result.example, each.example):
                    result.family = each.family
                    each.family.append(result)
        refs = [each.ref for each in leaves(results)]
        self.program.steps.append(Step(name, rule, mapped(as_ref, args), mapped(as_ref, keywords), refs, native))
        return results

    def _become(self, other: "_Traced") -> "_Traced":
        owner, other = self.family[0], other.astype(self.dtype)
        if self is not owner:
            if self.index is _NO_INDEX:
                raise Uncovered("a write through a view that is no plain slice")
            owner[self.index] = other
        for view in self.family[1:]:
            view.is_stale = view is not self
        self.ref = other.ref
        return self

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *args: Any, out: Any = None, **keywords: Any) -> Any:
        name, native = ufunc.__name__, getattr(ufunc, method)
        if "where" in keywords or (out and not isinstance(out[0], _Traced)):
            raise Uncovered(f"`{name}` with `where`, or a write to a plain array")
        args = tuple(np.asarray(each) if isinstance(each, list | tuple) else each for each in args)
        label = name if method == "__call__" else f"{name}.{method}"
        result = self._step(label, ufunc_rule(name, method), native, *args, **keywords)
        return out[0]._become(result) if out else result

    def __array_function__(self, function: Any, types: Any, args: Any, keywords: Any) -> Any:
        if function in _OF_THE_FORM or function in _FILLS:
            function = np.zeros_like if function is np.empty_like else function
            found = function(
                *mapped(lambda each: each.example if isinstance(each, _Traced) else each, args), **keywords
            )
            return found if function in _OF_THE_FORM else _Traced(self.program, found, self.program.constant(found))
        if "fft" in function.__name__:
            self.program.no_gradients = "the gradient of a Fourier transform is not judged"
        return self._step(
            function.__name__, function_rule(function.__name__, keywords, args), function, *args, **keywords
        )

    def __array__(self, *_: Any, **__: Any) -> Any:
        raise Converted("a conversion to a plain array, as in `np.asarray` or SciPy's `softmax`")

    def __bool__(self) -> bool:
        raise Uncovered("a branch on its data")

    def __float__(self) -> float:
        raise Uncovered("a conversion of its data to a Python number")

    def __len__(self) -> int:
        return len(self.example)

    def __getitem__(self, index: Any) -> Any:
        if any(isinstance(each, _Traced) and each.dtype == bool for each in leaves(index)):
            raise Uncovered("an index of truth values, whose result has a shape that depends on the data")
        view = self._step("getitem", moving(), operator.getitem, self, index)
        view.index = index if self is self.family[0] else _NO_INDEX
        return view

    def __setitem__(self, index: Any, value: Any) -> None:
        self._become(self._step("setitem", moving(2), _assigned, self, value, index))

    def __getattr__(self, name: str) -> Any:
        if name in ("shape", "ndim", "size", "dtype"):
            return getattr(self.example, name)
        if name in ("T", "mT", "real", "imag"):
            return getattr(np, {"T": "transpose", "mT": "matrix_transpose"}.get(name, name))(self)
        if name in _METHODS.split():
            return partial(getattr(np, name), self)
        if hasattr(np.ndarray, name) and not name.startswith("_"):
            raise Uncovered(f"the method `{name}`")
        raise AttributeError(name)

    def astype(self, dtype: Any, **_: Any) -> "_Traced":
        return self._step("astype", function_rule("astype", {}), np.ndarray.astype, self, np.dtype(dtype))

    def reshape(self, *shape: Any) -> Any:
        return np.reshape(self, leaves(shape))

    def transpose(self, *axes: Any) -> Any:
        return np.transpose(self, leaves(axes) or None)

    def flatten(self) -> Any:
        return self.ravel().copy()


def trace(formula: Callable[..., Any], arguments: Sequence[Ref], device: str) -> Program:
    program = Program(list(arguments))
    examples = (np.full(each.shape, "int" not in each.dtype, each.dtype) for each in arguments)
    with np.errstate(all="ignore"):
        result = formula(*(_Traced(program, example, ref) for example, ref in zip(examples, arguments, strict=True)))
    program.has_several = isinstance(result, tuple | list)
    program.results = [each.ref if isinstance(each, _Traced) else each for each in leaves(result)]
    if any(isinstance(each, _Traced) and each.is_stale for each in leaves(result)):
        raise Uncovered("a view after a write to its array")
    return program
