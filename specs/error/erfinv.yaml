op: erfinv
aliases: [erf_inv]
summary: Inverse of the error function
extends: [unary, jax-gradients]
args: [x]
regions:
  jax: {core: true, dtypes: [float32, float64], x: {uniform: [0, 2e-5]}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {x: {uniform: [-0.99, 0.99]}}
  dense: {x: {log: [0x1p-16, 1], signs: both}, samples: 12288}
  tails: {x: {mix: [{log: [eps, 0.5], plus: -1}, {log: [eps, 0.5], signs: negative, plus: 1}]}, samples: 4096}
  near-the-ends: {x: {around: [-1, 1]}}
edges:
  - {x: 0, is: 0}
  - {x: -0, is: -0}
  - {x: 1, is: inf}
  - {x: -1, is: -inf}
  - {x: [1.2, -1.2, inf, -inf, nan], is: nan}
