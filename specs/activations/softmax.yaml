op: softmax
summary: exp(x) / sum(exp(x))
extends: [logits, logit-rows, jax-gradients]
tails: negligible
infinities: negligible
regions:
  jax: {core: true, dtypes: [float32, float64], x: {normal: 3, length: 4}, tolerance: {rtol: 1e-3, atol: 1e-3}, samples: 1024}
  wide: {x: {mix: [{uniform: [-1, 1]}, {log: [10, 1000], signs: negative}], length: 8}, tolerance: {conditioned: true}, samples: 256}
  dominant: {why: 'with a maximum of 0 the differences are exact, so the tail keeps every digit', x: {mix: [0, 0, {log: [5, 800], signs: negative}], length: 24}, samples: 128}
edges:
  - {x: [-inf, -inf, -inf], is: [nan, 0], why: 'this is 0 / 0, and attention kernels make a fully masked row 0'}
  - {x: [inf, 1, 2], is: truth, convention: softmax-with-inf, why: the limit is one-hot}
