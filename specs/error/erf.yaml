op: erf
summary: Error function
extends: [unary, jax-gradients]
args: [x]
tolerance: {ulp: 16, 16-bit: {ulp: 4}}
why: the limits are OpenCL's
regions:
  jax: {core: true, dtypes: [float32, float64], x: {uniform: [0, 2e-5]}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {x: {uniform: [-6, 6]}}
edges:
  - {x: 0, is: 0}
  - {x: -0, is: -0}
  - {x: inf, is: 1, tolerance: exact}
  - {x: -inf, is: -1, tolerance: exact}
  - {x: nan, is: nan}
gradients: {second: true}
