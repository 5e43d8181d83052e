op: logsumexp
aliases: [reduce_logsumexp]
summary: log(sum(exp(x)))
extends: [logits, logit-rows]
tails: negligible
regions:
  short: {samples: 8192}
  pairs: {x: {log: [0x1p-10, 0x1p10], length: 2}, samples: 8192}
  near-zero:
    why: the maximum cancels against the logarithm of the sum
    x: {uniform: [-3, 0], length: 4}
    tolerance: {conditioned: true}
    samples: 1024
edges:
  - {x: [-inf, -inf, -inf], is: -inf}
  - {x: [1, inf, -inf], is: inf}
  - {x: [inf, inf, 1], is: inf}
gradients: {second: true}
