op: exp1
summary: Exponential integral E1
extends: [unary, jax-gradients]
args: [x]
regions:
  jax: {core: true, dtypes: [float32], x: {uniform: [1, 3]}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {x: {uniform: [0, 10]}}
  dense: {x: {log: [0x1p-16, 0x1p10]}, samples: 12288}
  underflow: {x: {float32: {uniform: [80, 101]}, float64: {uniform: [699, 740]}}}
edges:
  - {x: [0, -0], is: inf}
  - {x: inf, is: [0, -0]}
  - {x: [-1, -inf, nan], is: nan}
