op: entr
summary: Entropy term, -x log x
extends: unary
args: [x]
regions:
  jax: {core: true, dtypes: [float32, float64], x: {normal: 3}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {x: {uniform: [0, 2]}}
  near-one: {x: {around: 1}}
  overflow: {x: {float32: {log: [1e36, 1e37]}, float64: {log: [1e305, 1e306]}}, samples: 512}
edges:
  - {x: [0, -0, 1], is: [0, -0]}
  - {x: [-1, -inf], is: -inf, why: as in convex analysis; a concave function is -inf outside its domain}
  - {x: inf, is: -inf}
  - {x: nan, is: nan}
