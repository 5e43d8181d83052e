op: gelu
summary: x times the normal distribution function
extends: rectifier
tails: negligible
tolerance: {conditioned: true}
why: the left tail magnifies the rounding of x / sqrt(2) by x^2. 1 + erf cancels there, and erfc does not
regions:
  left-tail: {x: {float32: {uniform: [-15, -3]}, float64: {uniform: [-39, -3]}}}
edges:
  - {x: [0, -0], is: [0, -0]}
gradients: {second: true}
