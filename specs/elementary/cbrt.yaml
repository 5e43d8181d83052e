op: cbrt
summary: Real cube root
extends: odd-zeros
tolerance: {ulp: 2}
why: the limits are OpenCL's
regions:
  near-cubes: {x: {around: [0.125, 1, 8, 27, 1000, tiny, max], signs: both}}
edges:
  - {x: inf, is: inf}
  - {x: -inf, is: -inf}
