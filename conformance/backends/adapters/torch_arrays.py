"""PyTorch's ops of whole arrays."""

from typing import Any

from conformance.backends.protocol import WIDE, Binding, Bindings

_ALONG_AN_AXIS = {
    **{op: f"torch.{op}(x, axis)" for op in ("sum", "mean", "prod", "cumsum", "cumprod", "logcumsumexp")},
    **{op: f"torch.a{op}(x, axis)" for op in ("max", "min")},
    **{op: f"torch.{op}(x, axis, correction=0)" for op in ("var", "std")},
    "norm": "torch.linalg.vector_norm(x, dim=axis)",
}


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
    **{op: f"lambda x, axis=-1: {call}" for op, call in _ALONG_AN_AXIS.items()},
    **{op: Binding(f"torch.fft.{op}", WIDE) for op in ("fft", "ifft", "rfft")},
    "dot": "torch.dot",
    "matmul": "torch.matmul",
    "conv2d": conv2d,
    "layer_norm": layer_norm,
    "rms_norm": rms_norm,
    "cross_entropy": cross_entropy,
    "attention": attention,
}
