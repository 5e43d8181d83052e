op: expm1
summary: exp(x) - 1
extends: exp-range
tolerance: {ulp: 3, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
regions:
  overflow: {x: {around: {float32: 88.72283905206835, float64: 709.782712893384}}, dtypes: [float32, float64], samples: 512}
  small: {core: true, x: {log: [1e-8, 1], signs: both}}
edges:
  - {x: 0, is: 0}
  - {x: -0, is: -0}
  - {x: inf, is: inf}
  - {x: -inf, is: -1, tolerance: exact}
  - {x: nan, is: nan}
gradients: {second: true}
