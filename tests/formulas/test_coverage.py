"""Each op that a formula may use passes as its own kernel, and fails when that is a few percent off."""

import numpy as np
import pytest
import scipy.special

import conformance

SHAPES = [(6, 8), (6, 8)]
NUMPY = """
x * y - x / (1 + y * y) + 3 - -x
(x**2 + abs(y) ** 0.5 + (1 + abs(x)) ** -1.5 + 2.0**y + (1 + abs(x)) ** np.tanh(y))
np.where(x > y, np.sin(x), np.maximum(y, 0.1)) + np.clip(x, -1, 0.5)
((x > 0) & ~(y > 0) | (x == y)) * x
np.floor(x) + np.sign(y) + x % 0.7 + np.round(y, 1)
special.erf(x) + special.expit(y) * special.i0e(x) + np.arctan2(x, 1 + y * y) + special.xlogy(abs(x), 1 + y * y)
special.gammaln(1 + x * x) * np.log1p(y * y) + np.logaddexp(x, y) + np.hypot(x, y)
special.gammainc(1 + abs(x), 1 + abs(y))
x.sum(0) + y.mean(axis=0) * x.max() + np.var(x, 0, ddof=1) + x.std(0) + np.linalg.norm(y, axis=0)
np.cumsum(x, 1) + np.logaddexp.accumulate(y, 0) + np.add.reduce(x, 1, keepdims=True) + np.tanh(x).prod(0)
np.einsum("ij,kj,k->i", x, y, x[:, 0]) + np.dot(x, y[0]) + x @ y.T @ x[:, 1] + np.tensordot(x, y, 2)
np.einsum("...j,...j", x, y) + np.outer(x[:, 0], y[0]).min(1)
np.concatenate([x[:, ::-2], y[::-1, None, :4].squeeze(1)], 1).reshape(4, 12).T
np.stack(np.split(x, 2), -1)[[2, 0, 0]] * np.tril(np.roll(y, 1, 0))[:3, :, None]
x.astype(np.float16).astype(x.dtype) * np.arange(8) + y.astype(np.int32)
abs(np.fft.rfft(x)) + np.fft.fft(y).real[:, :5]
np.pad(x, 1, mode="reflect") + np.pad(y, 1)
(x + y, x * y)
"""
TORCH = """
torch.add(x, y, alpha=2) - torch.rsub(x, 1) + torch.lerp(x, y, 0.3) + torch.addcmul(x, x, y) + x.square()
F.gelu(x, approximate="tanh") + F.mish(y) + F.softplus(x, 2) + F.logsigmoid(y) + F.elu(x) + F.selu(y) + F.softsign(x)
F.leaky_relu(x) + F.hardswish(y) + F.relu6(x) + F.glu(torch.cat([x, y], -1)) + torch.sigmoid(x).logit(1e-3)
torch.special.ndtr(x) + torch.lgamma(1 + y * y) + torch.special.i1e(x) + torch.polygamma(1, 1 + x * x)
x.amax(-1) + y.min(-1).values + x.logsumexp(-1) + x.var(1) + torch.std_mean(y, 1)[0] + x.norm(dim=1) + y.norm(1, 1)
F.normalize(x) + F.layer_norm(x, [8], y[0], y[1]) + F.rms_norm(y, [8], x[0], 1e-6) + x.log_softmax(0)
x.cumsum(0) + x.logcumsumexp(1) + y.tanh().cumprod(1)
F.scaled_dot_product_attention(x[None, None], y[None, None], y[None, None], is_causal=True)
F.conv2d(x.view(1, 2, 4, 6), y.view(4, 2, 2, 3), x[0, :4], (1, 2), (0, 1))
F.conv1d(x.view(1, 2, 24), y.view(4, 2, 6), padding=2)
F.pad(x, (1, 2), value=0.5)[:, 2:-1].flip(0) + y.roll(1, 1).tril() + x.gather(1, torch.arange(48).view(6, 8) % 3)
torch.stack(x.unbind(0)[::2]).repeat_interleave(2, 0) + y[torch.tensor([5, 5, 0, 1, 2, 3])] + torch.eye(6, 8, dtype=x.dtype)
F.kl_div(x.log_softmax(-1), y.softmax(-1), reduction="none") + F.mse_loss(x, y) + F.binary_cross_entropy_with_logits(x, y.sigmoid())
x + (x.round() - x).detach() + torch.zeros_like(y).masked_fill(y > 0, 2.5) + y.clamp(-1, 1)
x.half().to(x.dtype) + (y.double() @ y.double().T).to(x.dtype)[:, :1]
torch.fft.rfft(x.float())
"""
JAX = """
jax.nn.gelu(x) + jax.nn.silu(y) + jax.nn.softplus(x) + jax.nn.elu(y) + jax.nn.relu(x) + x**3 + jax.lax.rsqrt(1 + y * y)
jax.nn.softmax(x) + jax.nn.log_softmax(y, 0) + jax.nn.logsumexp(x, 1, keepdims=True) + jax.nn.standardize(y)
jax.scipy.special.erf(x) + jax.scipy.special.digamma(2 + y * y) + jnp.clip(x, -1, 1) + jnp.round(y)
jnp.einsum("ij,kj->ik", x, y) @ x + jnp.var(x, 0) + jnp.cumsum(y, 1) + jnp.linalg.norm(x, axis=0)
jax.vmap(lambda a, b: jnp.dot(a, b) * a)(x, y)
jnp.pad(x, ((0, 0), (1, 1)))[:, 2:] + jnp.take(y, jnp.array([1, 1, 0, 5, 4, 3]), 0) + x.at[1].set(y[0])[::-1]
jnp.where(jnp.arange(8) > 2, jnp.concatenate([x[:3], y[:3]]), jnp.linspace(0, 1, 8, dtype=x.dtype))
jax.nn.dot_product_attention(x[:, None], y[:, None], y[:, None], is_causal=True)
jax.lax.conv(x.reshape(1, 2, 4, 6), y.reshape(4, 2, 2, 3), (1, 2), "VALID")
x + jax.lax.stop_gradient(jnp.floor(y) - x) + y.astype("float16").astype(x.dtype)
jnp.abs(jnp.fft.rfft(x.astype("float32")))
"""


