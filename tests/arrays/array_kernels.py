"""Array kernels in NumPy, sound and faulty. `benchmarks/array_rules.py` scores other tools on the same ones."""

from functools import partial
from typing import NamedTuple

import ml_dtypes
import numpy as np
from numpy.lib.stride_tricks import as_strided, sliding_window_view

F32, F64, BF16 = np.float32, np.float64, ml_dtypes.bfloat16


class Kernel(NamedTuple):
    op: str
    function: object
    dtype: str = "float32"


def in_float32(function):
    """As kernels for the 16-bit types are written: widen, compute, round once."""
    return lambda *arrays: np.asarray(function(*(a.astype(F32) for a in arrays))).astype(arrays[0].dtype)


def with_bits(x, bits, rounding=np.rint):
    fraction, exponent = np.frexp(x)
    return np.ldexp(rounding(fraction * 2.0**bits) / 2.0**bits, exponent).astype(x.dtype)


def tiles(length, size):
    return [slice(start, start + size) for start in range(0, length, size)]


def one_by_one(x):
    return np.cumsum(x, -1, x.dtype)[..., -1] if x.shape[-1] else x.sum(-1)


def in_lanes(x, lanes=16):
    padded = np.concatenate([x, np.zeros((*x.shape[:-1], -x.shape[-1] % lanes), x.dtype)], -1)
    return one_by_one(one_by_one(padded.reshape(*x.shape[:-1], -1, lanes).swapaxes(-1, -2)))


def halving(x):
    while x.shape[-1] > 1:
        half = x.shape[-1] // 2
        x = np.concatenate([x[..., :half] + x[..., half : 2 * half], x[..., 2 * half :]], -1)
    return x.sum(-1)


def split_k(a, b, size=256, keep=lambda part: part, total=lambda running: running):
    result = np.zeros((a[..., :0] @ b[..., :0, :]).shape, F32)
    for part in tiles(a.shape[-1], size):
        result = total(result + keep(a[..., part].astype(F32) @ b[..., part, :].astype(F32)))
    return result.astype(a.dtype)


def by_rank_one(a, b, add=lambda total, left, right: total + left * right):
    """One product after another. Short sums only, as the loop is in Python."""
    if a.shape[-1] > 300:
        return split_k(a, b, 64)
    total = np.zeros((a[..., :0] @ b[..., :0, :]).shape, F32)
    for k in range(a.shape[-1]):
        total = add(total, a[..., :, k, None], b[..., k, None, :])
    return total


def fma(total, left, right):
    return (total + left.astype(F64) * right).astype(F32)


