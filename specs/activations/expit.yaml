op: expit
aliases: [sigmoid, logistic]
summary: 1 / (1 + exp(-x))
extends: [exp-range, jax-gradients]
why: the left tail is e^x down to the last subnormal, although e^-x overflows before that
regions:
  jax: {core: true, dtypes: [float32, float64], x: {uniform: [0, 2e-5]}, tolerance: {rtol: 1e-3, atol: 1e-3}}
edges:
  - {x: [0, -0], is: 0.5}
  - {x: inf, is: 1, tolerance: exact}
  - {x: -inf, is: [0, -0]}
  - {x: nan, is: nan}
gradients: {second: true}
