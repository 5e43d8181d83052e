op: dawsn
aliases: [dawson]
summary: Dawson's integral
extends: unary
args: [x]
regions:
  underflow: {x: {float32: {log: [1e36, max], signs: both}, float64: {log: [1e306, max], signs: both}}, samples: 512}
edges:
  - {x: [0, inf], is: 0}
  - {x: [-0, -inf], is: -0}
  - {x: nan, is: nan}
