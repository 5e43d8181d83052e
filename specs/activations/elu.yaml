op: elu
summary: x if it is positive, else exp(x) - 1
extends: unary
tails: negligible
args: [x]
regions:
  small: {why: exp(x) - 1 cancels, x: {log: [1e-8, 1], signs: negative}}
edges:
  - {x: [0, -0], is: [0, -0]}
  - {x: inf, is: inf}
  - {x: -inf, is: -1}
  - {x: nan, is: nan}
gradients: {second: true}
