op: ndtr
aliases: [normcdf]
summary: Distribution function of the standard normal
extends: [unary, jax-gradients]
args: [x]
tolerance: {conditioned: true}
why: below -2 it falls as exp(-x²/2), which magnifies the rounding of x/√2
regions:
  dense: {x: {log: [0x1p-16, 0x1p12]}, tolerance: &plain {conditioned: false}, samples: 8192}
  before-the-tail: {dtypes: [float32, float64], x: {log: [0x1p-16, 2], signs: negative}, tolerance: *plain, samples: 6144}
  tail:
    why: the roundings in the exponent cost at most 2 ULP for each unit of the condition number
    x: {float32: {uniform: [-13, -2]}, float64: {uniform: [-37.5, -2]}}
    tolerance: {ulp: 4, conditioned: true}
    samples: 4096
  underflow: {x: {float32: {uniform: [-14.3, -12.8]}, float64: {uniform: [-38.6, -37.4]}}}
  jax: {core: true, dtypes: [float32, float64], x: {normal: 3}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {x: {uniform: [-5, 5]}}
edges:
  - {x: [0, -0], is: 0.5}
  - {x: inf, is: 1, tolerance: exact}
  - {x: -inf, is: [0, -0]}
  - {x: nan, is: nan}
gradients: {second: true, tails: needed}
