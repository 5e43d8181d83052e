op: betaln
aliases: [lbeta]
summary: Logarithm of the absolute value of the beta function
extends: beta-function
why: it is zero along whole curves, and a + b is rounded before it meets a pole
regions:
  before-overflow:
    why: each log-gamma overflows, and their sum does not
    all: {float32: {log: [1e35, max]}, float64: {log: [1e304, max]}}
    samples: 512
edges:
  - {a: 1, b: 1, is: truth, why: "the result is 0, and is held to the conditioned limit"}
  - {a: [0, -0, -1], b: 2.5, is: inf}
  - {a: [-0.5, -1.5], b: 0.5, is: -inf, why: only gamma(a + b) has a pole}
  - {a: inf, b: [0.5, 2, inf], is: -inf}
gradients: {second: true}
