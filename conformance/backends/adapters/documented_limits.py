"""What each framework's documentation does not promise, no wider than it says so."""

from functools import partial
from typing import Any

from conformance.backends.protocol import DocumentedLimit

Limits = dict[str, list[DocumentedLimit]]
_16_BIT, _BFLOAT16 = ("float16", "bfloat16"), ("bfloat16",)


def _beyond(bound: float, x: Any) -> Any:
    return abs(x) > bound


def _outside(low: float, high: float, x: Any) -> Any:
    return (x < low) | (x > high)


def _is_in_the_far_tail(x: Any) -> Any:
    return x <= -20


def _is_past_the_threshold(x: Any) -> Any:
    return x > 20


def _is_outside_gammaincs_domain(a: Any, x: Any) -> Any:
    return (a < 0) | (x <= 0)


def _is_not_positive(a: Any, b: Any) -> Any:
    return (a <= 0) | (b <= 0)


def _softplus(source: str) -> list[DocumentedLimit]:
    linear = partial(DocumentedLimit, "it returns x above its threshold of 20", source, _is_past_the_threshold)
    return [linear(of=["values"], rtol=1.1e-10), linear(of=["gradients"], causes=["spurious-zero"])]  # e^-20 / 20


def _early_overflow(source: str) -> list[DocumentedLimit]:
    """The bounds are those of Sleef, to which the documentation refers."""
    return [
        DocumentedLimit(
            "very large results may become infinite", source, partial(_beyond, bound), dtypes, causes=["spurious-inf"]
        )
        for bound, dtypes in ((88.5, ("bfloat16", "float32")), (709, ("float64",)))
    ]


def _lacks(dtypes: tuple[str, ...], source: str) -> list[DocumentedLimit]:
    return [DocumentedLimit(f"it does not take {' or '.join(dtypes)}", source, dtypes=dtypes)]


def _tf32(source: str, *ops: str) -> Limits:
    says = "on GPUs it multiplies float32 as TF32 by default"
    return {
        op: [DocumentedLimit(says, source, None, ("float32",), bound={"product_bits": 11}, devices=["cuda"])]
        for op in ops
    }


def _is_not_the_fast_axis(layout: str, axis: int = -1) -> bool:
    return axis != -1 or layout in ("fortran", "transposed")


def _numpys_sum(source: str) -> DocumentedLimit:
    return DocumentedLimit(
        "it sums pairwise only along the fast axis in memory", source, _is_not_the_fast_axis, bound={"depth": None}
    )


def _in_the_dtype(source: str) -> DocumentedLimit:
    return DocumentedLimit(
        "it accumulates in the array's own dtype", source, dtypes=("float16",), bound={"accumulator": "float16"}
    )


JAX: Limits = {
    **_tf32("jax.lax.Precision", "dot", "matmul", "conv2d", "attention"),
    "fresnel": [DocumentedLimit("it is accurate only in [-10, 10]", "jax.scipy.special.fresnel", partial(_beyond, 10))],
    "log_ndtr": [
        DocumentedLimit(
            "from -20 down, it sums three terms of an asymptotic series",
            "jax.scipy.special.log_ndtr",
            _is_in_the_far_tail,
            ("float64",),
            of=["values"],
            rtol=2.1e-11,  # the first term left out, 105 / x^8, over the result at -20
        )
    ],
}
TORCH: Limits = {
    **_tf32("torch.backends.cudnn.allow_tf32", "conv2d"),
    "softplus": _softplus("torch.nn.functional.softplus"),
    **{op: _early_overflow(f"torch.{op}") for op in ("sinh", "cosh")},
}
TENSORFLOW: Limits = {
    **_tf32("tf.config.experimental.enable_tensor_float_32_execution", "dot", "matmul", "conv2d"),
    "log_expit": _lacks(_16_BIT, "tf.math.log_sigmoid"),
    "betaln": _lacks(_16_BIT, "tf.math.lbeta"),
    "norm": _lacks(_16_BIT, "tf.norm"),
    "power": _lacks(_BFLOAT16, "tf.math.pow"),
    "xlog1py": _lacks(_BFLOAT16, "tf.math.xlog1py"),
    **{op: _lacks(_BFLOAT16, f"tf.nn.{op}") for op in ("softmax", "log_softmax")},
    **{op: _lacks(_BFLOAT16, f"tf.math.bessel_{op}") for op in ("i0", "i1")},
    "erfcinv": [DocumentedLimit("it is defined on [0, 2]", "tf.math.erfcinv", partial(_outside, 0, 2))],
}
PADDLE: Limits = {
    "softplus": _softplus("paddle.nn.functional.softplus"),
    **{
        op: [DocumentedLimit("it takes a >= 0 and x > 0", f"paddle.{op}", _is_outside_gammaincs_domain)]
        for op in ("gammainc", "gammaincc")
    },
}
SCIPY: Limits = {
    "sum": [_numpys_sum("numpy.sum"), _in_the_dtype("numpy.sum")],
    "logcumsumexp": [_in_the_dtype("numpy.ufunc.accumulate")],
    "mean": [_numpys_sum("numpy.sum")],
    **{op: [_in_the_dtype(f"numpy.{op}")] for op in ("prod", "cumsum", "cumprod", "var", "std")},
    "betaln": [DocumentedLimit("it takes positive arguments", "scipy.special.betaln", _is_not_positive)],
}
