op: arcsinh
aliases: [asinh]
summary: Inverse hyperbolic sine
extends: odd-zeros
tolerance: {ulp: 4, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
regions:
  largest: {why: 2x overflows, dtypes: [float32, float64], x: {uniform: [0.25, 1], times: max, signs: both}, samples: 256}
edges:
  - {x: inf, is: inf}
  - {x: -inf, is: -inf}
