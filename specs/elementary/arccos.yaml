op: arccos
aliases: [acos]
summary: Inverse cosine
extends: unit-interval
tolerance: {ulp: 4, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
edges:
  - {x: 1, is: 0}
  - {x: -1, is: pi}
