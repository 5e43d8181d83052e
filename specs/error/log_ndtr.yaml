op: log_ndtr
summary: Logarithm of the distribution function of the standard normal
extends: [unary, jax-gradients]
args: [x]
tolerance: {conditioned: true}
why: above 2 it falls as exp(-x²/2), which magnifies the rounding of x/√2
regions:
  dense: {x: {log: [0x1p-16, 0x1p12], signs: negative}, tolerance: &plain {conditioned: false}, samples: 8192}
  before-the-tail: {dtypes: [float32, float64], x: {log: [0x1p-16, 2]}, tolerance: *plain, samples: 6144}
  tail:
    why: the roundings in the exponent cost at most 2 ULP for each unit of the condition number
    x: {float32: {uniform: [2, 13]}, float64: {uniform: [2, 37.5]}}
    tolerance: {ulp: 4, conditioned: true}
    samples: 4096
  underflow: {x: {float32: {uniform: [12.8, 14.3]}, float64: {uniform: [37.4, 38.6]}}}
  jax: {core: true, dtypes: [float32, float64], x: {normal: 3}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {x: {uniform: [-10, 5]}}
  left-tail: {why: ndtr underflows here and its logarithm does not, x: {uniform: [-50, -5]}, tolerance: *plain}
  overflow:
    why: x² overflows before x²/2 does
    x: {float32: {uniform: [-2.7e19, -1.7e19]}, float64: {uniform: [-2e154, -1.2e154]}}
    samples: 512
edges:
  - {x: inf, is: [0, -0]}
  - {x: -inf, is: -inf}
  - {x: nan, is: nan}
gradients: {second: true}
