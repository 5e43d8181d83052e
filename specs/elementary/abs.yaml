op: abs
aliases: [absolute, fabs]
summary: Absolute value
extends: unary
args: [x]
tolerance: exact
regions:
  iree: {core: true, x: [-0.5, 0, 0.5, 1]}
edges:
  - {x: [0, -0], is: 0}
  - {x: [inf, -inf], is: inf}
  - {x: nan, is: nan}
gradients: {undefined: [{x: [0, -0]}]}
