op: i0
aliases: [bessel_i0, modified_bessel_i0]
summary: Modified Bessel function of the first kind, order 0
extends: [unary, jax-gradients]
infinities: negligible
args: [x]
regions:
  jax: {core: true, dtypes: [float32, float64], x: {normal: 3}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  overflow:
    why: e^x overflows before the result does, but e^(x/2) taken twice does not
    x: {float32: {uniform: [87, 92.5], signs: both}, float64: {uniform: [708, 714.5], signs: both}}
edges:
  - {x: [0, -0], is: 1}
  - {x: [inf, -inf], is: inf}
  - {x: nan, is: nan}
