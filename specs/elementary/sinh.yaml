op: sinh
summary: Hyperbolic sine
extends: exp-range
tolerance: {ulp: 4, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
regions:
  overflow: {x: {around: {float32: 89.41598629223294, float64: 710.4758600739439}, signs: both}, dtypes: [float32, float64], samples: 512}
edges:
  - {x: 0, is: 0}
  - {x: -0, is: -0}
  - {x: inf, is: inf}
  - {x: -inf, is: -inf}
  - {x: nan, is: nan}
