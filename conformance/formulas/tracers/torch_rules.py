"""What ATen's ops mean, with their arguments in its order."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from conformance.formulas import along_axes
from conformance.formulas.along_axes import reduced, scanned, spread
from conformance.formulas.elementwise import cast, clipped, elementwise_rule, magnitude, number
from conformance.formulas.functions import shipped_function
from conformance.formulas.products import matmul
from conformance.formulas.program import Complex, Rule, Uncovered, moving
from conformance.ops.arrays.bounded import Bounded
from conformance.ops.arrays.choices import chosen, compared, maximum, minimum, stepped

FILLS: dict[str, Callable[..., Any]] = {
    **{name: lambda *_: 0 for stem in ("zeros", "empty") for name in (stem, f"{stem}_like", f"new_{stem}")},
    **{name: lambda *_: 1 for name in ("ones", "ones_like", "new_ones")},
    **{name: lambda *args: args[-1] for name in ("full", "full_like", "new_full", "scalar_tensor")},
    **dict.fromkeys(("empty_strided", "empty_permuted", "new_empty_strided"), lambda *_: 0),
}
"""Each gives the one value of all elements."""
SEQUENCES = ("arange", "linspace", "eye")
filling = Rule(lambda x: x)


def _scaled(x: Bounded, factor: float) -> Bounded:
    return x if factor == 1 else x * factor


def _dims(dims: Any) -> Any:
    return None if dims in (None, [], ()) else dims


def _reduction(op: str) -> Rule:
    return Rule(lambda x, dims=None, keepdim=False, **_: reduced(op, x, _dims(dims), keepdim))


def _scan(op: str) -> Rule:
    return Rule(lambda x, dim, *_, **__: scanned(op, x, dim))


def _extreme(op: str, x: Bounded, dim: int | None = None, keepdim: bool = False) -> Any:
    values = reduced(op, x, dim, keepdim)
    return values if dim is None else (values, Uncovered(f"the indices of `{op}`"))


def _spread(
    op: str, x: Bounded, dims: Any = None, *, correction: float | None = None, keepdim: bool = False
) -> Bounded:
    return spread(op, x, _dims(dims), 1 if correction is None else correction, keepdim)


def _with_its_mean(op: str, x: Bounded, dims: Any = None, **keywords: Any) -> tuple[Bounded, Bounded]:
    return _spread(op, x, dims, **keywords), reduced("mean", x, _dims(dims), keywords.get("keepdim", False))


def _divide(a: Bounded, b: Bounded, rounding_mode: str | None = None) -> Bounded:
    return stepped(getattr(np, rounding_mode), a / b) if rounding_mode else a / b


def _product_and_sum(added: Bounded, a: Bounded, b: Bounded, beta: float = 1, alpha: float = 1) -> Bounded:
    product = _scaled(matmul(a, b), alpha)
    return product + _scaled(added, beta) if beta else product


def _softplus(x: Bounded, beta: float = 1, threshold: float = 20) -> Bounded:
    scaled = _scaled(x, beta)
    curve = _scaled(shipped_function("softplus", scaled), 1 / beta)
    return chosen(compared(np.greater, scaled, number(x, threshold)), x, curve)


def _logit(x: Bounded, eps: float | None = None) -> Bounded:
    return shipped_function("logit", x if eps is None else clipped(x, number(x, eps), number(x, 1 - eps)))


def _convolution(
    x: Bounded, w: Bounded, bias: Bounded | None, stride: Any, padding: Any, dilation: Any, *rest: Any
) -> Bounded:
    is_transposed, _, groups = rest
    if is_transposed or groups != 1 or set(dilation) != {1} or len(x.shape) > 4:
        raise Uncovered("a `convolution` that is transposed, grouped, dilated or of three dimensions")
    if is_flat := len(x.shape) == 3:
        x, w, stride, padding = x.reshape(*x.shape, 1), w.reshape(*w.shape, 1), [*stride, 1], [*padding, 0]
    y = along_axes.as_its_spec_allows("conv2d", x, w, stride=stride, padding=padding)
    y = y + bias.reshape(-1, 1, 1) if bias else y
    return y.reshape(*y.shape[:-1]) if is_flat else y


def _group_norm(x: Bounded, weight: Bounded | None, bias: Bounded | None, *sizes: Any) -> tuple[Any, ...]:
    images, channels, _, groups, eps = sizes
    rows, padded = x.reshape(images, groups, -1), (channels, *[1] * (len(x.shape) - 2))
    vectors = (each and each.reshape(*padded).spread(x.shape[1:]).reshape(groups, -1) for each in (weight, bias))
    return along_axes.normalised(rows, *vectors, eps=eps).reshape(*x.shape), *_UNKNOWN_STATISTICS


def _transform(x: Bounded, dims: Sequence[int], normalization: int, onesided: bool) -> Complex:
    if len(dims) != 1:
        raise Uncovered("a Fourier transform over several axes")
    parts = along_axes.transformed("rfft" if onesided else "fft", x, dims[0]).parts
    return Complex(_scaled(parts, x.shape[dims[0]] ** (-normalization / 2)))


def _conjugate(z: Complex) -> Complex:
    return Complex(z.parts * Bounded.given(np.array([1, -1]), z.parts.latitude))


_UNKNOWN_STATISTICS = (Uncovered("the statistics of a norm"),) * 2
_MOVES = """slice select cat stack index index_select gather embedding flip roll repeat split split_with_sizes unbind
diagonal unfold tril triu diag_embed"""
_RULES: dict[str, Rule] = {
    "add": Rule(lambda a, b, alpha=1: a + _scaled(b, alpha), 2),
    "sub": Rule(lambda a, b, alpha=1: a - _scaled(b, alpha), 2),
    "rsub": Rule(lambda a, b, alpha=1: b - _scaled(a, alpha), 2),
    "div": Rule(_divide, 2),
    "lerp": Rule(lambda a, b, weight: (a + weight * (b - a)).widened(a.latitude.unit * 2 * (a.size + b.size)), 3),
    "abs": Rule(lambda x: along_axes.modulus(x) if isinstance(x, Complex) else magnitude(x), takes_complex=True),
    "round": Rule(lambda x, decimals=0: _scaled(stepped(np.rint, _scaled(x, 10.0**decimals)), 10.0**-decimals)),
    "clamp_min": Rule(maximum, 2),
    "clamp_max": Rule(minimum, 2),
    "gelu": Rule(lambda x, approximate="none": shipped_function("gelu" + "_tanh" * (approximate == "tanh"), x)),
    "softplus": Rule(_softplus),
    "logit": Rule(_logit),
    "log_sigmoid_forward": Rule(lambda x: (shipped_function("log_expit", x), Uncovered("its buffer"))),
    **{op: _reduction(op) for op in ("sum", "mean", "prod", "logsumexp", "any", "all")},
    **{f"a{op}": _reduction(op) for op in ("max", "min")},
    **{op: Rule(partial(_extreme, op)) for op in ("max", "min")},
    **{op: Rule(partial(_spread, op)) for op in ("var", "std")},
    **{f"{op}_mean": Rule(partial(_with_its_mean, op)) for op in ("var", "std")},
    **{op: _scan(op) for op in ("cumsum", "cumprod", "logcumsumexp")},
    **{name: _scan(name.replace("_safe", "")[1:]) for name in ("_softmax", "_safe_softmax", "_log_softmax")},
    "linalg_vector_norm": Rule(
        lambda x, order=2, dims=None, keepdim=False, **_: along_axes.vector_norm(x, order, _dims(dims), keepdim)
    ),
    "native_layer_norm": Rule(lambda *args: (along_axes.layer_norm(*args), *_UNKNOWN_STATISTICS), (0, 2, 3)),
    **dict.fromkeys(("mm", "bmm", "mv", "dot"), Rule(matmul, 2)),
    **dict.fromkeys(("addmm", "baddbmm", "addmv"), Rule(_product_and_sum, 3)),
    "native_group_norm": Rule(_group_norm, 3),
    "convolution": Rule(_convolution, 3),
    "_fft_r2c": Rule(_transform),
    "_conj": Rule(_conjugate, takes_complex=True),
    "view_as_real": Rule(lambda z: z.parts, takes_complex=True),
    **dict.fromkeys(("clone", "alias", "lift_fresh", "expand"), Rule(lambda x, *_, **__: x, takes_complex=True)),
    "permute": Rule(Bounded.permuted),
    "t": Rule(lambda x: x.permuted(range(len(x.shape))[::-1])),
    "transpose": Rule(
        lambda x, a, b: x.rearranged(lambda values: values.swapaxes(a, b), lambda g: _RULES["transpose"].apply(g, a, b))
    ),
    **dict.fromkeys(_MOVES.split(), moving()),
    **dict.fromkeys(("slice_scatter", "select_scatter", "diagonal_scatter"), moving(2)),
    **dict.fromkeys(("constant_pad_nd", "index_put"), moving((0, 2))),
    "scatter": moving((0, 3)),
}


def aten_rule(name: str, result: Any = None) -> Rule | None:
    """`result` is what the op gives, where that says more than its arguments."""
    if name in ("view", "_unsafe_view", "reshape", "squeeze", "unsqueeze"):
        return Rule(lambda x, *_: x.reshape(*result.shape))
    if name in ("_to_copy", "convert_element_type"):
        return Rule(lambda x, *_, **__: cast(x, result.dtype))
    if name in ("copy", "fill"):
        return Rule(lambda _, x, *__: cast(x, result.dtype), 2)
    return _RULES.get(name) or elementwise_rule(name)
