op: sqrt
summary: Square root
extends: odd-zeros
tolerance: {ulp: 3, float64: exact, 16-bit: {ulp: 1.5}}
why: the limits are OpenCL's, which asks for correct rounding in float64 only
regions:
  everyday: {x: {uniform: [0, 100]}}
  near-squares: {x: {around: [0.25, 1, 4, 9, 25, max]}}
edges:
  - {x: inf, is: inf}
  - {x: [-1, -inf], is: nan}
