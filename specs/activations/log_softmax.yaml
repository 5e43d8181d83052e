op: log_softmax
summary: x - logsumexp(x)
extends: [logits, logit-rows, jax-gradients]
tails: negligible
infinities: negligible
why: the largest output is -log1p of the other terms. Kernels that take the log of the whole sum round it to 0
regions:
  jax: {core: true, dtypes: [float32, float64], x: {normal: 3, length: 4}, tolerance: {rtol: 1e-3, atol: 1e-3}, samples: 1024}
  wide: {why: 'several leading elements and others far below them, which must not be clamped'}
  dominant: {tolerance: {conditioned: true}}
edges:
  - {x: [-inf, -inf, -inf], is: [nan, -inf], why: this is the logarithm of 0 / 0}
  - {x: [inf, 1, 2], is: truth, convention: log_softmax-with-inf, why: the limit is that of a one-hot softmax}
gradients: {second: true}
