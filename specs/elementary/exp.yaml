op: exp
summary: Exponential
extends: exp-range
tolerance: {ulp: 3, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
regions:
  overflow: {x: {around: {float32: 88.72283905206835, float64: 709.782712893384}}, dtypes: [float32, float64], samples: 512}
edges:
  - {x: [0, -0], is: 1, tolerance: exact}
  - {x: inf, is: inf}
  - {x: -inf, is: 0}
  - {x: nan, is: nan}
gradients: {second: true, tails: needed}
