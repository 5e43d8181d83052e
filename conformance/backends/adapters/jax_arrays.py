"""JAX's ops of whole arrays."""

from typing import Any

from conformance.backends.protocol import WIDE, Binding, Bindings


def logcumsumexp(x: Any, axis: int = -1) -> Any:
    import jax

    return jax.lax.cumlogsumexp(x, axis % x.ndim)


def conv2d(x: Any, w: Any, stride: int = 1, padding: int = 0) -> Any:
    import jax

    return jax.lax.conv(x, w, (stride, stride), [(padding, padding)] * 2)


def attention(q: Any, k: Any, v: Any, causal: bool = False) -> Any:
    import jax

    one_head = (each.reshape(-1, each.shape[-2], 1, each.shape[-1]) for each in (q, k, v))
    return jax.nn.dot_product_attention(*one_head, is_causal=causal).reshape(q.shape)


ARRAY_BINDINGS: Bindings = {
    **{op: f"jax.numpy.{op}" for op in ("sum", "mean", "prod", "max", "min", "var", "std", "cumsum", "cumprod")},
    **{op: f"jax.numpy.{op}" for op in ("dot", "matmul")},
    **{op: Binding(f"jax.numpy.fft.{op}", WIDE) for op in ("fft", "ifft", "rfft")},
    "norm": "jax.numpy.linalg.norm",
    "logcumsumexp": logcumsumexp,
    "conv2d": conv2d,
    "attention": attention,
}
