# What k0, k1, k0e and k1e share.
extends: unary
args: [x]
regions:
  everyday: {x: {uniform: [0, 20]}}
  dense: {x: {log: [0x1p-16, 0x1p12]}, samples: 12288}
  near-the-pole: {x: {float32: {log: [least, 1e-36]}, float64: {log: [least, 1e-306]}}, samples: 1024}
edges:
  - {x: [0, -0], is: inf}
  - {x: inf, is: [0, -0]}
  - {x: [-1, -inf, nan], is: nan}
