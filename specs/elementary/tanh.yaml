op: tanh
summary: Hyperbolic tangent
extends: odd-zeros
tolerance: {ulp: 5, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
regions:
  saturating: {x: {float32: {uniform: [5, 10], signs: both}, float64: {uniform: [10, 20], signs: both}}}
edges:
  - {x: inf, is: 1, tolerance: exact}
  - {x: -inf, is: -1, tolerance: exact}
gradients: {second: true}
