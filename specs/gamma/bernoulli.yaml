# B4 is -1/30. Kernels that miss the limit take it from a truncated zeta series; a table of fractions is exact.
op: bernoulli
summary: The Bernoulli numbers B0 to Bn, with B1 = -1/2
args: [n]
integers: [n]
dtypes: [float32, float64]
regions:
  jax-0: {<<: &jax {core: true, tolerance: {rtol: 1e-5}}, n: 0}
  jax-1: {<<: *jax, n: 1}
  jax-2: {<<: *jax, n: 2}
  jax-3: {<<: *jax, n: 3}
  jax-10: {<<: *jax, n: 10}
  jax-50: {<<: *jax, n: 50}
  everyday: {core: true, n: 12}
  odd-n: {n: 31}
  past-overflow:
    why: the numbers overflow from B66 in float32, and from B260 in float64
    n: {float32: 70, float64: 264}
agreement: {}
