"""Paddle's ops of whole arrays."""

from typing import Any

from conformance.backends.protocol import Function


def var(x: Any, axis: int = -1) -> Any:
    import paddle

    return paddle.var(x, axis, unbiased=False)


def std(x: Any, axis: int = -1) -> Any:
    import paddle

    return paddle.std(x, axis, unbiased=False)


def cumprod(x: Any, axis: int = -1) -> Any:
    import paddle

    return paddle.cumprod(x, axis)


def conv2d(x: Any, w: Any, stride: int = 1, padding: int = 0) -> Any:
    import paddle

    return paddle.nn.functional.conv2d(x, w, stride=stride, padding=padding)


def layer_norm(x: Any, weight: Any, bias: Any, eps: float = 1e-5) -> Any:
    import paddle

    return paddle.nn.functional.layer_norm(x, x.shape[-1], weight, bias, eps)


def cross_entropy(logits: Any, labels: Any) -> Any:
    import paddle

    return paddle.nn.functional.cross_entropy(logits, labels, reduction="none")


def attention(q: Any, k: Any, v: Any, causal: bool = False) -> Any:
    import paddle

    one_head = (each.reshape([-1, each.shape[-2], 1, each.shape[-1]]) for each in (q, k, v))
    return paddle.nn.functional.scaled_dot_product_attention(*one_head, is_causal=causal).reshape(q.shape)


ARRAY_FUNCTIONS: dict[str, str | Function] = {
    **{op: f"paddle.{op}" for op in ("sum", "mean", "prod", "max", "min", "cumsum", "logcumsumexp", "dot", "matmul")},
    "var": var,
    "std": std,
    **{op: f"paddle.fft.{op}" for op in ("fft", "ifft", "rfft")},
    "cumprod": cumprod,
    "norm": "paddle.linalg.vector_norm",
    "conv2d": conv2d,
    "layer_norm": layer_norm,
    "cross_entropy": cross_entropy,
    "attention": attention,
}
