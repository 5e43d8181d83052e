"""PyTorch's ops of whole arrays."""

from typing import Any

from conformance.backends.protocol import WIDE, Binding, Bindings


def total(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.sum(x, axis)


def mean(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.mean(x, axis)


def prod(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.prod(x, axis)


def cumsum(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.cumsum(x, axis)


def cumprod(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.cumprod(x, axis)


def logcumsumexp(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.logcumsumexp(x, axis)


def largest(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.amax(x, axis)


def least(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.amin(x, axis)


def var(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.var(x, axis, correction=0)


def std(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.std(x, axis, correction=0)


def norm(x: Any, axis: int = -1) -> Any:
    import torch

    return torch.linalg.vector_norm(x, dim=axis)


def conv2d(x: Any, w: Any, stride: int = 1, padding: int = 0) -> Any:
    import torch

    return torch.nn.functional.conv2d(x, w, stride=stride, padding=padding)


def layer_norm(x: Any, weight: Any, bias: Any, eps: float = 1e-5) -> Any:
    import torch

    return torch.nn.functional.layer_norm(x, x.shape[-1:], weight, bias, eps)


def rms_norm(x: Any, weight: Any, eps: float = 1e-6) -> Any:
    import torch

    return torch.nn.functional.rms_norm(x, x.shape[-1:], weight, eps)


def cross_entropy(logits: Any, labels: Any) -> Any:
    import torch

    losses = torch.nn.functional.cross_entropy(logits.reshape(-1, logits.shape[-1]), labels.ravel(), reduction="none")
    return losses.reshape(labels.shape)


def attention(q: Any, k: Any, v: Any, causal: bool = False) -> Any:
    import torch

    return torch.nn.functional.scaled_dot_product_attention(q, k, v, is_causal=causal)


ARRAY_BINDINGS: Bindings = {
    "sum": total,
    "max": largest,
    "min": least,
    **{each.__name__: each for each in (mean, prod, var, std, norm, cumsum, cumprod, logcumsumexp)},
    **{op: Binding(f"torch.fft.{op}", WIDE) for op in ("fft", "ifft", "rfft")},
    "dot": "torch.dot",
    "matmul": "torch.matmul",
    "conv2d": conv2d,
    "layer_norm": layer_norm,
    "rms_norm": rms_norm,
    "cross_entropy": cross_entropy,
    "attention": attention,
}
