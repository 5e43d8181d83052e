op: divide
aliases: [div, true_divide]
summary: x / y
extends: elementary-pair
tolerance: {ulp: 2.5, float64: exact, 16-bit: {ulp: 1}}
why: the limits are OpenCL's, which asks for correct rounding in float64 only
regions:
  largest: {why: 1 / y is subnormal but the quotient is not, all: {log: [0.01, 1], times: max, signs: both}, samples: 1024}
  overflow: {x: {log: [0.1, 1], times: max, signs: both}, y: {log: [0.1, 1], signs: both}, samples: 1024}
  underflow: {x: {log: [1, 100], times: tiny, signs: both}, y: {log: [1, 1e18], signs: both}, samples: 1024}
edges:
  - {x: [1, inf], y: 0, is: inf}
  - {x: [1, inf], y: -0, is: -inf}
  - {x: [0, -0], y: [0, -0], is: nan}
  - {x: [inf, -inf], y: [inf, -inf], is: nan}
  - {x: -1, y: inf, is: -0}
