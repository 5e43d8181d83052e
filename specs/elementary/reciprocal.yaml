op: reciprocal
summary: 1 / x
extends: unary
args: [x]
tolerance: {ulp: 2.5, float64: exact, 16-bit: {ulp: 1}}
why: the limits are OpenCL's for division, which asks for correct rounding in float64 only
regions:
  overflow: {dtypes: [float32, float64], x: {log: [0.125, 2], times: tiny, signs: both}, samples: 512}
  underflow: {dtypes: [float32, float64], x: {log: [0.125, 1], times: max, signs: both}, samples: 512}
edges:
  - {x: 0, is: inf}
  - {x: -0, is: -inf}
  - {x: inf, is: 0}
  - {x: -inf, is: -0}
  - {x: nan, is: nan}
