op: spence
summary: Spence's function, the dilogarithm of 1 - x
extends: unary
infinities: negligible
args: [x]
regions:
  everyday: {x: {uniform: [0, 10]}}
  dense: {x: {log: [0x1p-16, 0x1p12]}}
  near-the-zero: {x: {around: 1}}
edges:
  - {x: [0, -0], is: 1.6449340668482264}
  - {x: 1, is: [0, -0]}
  - {x: inf, is: -inf}
  - {x: [-1, -inf, nan], is: nan}
