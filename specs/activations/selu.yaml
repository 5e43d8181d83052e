op: selu
summary: 1.0507 x if x is positive, else 1.7581 (exp(x) - 1)
extends: unary
tails: negligible
args: [x]
regions:
  small: {why: exp(x) - 1 cancels, x: {log: [1e-8, 1], signs: negative}}
  overflow: {dtypes: [float32, float64], x: {uniform: [0.5, 1], times: max}, samples: 512}
edges:
  - {x: [0, -0], is: [0, -0]}
  - {x: inf, is: inf}
  - {x: -inf, is: -1.7580993408473768}
  - {x: nan, is: nan}
gradients: {second: true, undefined: [{x: [0, -0]}]}
