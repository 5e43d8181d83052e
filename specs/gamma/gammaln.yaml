op: gammaln
aliases: [lgamma]
summary: Logarithm of the absolute value of the gamma function
extends: unary
args: [x]
regions:
  jax: {core: true, dtypes: [float32, float64], tolerance: {rtol: 1e-3, atol: 1e-3}, x: {uniform: [1, 3]}}
  near-zeros:
    why: these zeros are floats, so x - 1 and x - 2 are exact and relative accuracy is within reach
    x: {around: [1, 2]}
  near-poles: {x: {around: {integers: [-60, -1]}}}
  last-fractions:
    x: {float32: {log: [30, 0x1p23], signs: negative}, float64: {log: [30, 0x1p52], signs: negative}}
  before-overflow:
    why: x log x overflows before x log x - x does
    x: {float32: {uniform: [3.9e36, 4.1e36]}, float64: {uniform: [2.54e305, 2.57e305]}}
    samples: 512
edges:
  - x: {float32: {uniform: [-10.001, -2.26]}, float64: {uniform: [-23.001, -2.26]}}
    is: truth
    tolerance: {conditioned: true}
    why: the irrational zeros lie in this range, which CUDA also leaves out of its bound
  - {x: [1, 2], is: 0, why: C's Annex F gives +0}
  - {x: [0, -0, -1, -2, -3, inf], is: inf}
  - {x: -inf, is: [inf, -inf, nan], why: "there is no limit; C's Annex F gives inf, and SciPy -inf"}
  - {x: nan, is: nan}
gradients: {second: true}
