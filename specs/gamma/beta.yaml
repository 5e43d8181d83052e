op: beta
summary: Beta function
extends: beta-function
why: it is a product of powers whose exponents are a and b, and a + b is rounded before it meets a pole
regions:
  small: {all: {log: [1e-4, 2]}}
  before-underflow:
    all: {float32: {uniform: [50, 90]}, float64: {uniform: [480, 560]}}
    samples: 1024
edges:
  - {a: 1, b: 1, is: 1}
  - {a: [0, -0, -1], b: 2.5, is: [inf, -inf, nan], why: the sides of the pole disagree}
  - {a: [-0.5, -1.5], b: 0.5, is: [0, -0], why: only gamma(a + b) has a pole}
  - {a: inf, b: [0.5, 2, inf], is: 0}
