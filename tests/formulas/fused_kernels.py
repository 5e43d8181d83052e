"""Twelve formulas that people fuse, each with three mutants. All are in PyTorch."""

from typing import NamedTuple

import torch
import torch.nn.functional as F


class Fused(NamedTuple):
    formula: object
    shapes: list
    mutants: list
    ranges: dict | None = None


def without_the_last(x):
    return torch.cat([x[..., :-1], x[..., -1:] * 0], -1)


def swiglu(x, w, v):
    return F.silu(x @ w) * (x @ v)


def rope(x, base=10000.0, start=0, sign=-1):
    length, dim = x.shape[-2:]
    angles = torch.outer(torch.arange(start, start + length).float(), base ** (-torch.arange(0, dim, 2).float() / dim))
    cos, sin = (torch.cat([each, each], -1).to(x.dtype) for each in (angles.cos(), angles.sin()))
    first, second = x.chunk(2, -1)
    return x * cos + torch.cat([sign * second, first], -1) * sin


def lora(x, w, a, b, scale=2.0):
    return F.linear(x, w) + scale * (x @ a.T @ b.T)


def windowed_attention(q, k, v, window=8, ahead=0, power=-0.5):
    places = torch.arange(q.shape[-2])
    distance = places[:, None] - places
    scores = torch.einsum("hld,hsd->hls", q, k) * q.shape[-1] ** power
    return scores.masked_fill((distance < -ahead) | (distance >= window), -torch.inf).softmax(-1) @ v


def linear_cross_entropy(x, w, labels, **options):
    return F.cross_entropy(x @ w.T, labels, **{"reduction": "none"} | options)


def group_norm(x, weight, bias, groups=4, eps=1e-5):
    return F.group_norm(x, groups, weight, bias, eps)


def kl_loss(student, teacher, temperature=2.0):
    log_p, log_q = (F.log_softmax(each / temperature, -1) for each in (teacher, student))
    return (log_p.exp() * (log_p - log_q)).sum(-1)


def adam(p, g, m, v, beta=0.999, step=3, root=lambda v: v.sqrt() + 1e-3):
    m, v = m.clone().mul_(0.9).add_(g, alpha=0.1), beta * v + (1 - beta) * g * g
    return p - 0.1 / (1 - 0.9**step) * m / root(v / (1 - beta**step)), m, v


def add_rms_norm(x, residual, weight, eps=1e-5, shift=1):
    total = x + residual
    wide = total.float()
    return (wide * torch.rsqrt(wide.pow(2).mean(-1, keepdim=True) + eps)).to(x.dtype) * (shift + weight), total


def mlp(x, w, b, v, activation=F.gelu):
    return activation(torch.addmm(b, x, w)) @ v


def soft_cap(x, w, cap=5.0, squash=torch.tanh):
    return cap * squash(x @ w / cap)


def masked_pooling(table, tokens, mask, count=lambda mask: mask.sum(1, keepdim=True).clamp(min=1)):
    return torch.where(mask[..., None], F.embedding(tokens, table), 0).sum(1) / count(mask)


FUSED = {
    "SwiGLU": Fused(swiglu, [(16, 128), (128, 48), (128, 48)], [
        lambda x, w, v: F.gelu(x @ w) * (x @ v),
        lambda x, w, v: swiglu(x, v, w),
        lambda x, w, v: swiglu(without_the_last(x), w, v),
    ]),
    "RoPE": Fused(rope, [(2, 40, 32)], [lambda x: rope(x, base=9000.0), lambda x: rope(x, start=1), lambda x: rope(x, sign=1)]),
    "LoRA": Fused(lora, [(16, 64), (48, 64), (8, 64), (48, 8)], [
        lambda x, w, a, b: lora(x, w, a, b, 1.75),
        lambda x, w, a, b: lora(x, w, a, without_the_last(b)),
        lambda x, w, a, b: lora(x, w, a.detach() + (a - a.detach()) / 2, b),
    ]),
    "sliding-window attention": Fused(windowed_attention, [(2, 33, 16)] * 3, [
        lambda q, k, v: windowed_attention(q, k, v, window=9),
        lambda q, k, v: windowed_attention(q, k, v, ahead=1),
        lambda q, k, v: windowed_attention(q, k, v, power=-0.6),
    ]),
    "linear cross-entropy": Fused(linear_cross_entropy, [(16, 32), (200, 32), (16,)], [
        lambda x, w, labels: linear_cross_entropy(x, w, labels, label_smoothing=0.1),
        lambda x, w, labels: linear_cross_entropy(x, w[:192], labels.clamp(max=191)),
        lambda x, w, labels: linear_cross_entropy(x, w, labels).clamp(max=100),
    ], {"labels": range(200)}),
    "group norm": Fused(group_norm, [(3, 8, 4, 4), (8,), (8,)], [
        lambda x, weight, bias: group_norm(x, weight, bias, groups=2),
        lambda x, weight, bias: group_norm(x, weight, bias, eps=1e-6),
        lambda x, weight, bias: group_norm(x, weight, bias.roll(1)),
    ]),
    "KL loss": Fused(kl_loss, [(8, 100)] * 2, [
        lambda student, teacher: kl_loss(teacher, student),
        lambda student, teacher: kl_loss(student, teacher, 1.5),
        lambda student, teacher: kl_loss(student[:, :64], teacher[:, :64]),
    ]),
    "Adam": Fused(adam, [(500,)] * 4, [
        lambda *state: adam(*state, beta=0.99),
        lambda *state: adam(*state, step=4),
        lambda *state: adam(*state, root=lambda v: (v + 1e-3).sqrt()),
    ], {"v": (0, float("inf"))}),
    "add and RMS norm": Fused(add_rms_norm, [(8, 96), (8, 96), (96,)], [
        lambda x, residual, weight: add_rms_norm(x, residual, weight, eps=1e-6),
        lambda x, residual, weight: add_rms_norm(x, residual, weight, shift=0),
        lambda x, residual, weight: (add_rms_norm(x, residual, weight)[0], x),
    ]),
    "MLP": Fused(mlp, [(16, 32), (32, 64), (64,), (64, 24)], [
        lambda x, w, b, v: mlp(x, w, b, v, F.silu),
        lambda x, w, b, v: mlp(x, w, without_the_last(b), v),
        lambda x, w, b, v: mlp(x, w, b, v, F.relu),
    ]),
    "soft cap": Fused(soft_cap, [(16, 32), (32, 100)], [
        lambda x, w: soft_cap(x, w, 5.5),
        lambda x, w: soft_cap(x, w, squash=F.hardtanh),
        lambda x, w: soft_cap(x, w, squash=lambda y: torch.expm1(2 * y) / (torch.exp(2 * y) + 1)),
    ]),
    "masked pooling": Fused(masked_pooling, [(50, 16), (6, 9), (6, 9)], [
        lambda table, tokens, mask: masked_pooling(table, tokens, mask, lambda mask: mask.shape[1]),
        lambda table, tokens, mask: masked_pooling(table, tokens.clamp(max=47), mask),
        lambda table, tokens, mask: masked_pooling(table, tokens, ~mask),
    ], {"tokens": range(50), "mask": bool}),
}  # fmt: skip
