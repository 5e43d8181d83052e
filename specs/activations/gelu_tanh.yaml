op: gelu_tanh
summary: x (1 + tanh(u)) / 2, with u = sqrt(2 / pi) (x + 0.044715 x^3)
extends: rectifier
tails: negligible
tolerance: {conditioned: true}
why: >-
  the left tail is the exponential of a rounded cubic. Kernels that form 1 + tanh(u) lose all its digits,
  and x expit(2u) keeps them
regions:
  left-tail: {x: {float32: {uniform: [-11, -3]}, float64: {uniform: [-22, -3]}}}
edges:
  - {x: [0, -0], is: [0, -0]}
gradients: {second: true}
