# In the 16-bit types, kernels that round 1 - x first miss the limit. A float32 kernel rounded once meets it.
op: erfcinv
summary: Inverse of the complementary error function
extends: unary
args: [x]
regions:
  everyday: {x: {uniform: [0, 2]}}
  dense: {x: {log: [0x1p-24, 2]}, samples: 8192}
  near-zero-result: {x: {around: 1}}
  upper-tail: {x: {log: [eps, 0.5], signs: negative, plus: 2}}
  near-the-end: {x: {around: 2}, samples: 512}
edges:
  - {x: [0, -0], is: inf}
  - {x: 1, is: [0, -0]}
  - {x: 2, is: -inf}
  - {x: [-0.5, 2.5, inf, -inf, nan], is: nan}
