# Rounding n + 1, or exponentiating a log-gamma, misses the default limit in float64. n gamma(n) does neither.
op: factorial
summary: Factorial of a real number, gamma(n + 1)
extends: [unary, jax-gradients]
args: [n]
regions:
  jax: {core: true, dtypes: [float32, float64], tolerance: {rtol: 1e-3, atol: 1e-3}, n: {normal: 3}}
  everyday: {n: {uniform: [0, 20]}}
  integers: {n: {integers: [0, 171]}, samples: 256}
  below-powers-of-two:
    why: n + 1 is rounded here, which n gamma(n) avoids
    n: {float32: {mix: [{uniform: [15, 16]}, {uniform: [31, 32]}]}, float64: {mix: [{uniform: [63, 64]}, {uniform: [127, 128]}]}}
    samples: 512
  before-overflow:
    n: {float32: {uniform: [29, 34.1]}, float64: {uniform: [160, 170.7]}}
edges:
  - {n: {bits: [-max, -least]}, is: truth, convention: factorial-of-a-negative, why: a backend may declare that it gives 0}
  - {n: -inf, is: [nan, 0], why: gamma has no limit there}
  - {n: [0, -0, 1], is: 1}
  - {n: inf, is: inf}
  - {n: nan, is: nan}
gradients: {undefined: [{n: {bits: [-max, 0]}}], why: where the op may be 0 it has no one derivative}
