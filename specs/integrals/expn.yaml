op: expn
summary: Generalised exponential integral En
extends: [standard, jax-gradients]
args: [n, x]
integers: [n]
may_raise: true
regions:
  jax: {core: true, dtypes: [float32], n: [1, 2, 3], x: {uniform: [1, 3]}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {core: true, n: {integers: [0, 10]}, x: {log: [0.01, 20]}, samples: 4096}
  dense: {dtypes: [float32, float64], n: [0, 1, 2, 3, 5], x: {log: [0x1p-16, 0x1p10]}, samples: 10240}
  medium-n: {n: {integers: [11, 120]}, x: {log: [1e-3, 100]}}
  large-n: {dtypes: [float32, float64], n: [200, 1000, 5000, 10000, 1000000], x: {log: [1e-3, 700]}, samples: 1024}
  underflow: {n: [0, 1, 2, 10], x: {float32: {uniform: [80, 101]}, float64: {uniform: [699, 740]}}, samples: 1024}
  binades: {n: [0, 1, 2, 5], x: {log: [least, max]}}
  negative: {n: [1, 2, 5], x: {log: [tiny, max], signs: negative}, samples: 256}
edges:
  - {n: [0, 1], x: 0, is: inf}
  - {n: 2, x: 0, is: 1}
  - {n: 5, x: 0, is: 0.25}
  - {n: [0, 1, 2], x: inf, is: [0, -0]}
  - {n: [0, 1, 2], x: nan, is: nan}
  - {n: [1, 2], x: -1, is: [nan, raises], why: the integral diverges}
