op: arccosh
aliases: [acosh]
summary: Inverse hyperbolic cosine
extends: unary
args: [x]
tolerance: {ulp: 4, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
regions:
  everyday: {x: {uniform: [1, 10]}}
  near-one: {x: {log: [eps, 1], plus: 1}, samples: 4096}
  below-one: {x: {around: 1, ulps: 4}, samples: 64}
  largest: {why: 2x overflows, dtypes: [float32, float64], x: {uniform: [0.25, 1], times: max}, samples: 256}
edges:
  - {x: 1, is: 0}
  - {x: inf, is: inf}
  - {x: [0.5, 0, -1, -max, -inf, nan], is: nan}
