op: erfc
summary: Complementary error function, 1 - erf(x)
extends: [unary, jax-gradients]
args: [x]
tolerance: {ulp: 16, 16-bit: {ulp: 4}}
why: the limits are OpenCL's
regions:
  jax: {core: true, dtypes: [float32, float64], x: {uniform: [0, 2e-5]}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {x: {uniform: [-4, 4]}}
  tail: {x: {float32: {uniform: [4, 9]}, float64: {uniform: [4, 26]}}}
  underflow: {x: {float32: {uniform: [9, 10.2]}, float64: {uniform: [26, 27.4]}}}
edges:
  - {x: [0, -0], is: 1}
  - {x: inf, is: 0}
  - {x: -inf, is: 2, tolerance: exact}
  - {x: nan, is: nan}
gradients: {tails: needed}
