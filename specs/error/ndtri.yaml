# In the 16-bit types, kernels that round 2x - 1 first miss the limit. A float32 kernel rounded once meets it.
op: ndtri
aliases: [normcdfinv, probit]
summary: Quantile function of the standard normal
extends: [unary, jax-gradients]
args: [p]
regions:
  jax: {core: true, dtypes: [float32, float64], p: {uniform: [0, 1]}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {p: {uniform: [0, 1]}}
  dense: {p: {log: [0x1p-24, 1]}, samples: 8192}
  near-the-median: {p: {around: 0.5}}
  upper-tail: {p: {log: [eps, 0.5], signs: negative, plus: 1}}
  near-the-end: {p: {around: 1}, samples: 512}
edges:
  - {core: true, p: 0, is: -inf}
  - {core: true, p: 1, is: inf}
  - {core: true, p: [-10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 2, 3, 4, 5, 6, 7, 8, 9], is: nan}
  - {p: -0, is: -inf}
  - {p: 0.5, is: [0, -0]}
  - {p: [inf, -inf, nan], is: nan}
