op: arctanh
aliases: [atanh]
summary: Inverse hyperbolic tangent
extends: unit-interval
tolerance: {ulp: 5, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
edges:
  - {x: 0, is: 0}
  - {x: -0, is: -0}
  - {x: 1, is: inf}
  - {x: -1, is: -inf}
