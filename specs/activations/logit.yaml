op: logit
summary: log(x / (1 - x))
extends: [unary, jax-gradients]
args: [x]
why: the zero at 1/2 is a float, and log1p((2x - 1) / (1 - x)) keeps every digit next to it
regions:
  jax: {core: true, dtypes: [float32, float64], x: {uniform: [0.05, 0.95]}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {x: {uniform: [0, 1]}}
  near-a-half: {x: {around: 0.5}}
  near-one: {x: {around: 1}}
edges:
  - {x: [0, -0], is: -inf}
  - {x: 0.5, is: [0, -0]}
  - {x: 1, is: inf}
  - {x: [-0.5, 1.5, inf, -inf, nan], is: nan}
gradients: {second: true}
