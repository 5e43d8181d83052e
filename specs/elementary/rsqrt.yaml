op: rsqrt
summary: 1 / sqrt(x)
extends: unary
args: [x]
tolerance: {ulp: 2, 16-bit: {ulp: 1}}
why: the limits are OpenCL's
regions:
  everyday: {x: {uniform: [0, 100]}}
  near-squares: {x: {around: [0.25, 1, 4, tiny, max]}}
edges:
  - {x: 0, is: inf}
  - {x: -0, is: -inf, why: IEEE 754 has sqrt(-0) = -0}
  - {x: inf, is: 0}
  - {x: [-1, -inf, nan], is: nan}
