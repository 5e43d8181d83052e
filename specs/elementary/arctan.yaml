op: arctan
aliases: [atan]
summary: Inverse tangent
extends: odd-zeros
tolerance: {ulp: 5, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
regions:
  saturating: {dtypes: [float32, float64], x: {log: [4096, 1e18], signs: both}}
edges:
  - {x: inf, is: 1.5707963267948966}
  - {x: -inf, is: -1.5707963267948966}
