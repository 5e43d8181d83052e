# What arcsin, arccos and arctanh share.
extends: unary
args: [x]
regions:
  everyday: {x: {uniform: [-1, 1]}}
  near-the-ends: {x: {around: [-1, 1]}, samples: 4096}
edges:
  - {x: [1.5, -1.5, inf, -inf, nan], is: nan}