def function_of(framework, text):
    names = {"np": np, "special": scipy.special}
    if framework == "torch":
        names |= {"torch": (torch := pytest.importorskip("torch")), "F": torch.nn.functional}
    if framework == "jax":
        names |= {"jax": (jax := pytest.importorskip("jax")), "jnp": jax.numpy}
    return eval(f"lambda x, y: {text}", names)


def lines(framework, texts, *dtypes):
    marks = [pytest.mark.slow] * (framework != "numpy")
    return [
        pytest.param(framework, text, dtype, id=f"{framework}-{number}-{dtype}", marks=marks)
        for number, text in enumerate(texts.strip().splitlines())
        for dtype in dtypes
    ]


@pytest.mark.parametrize(
    ("framework", "text", "dtype"),
    [*lines("numpy", NUMPY, "float32"), *lines("torch", TORCH, "float32", "bfloat16"), *lines("jax", JAX, "float32")],
)
def test_a_formula_is_its_own_sound_kernel(framework, text, dtype):
    formula = function_of(framework, text)
    options = {"formula": formula, "shapes": SHAPES, "framework": framework, "dtype": dtype}
    conformance.check(formula, **options).assert_passed()
    if dtype == "float32":
        result = conformance.check(lambda x, y: formula(x * 1.03, y * 1.03), checks="values", **options)
        assert "inaccurate" in {finding.lead.cause for finding in result.findings}


@pytest.mark.parametrize(
    ("framework", "text", "words"),
    [
        ("numpy", "np.sort(x) + y", "`sort`"),
        ("numpy", "x if x.max() > 0 else y", "a branch on its data"),
        ("numpy", "x[y > 0]", "depends on the data"),
        ("numpy", "special.softmax(x)", "plain array"),
        ("numpy", "x.argmax()", "`argmax`"),
        ("numpy", "x.reshape(-1).__imul__(2)", "a write through a view"),
        ("numpy", "x @ y", "does not trace"),
        ("numpy", "3.0", "must return an array"),
        *(
            pytest.param(*row, marks=pytest.mark.slow)
            for row in [
                ("torch", "x.topk(2).values", "`topk`"),
                ("torch", "F.dropout(x)", "bernoulli|rand|dropout"),
                ("torch", "x * y.sum().item()", "_local_scalar_dense"),
                ("torch", "torch.from_numpy(np.exp(x.numpy()))", "does not trace"),
                ("torch", "x.gather(1, y.max(1, True).indices)", "indices of `max`"),
                ("jax", "jnp.sort(x)", "`sort`"),
                ("jax", "x + jax.random.normal(jax.random.key(0), x.shape)", "cannot be judged"),
            ]
        ),
    ],
)
def test_anything_else_is_refused_by_name(framework, text, words):
    formula = function_of(framework, text)
    with pytest.raises(conformance.UsageError, match=words):
        conformance.check(formula, formula=formula, shapes=SHAPES, framework=framework)
