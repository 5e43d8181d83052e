op: tan
summary: Tangent
extends: circular
tolerance: {ulp: 5, 16-bit: {ulp: 2.5}}
edges:
  - {x: 0, is: 0}
  - {x: -0, is: -0}
