op: softsign
aliases: [soft_sign]
summary: x / (1 + |x|)
extends: odd-zeros
tails: negligible
infinities: negligible
regions:
  largest: {why: 1 / x is subnormal, dtypes: [float32, float64], x: {uniform: [0.1, 1], times: max, signs: both}, samples: 256}
edges:
  - {x: inf, is: 1, why: this is the limit; NaN comes from dividing inf by inf}
  - {x: -inf, is: -1}
gradients: {second: true}
