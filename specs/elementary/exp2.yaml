op: exp2
summary: 2 to the power x
extends: unary
args: [x]
tolerance: {ulp: 3, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
regions:
  large: {x: {float32: {uniform: [-152, 129]}, float64: {uniform: [-1077, 1025]}}}
  integers: {x: {float32: {integers: [-152, 129]}, float64: {integers: [-1077, 1025]}}}
  range-ends: {x: {around: {float32: [128, -126, -149], float64: [1024, -1022, -1074]}}, dtypes: [float32, float64]}
edges:
  - {x: [0, -0], is: 1, tolerance: exact}
  - {x: inf, is: inf}
  - {x: -inf, is: 0}
  - {x: nan, is: nan}
gradients: {tails: needed}
