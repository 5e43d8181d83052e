op: log
aliases: [ln]
summary: Natural logarithm
extends: unary
args: [x]
tolerance: {ulp: 3, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
regions:
  iree: {core: true, x: [0.1, 0.2, 0.5, 1]}
  near-one: {core: true, x: {around: 1}}
  positive: {dtypes: [float32, float64], x: {bits: [least, max]}, samples: 4096}
edges:
  - {x: [0, -0], is: -inf}
  - {x: 1, is: 0}
  - {x: inf, is: inf}
  - {x: [-1, -inf, nan], is: nan}
gradients: {second: true}
