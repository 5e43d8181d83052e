op: arcsin
aliases: [asin]
summary: Inverse sine
extends: unit-interval
tolerance: {ulp: 4, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
edges:
  - {x: 0, is: 0}
  - {x: -0, is: -0}
