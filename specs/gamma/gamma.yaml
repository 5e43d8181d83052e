op: gamma
aliases: [tgamma]
summary: Gamma function
extends: [unary, jax-gradients]
args: [x]
tolerance: {ulp: 16, 16-bit: {ulp: 4}}
why: OpenCL's limit for tgamma
regions:
  jax: {<<: &jax {core: true, dtypes: [float32, float64], tolerance: {rtol: 1e-3, atol: 1e-3}}, x: {normal: 3}}
  jax-signs: {<<: *jax, x: {around: {integers: [-5, 9]}, ulps: 1}, samples: 1024}
  integers: {x: {integers: [1, 172]}, samples: 256}
  near-poles: {x: {around: {integers: [-40, -1]}}}
  before-overflow:
    x: {float32: {uniform: [30, 35.1]}, float64: {uniform: [160, 171.7]}}
  near-zero:
    why: 1/x overflows here
    x: {float32: {log: [1e-39, 1e-37], signs: both}, float64: {log: [1e-309, 1e-307], signs: both}}
    samples: 512
  negative-tail:
    why: gamma(1 - x) overflows well before the result underflows
    x: {float32: {uniform: [-45, -30]}, float64: {uniform: [-190, -160]}}
edges:
  - {core: true, x: {integers: [-10, -1]}, is: nan, why: C's Annex F gives NaN at a negative integer}
  - {core: true, x: [-inf, nan], is: nan}
  - {core: true, x: [0, inf], is: inf}
  - {core: true, x: -0, is: -inf}
