op: i1e
aliases: [bessel_i1e]
summary: exp(-|x|) i1(x)
extends: [unary, jax-gradients]
args: [x]
regions:
  jax: {core: true, dtypes: [float32, float64], x: {normal: 3}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  top-binades: {x: {float32: {log: [1e37, max], signs: both}, float64: {log: [1e307, max], signs: both}}, samples: 256}
edges:
  - {x: [0, inf], is: 0}
  - {x: [-0, -inf], is: -0}
  - {x: nan, is: nan}