def truncating_matmul(a, b):
    """As tensor cores do: exact products, a few at a time, and a sum that is cut off."""
    size = max(4, a.shape[-1] // 64)
    total = np.zeros((a[..., :0] @ b[..., :0, :]).shape)
    for part in tiles(a.shape[-1], size):
        total = with_bits(total + a[..., part].astype(F64) @ b[..., part, :].astype(F64), 24, np.trunc)
    return total.astype(F32)


def tf32(a, b):
    return with_bits(a, 11) @ with_bits(b, 11)


def two_bfloat16_parts(a, b):
    return with_bits(a, 16) @ with_bits(b, 16)


def ignoring_strides(x):
    flat = np.ravel(x, "K") if x.flags.forc else np.ravel(x.base)
    return as_strided(flat, x.shape, np.empty(x.shape, x.dtype).strides)


def with_a_stale_edge(a, b):
    result = a @ b
    if result.shape[-1] > 64 and result.shape[-1] % 64 == 1:
        result[..., -1] = result[..., -2]
    return result


def mean_of(x):
    return x.sum(-1, keepdims=True) / x.dtype.type(x.shape[-1])


def two_pass(x):
    return mean_of((x - mean_of(x)) ** 2)[..., 0]


def one_pass(x):
    return np.maximum(mean_of(x * x) - mean_of(x) ** 2, 0)[..., 0]


def welford(x):
    """Term by term on short rows, and by Chan's merges of blocks on long ones."""
    count, mean, squares = 0, np.zeros(x.shape[:-1], x.dtype), np.zeros(x.shape[:-1], x.dtype)
    for part in tiles(x.shape[-1], 1 + x.shape[-1] // 40):
        block = x[..., part]
        size, delta = block.shape[-1], mean_of(block)[..., 0] - mean
        mean = mean + delta * F32(size / (count + size))
        squares = squares + two_pass(block) * size + delta**2 * F32(count * size / (count + size))
        count += size
    return squares / F32(count)


def scaled_norm(x):
    top = np.abs(x).max(-1, keepdims=True, initial=0)
    scale = np.where((top > 0) & (top < np.inf), top, 1)
    return np.sqrt(((x / scale) ** 2).sum(-1)) * scale[..., 0]


def online(x, size=None, *, rescales=True, guards=True):
    """The running maximum and sum of a row of logits."""
    top, total = np.full((*x.shape[:-1], 1), -np.inf, x.dtype), np.zeros((*x.shape[:-1], 1), x.dtype)
    for part in tiles(x.shape[-1], size or max(16, x.shape[-1] // 32)):
        new = np.maximum(top, x[..., part].max(-1, keepdims=True))
        shift = np.where(np.isinf(new), 0, new) if guards else new
        total = total * (np.exp(top - shift) if rescales else 1) + np.exp(x[..., part] - shift).sum(-1, keepdims=True)
        top = new
    return top, total


def online_softmax(x, **options):
    top, total = online(x, **options)
    return np.exp(x - top) / total


def softmax(x, total=lambda terms: terms.sum(-1, keepdims=True)):
    terms = np.exp(x - x.max(-1, keepdims=True, initial=-np.inf))
    return terms / total(terms)


def softmax_by_exp2(x):
    terms = np.exp2((x - x.max(-1, keepdims=True, initial=-np.inf)) * F32(np.log2(np.e)))
    return terms * (1 / terms.sum(-1, keepdims=True))


def cross_entropy(logits, labels):
    top, total = online(logits)
    return (top + np.log(total) - np.take_along_axis(logits, labels[..., None], -1))[..., 0]


def layer_norm(x, weight, bias, eps=1e-5, variance=two_pass, root=lambda var, eps: np.sqrt(var + eps)):
    return (x - mean_of(x)) / root(variance(x), x.dtype.type(eps))[..., None] * weight + bias


def folded_layer_norm(x, weight, bias, eps=1e-5):
    scale = weight / np.sqrt(two_pass(x) + F32(eps))[..., None]
    return x * scale + (bias - mean_of(x) * scale)


def rms_norm(x, weight, eps=1e-6):
    return x * (1 / np.sqrt(mean_of(x * x) + x.dtype.type(eps))) * weight


def llamas_rms_norm(x, weight, eps=1e-6):
    return rms_norm(x.astype(F32), 1, eps).astype(x.dtype) * weight


def flash(q, k, v, causal=False, *, shift=0, rescales=True, weights=F32, scale=None, corner="top"):
    """Attention by tiles of keys. The options plant its usual faults."""
    dtype, (q, k, v) = q.dtype, (each.astype(F32) for each in (q, k, v))
    scores = q @ k.swapaxes(-1, -2) * F32(scale or q.shape[-1] ** -0.5)
    rows, columns = scores.shape[-2:]
    if causal:
        scores = np.where(np.tri(rows, columns, shift + (columns - rows) * (corner == "bottom"), bool), scores, -np.inf)
    top, total, out = np.full((*scores.shape[:-1], 1), -np.inf, F32), F32(0), F32(0)
    for part in tiles(columns, 32):
        new = np.maximum(top, scores[..., part].max(-1, keepdims=True))
        factor, terms = np.exp(top - new), np.exp(scores[..., part] - new)
        total = total * factor + terms.sum(-1, keepdims=True)
        out = out * (factor if rescales else 1) + terms.astype(weights).astype(F32) @ v[..., part, :]
        top = new
    return (out / total).astype(dtype)


def padded(x, padding, mode="constant"):
    return np.pad(x, [(0, 0), (0, 0), (padding, padding), (padding, padding)], mode)


def conv2d(x, w, stride=1, padding=0, mode="constant"):
    windows = sliding_window_view(padded(x, padding, mode), w.shape[2:], (2, 3))[:, :, ::stride, ::stride]
    return np.tensordot(windows, w, ((1, 4, 5), (1, 2, 3))).transpose(0, 3, 1, 2)


def conv2d_by_fft(x, w, stride=1, padding=0):
    x = padded(x, padding)
    size, (rows, columns) = x.shape[2:], np.subtract(x.shape[2:], w.shape[2:]) + 1
    spectrum = np.einsum("ichw,fchw->ifhw", np.fft.rfft2(x), np.fft.rfft2(w, size).conj())
    return np.fft.irfft2(spectrum, size)[:, :, :rows:stride, :columns:stride].astype(F32)


def winograd(x, w, stride=1, padding=0):
    """F(4×4, 3×3), with Lavin and Gray's points."""
    if w.shape[2:] != (3, 3):
        return conv2d(x, w, stride, padding)
    b = F32([[4, 0, -5, 0, 1, 0], [0, -4, -4, 1, 1, 0], [0, 4, -4, -1, 1, 0], [0, -2, -1, 2, 1, 0], [0, 2, -1, -2, 1, 0], [0, 4, 0, -5, 0, 1]])  # fmt: skip
    g = F32([[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]]) / 24
    a = F32([[1, 1, 1, 1, 1, 0], [0, 1, -1, 2, -2, 0], [0, 1, 1, 4, 4, 0], [0, 1, -1, 8, -8, 1]])
    x = padded(x, padding)
    rows, columns = x.shape[2] - 2, x.shape[3] - 2
    x = np.pad(x, [(0, 0), (0, 0), (0, -rows % 4), (0, -columns % 4)])
    patches = b @ sliding_window_view(x, (6, 6), (2, 3))[:, :, ::4, ::4] @ b.T
    out = (a @ np.einsum("icyxuv,fcuv->ifyxuv", patches, g @ w @ g.T) @ a.T).swapaxes(3, 4)
    return out.reshape(*out.shape[:2], x.shape[2] - 2, x.shape[3] - 2)[:, :, :rows:stride, :columns:stride]


def dft(x, bits=24, reduces=True):
    """By a matrix of twiddle factors, where that is small."""
    if (n := x.shape[-1]) > 300:
        return np.fft.fft(x)
    turns = np.outer(np.arange(n), np.arange(n))
    angles = turns % n * (2 * np.pi / n) if reduces else (turns * (2 * np.pi / n)).astype(F32)
    real, imaginary = (with_bits(part(angles).astype(F32), bits) for part in (np.cos, np.sin))
    return (x @ real - 1j * (x @ imaginary)).astype(np.complex64)


def hillis_steele(x):
    x, step = x.copy(), 1
    while step < x.shape[-1]:
        x[..., step:] = x[..., step:] + x[..., :-step]
        step *= 2
    return x


def in_place_softmax(x):
    x -= x.max(-1, keepdims=True, initial=-np.inf)
    return softmax(x)


def blocked(function):
    """The region of millions asks for some blocking, which these kernels are not about."""
    return lambda x: halving(x) if x.shape[-1] > 100_000 else function(x)


SOUND = {
    "sum one by one": Kernel("sum", blocked(one_by_one)),
    "sum backward": Kernel("sum", blocked(lambda x: one_by_one(x[..., ::-1]))),
    "sum in sorted order": Kernel("sum", blocked(lambda x: one_by_one(np.sort(x)))),
    "sum in lanes": Kernel("sum", blocked(in_lanes)),
    "sum by halves": Kernel("sum", halving),
    "sum of bfloat16 in float32": Kernel("sum", in_float32(one_by_one), "bfloat16"),
    "sum of float64 one by one": Kernel("sum", one_by_one, "float64"),
    "mean of scaled terms": Kernel("mean", lambda x: halving(x / F32(x.shape[-1])) if x.size else x.mean(-1)),
    "cumsum by doubling": Kernel("cumsum", hillis_steele),
    "prod backward": Kernel("prod", lambda x: x[..., ::-1].prod(-1)),
    "variance in two passes": Kernel("var", two_pass),
    "variance by Welford": Kernel("var", welford),
    "norm with a scale": Kernel("norm", scaled_norm),
    "norm of float32 in float64": Kernel("norm", lambda x: np.sqrt((x.astype(F64) ** 2).sum(-1)).astype(F32)),
    "dot one by one": Kernel("dot", lambda a, b: one_by_one(a * b)),
    "matmul by BLAS": Kernel("matmul", np.matmul),
    "matmul without FMA": Kernel("matmul", by_rank_one),
    "matmul with FMA": Kernel("matmul", partial(by_rank_one, add=fma)),
    "matmul by split-K": Kernel("matmul", split_k),
    "matmul that truncates": Kernel("matmul", truncating_matmul),
    "matmul of float16 in float32": Kernel("matmul", split_k, "float16"),
    "online softmax": Kernel("softmax", online_softmax),
    "softmax by exp2 and a reciprocal": Kernel("softmax", softmax_by_exp2),
    "online cross-entropy": Kernel("cross_entropy", cross_entropy),
    "logcumsumexp by logaddexp": Kernel("logcumsumexp", lambda x: np.logaddexp.accumulate(x, -1)),
    "layer norm by Welford": Kernel("layer_norm", partial(layer_norm, variance=welford)),
    "layer norm with a folded scale": Kernel("layer_norm", folded_layer_norm),
    "RMS norm that rounds before the weight": Kernel("rms_norm", llamas_rms_norm, "bfloat16"),
    "flash attention": Kernel("attention", flash),
    "flash attention with bfloat16 weights": Kernel("attention", partial(flash, weights=BF16), "bfloat16"),
    "convolution by im2col": Kernel("conv2d", conv2d),
    "convolution by FFT": Kernel("conv2d", conv2d_by_fft),
    "convolution by Winograd": Kernel("conv2d", winograd),
    "DFT by a matrix": Kernel("fft", dft),
}

_narrow = partial(with_bits, bits=8)
FAULTY = {
    "sum in bfloat16": Kernel("sum", one_by_one, "bfloat16"),
    "sum by halves in float16": Kernel("sum", halving, "float16"),
    "sum with bfloat16 partial sums": Kernel("sum", in_float32(lambda x: sum((_narrow(x[..., part].sum(-1)) for part in tiles(x.shape[-1], 1024)), x[..., :0].sum(-1))), "bfloat16"),
    "sum of float64 in float32": Kernel("sum", lambda x: x.sum(-1, F32).astype(F64), "float64"),
    "sum without its tail": Kernel("sum", lambda x: x[..., : x.shape[-1] // 64 * 64 or None].sum(-1)),
    "sum that stops at 65,536": Kernel("sum", lambda x: x[..., :65536].sum(-1)),
    "sum that loses a term in bfloat16": Kernel("sum", in_float32(lambda x: x[..., x.shape[-1] > 2048 :].sum(-1)), "bfloat16"),
    "sum that loses NaN": Kernel("sum", lambda x: np.nansum(x, -1)),
    "sum that ignores strides": Kernel("sum", lambda x: ignoring_strides(x).sum(-1)),
    "one running sum of millions": Kernel("sum", one_by_one),
    "mean over the padded length": Kernel("mean", lambda x: x.sum(-1) / F32(x.shape[-1] + -x.shape[-1] % 128 * (x.shape[-1] > 1024))),
    "mean whose float16 sum overflows": Kernel("mean", lambda x: in_float32(halving)(x) / np.float16(min(x.shape[-1], 65504)), "float16"),
    "max that starts at 0": Kernel("max", lambda x: x.max(-1, initial=0)),
    "max that loses NaN": Kernel("max", lambda x: np.fmax.reduce(x, -1)),
    "cumsum that loses its carry": Kernel("cumsum", lambda x: np.concatenate([x[..., :8192].cumsum(-1), x[..., 8192:].cumsum(-1)], -1)),
    "prod by logarithms": Kernel("prod", lambda x: np.exp(np.log(np.abs(x)).sum(-1))),
    "one-pass variance": Kernel("var", one_pass),
    "variance over n - 1": Kernel("var", lambda x: x.var(-1, ddof=x.shape[-1] > 256)),
    "norm whose squares overflow": Kernel("norm", lambda x: np.sqrt((x * x).sum(-1))),
    "dot with bfloat16 products": Kernel("dot", in_float32(lambda a, b: _narrow(a * b).sum()), "bfloat16"),
    "TF32": Kernel("matmul", tf32),
    "TF32 for large matrices": Kernel("matmul", lambda a, b: tf32(a, b) if min(*a.shape[-2:], b.shape[-1]) >= 128 else a @ b),
    "products of 16 bits": Kernel("matmul", two_bfloat16_parts),
    "matmul with a float16 accumulator": Kernel("matmul", partial(split_k, size=32, total=partial(with_bits, bits=11)), "float16"),
    "split-K with bfloat16 parts": Kernel("matmul", partial(split_k, size=2048, keep=_narrow), "bfloat16"),
    "matmul with a 20-bit accumulator": Kernel("matmul", partial(split_k, total=partial(with_bits, bits=20))),
    "matmul without its last term": Kernel("matmul", lambda a, b: a[..., :4096] @ b[..., :4096, :]),
    "matmul with a doubled term": Kernel("matmul", lambda a, b: a @ b + a[..., 1024:1025] @ b[..., 1024:1025, :]),
    "matmul with a stale tile edge": Kernel("matmul", with_a_stale_edge),
    "matmul that skips zeros": Kernel("matmul", lambda a, b: a @ np.where(np.isnan(b) & ~a.any(-2)[..., None], 0, b)),
    "softmax without a rescale": Kernel("softmax", partial(online_softmax, size=1024, rescales=False)),
    "online softmax of a masked tile": Kernel("softmax", partial(online_softmax, size=1024, guards=False)),
    "softmax over 32,768 classes": Kernel("softmax", partial(softmax, total=lambda terms: terms[..., :32768].sum(-1, keepdims=True))),
    "softmax that returns 0 for long rows": Kernel("softmax", lambda x: softmax(x) * (x.shape[-1] < 100_000)),
    "softmax that changes its input": Kernel("softmax", in_place_softmax),
    "cross-entropy of a clamped softmax": Kernel("cross_entropy", lambda x, labels: np.minimum(cross_entropy(x, labels), 100)),
    "cross-entropy with 16-bit labels": Kernel("cross_entropy", lambda x, labels: cross_entropy(x, labels % 65536)),
    "layer norm with eps outside the root": Kernel("layer_norm", partial(layer_norm, root=lambda var, eps: np.sqrt(var) + eps)),
    "layer norm that ignores eps": Kernel("layer_norm", partial(layer_norm, root=lambda var, eps: np.sqrt(var + F32(1e-5)))),
    "one-pass layer norm": Kernel("layer_norm", partial(layer_norm, variance=one_pass)),
    "RMS norm with another eps": Kernel("rms_norm", lambda x, weight: rms_norm(x, weight, 1e-5)),
    "RMS norm whose squares overflow": Kernel("rms_norm", lambda x, weight: in_float32(lambda x, squares, w: x / np.sqrt(mean_of(squares) + 1e-6) * w)(x, x * x, weight), "float16"),
    "causal mask off by one": Kernel("attention", partial(flash, shift=1)),
    "causal mask off by one in bfloat16": Kernel("attention", partial(flash, shift=1), "bfloat16"),
    "causal mask from the bottom right": Kernel("attention", partial(flash, corner="bottom")),
    "attention without a rescale": Kernel("attention", partial(flash, rescales=False)),
    "attention with bfloat16 weights": Kernel("attention", partial(flash, weights=BF16)),
    "attention with a fixed scale": Kernel("attention", partial(flash, scale=1 / 8)),
    "convolution that flips its filter": Kernel("conv2d", lambda x, w, stride=1, padding=0: conv2d(x, w[:, :, ::-1, ::-1], stride, padding)),
    "convolution that pads with its edge": Kernel("conv2d", partial(conv2d, mode="edge")),
    "convolution in TF32": Kernel("conv2d", lambda x, w, stride=1, padding=0: conv2d(with_bits(x, 11), with_bits(w, 11), stride, padding)),
    "DFT with float16 twiddles": Kernel("fft", partial(dft, bits=11)),
    "DFT with unreduced angles": Kernel("fft", partial(dft, reduces=False)),
    "ifft with the forward sign": Kernel("ifft", lambda x: np.fft.fft(x) / F32(x.shape[-1])),
}  # fmt: skip
