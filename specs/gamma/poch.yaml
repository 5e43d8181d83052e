# A quotient of gammas, or a difference of their logarithms, misses these limits. A ratio of Lanczos sums avoids both.
op: poch
summary: Pochhammer symbol, gamma(x + m) / gamma(x)
extends: [standard, jax-gradients]
args: [x, m]
tolerance: {conditioned: true}
why: it grows as x^m, and x + m is rounded before it meets a pole
regions:
  jax: {core: true, dtypes: [float32, float64], tolerance: {rtol: 1e-3, atol: 1e-3}, all: {uniform: [1, 3]}}
  everyday: {core: true, x: {log: [0.05, 50]}, m: {uniform: [0, 10]}, samples: 8192}
  small: {all: {log: [1e-4, 2]}}
  whole-m: {x: {uniform: [-30, 30]}, m: {integers: [-10, 20]}}
  whole-both: {x: {integers: [-20, 20]}, m: {integers: [-10, 20]}, samples: 512}
  large-x:
    why: both gammas overflow, and a difference of their logarithms cancels
    x: {log: [20, 1e18]}
    m: {uniform: [-4, 4]}
    samples: 4096
  large-m: {x: {log: [1e-6, 100]}, m: {float32: {uniform: [10, 40]}, float64: {uniform: [10, 175]}}, samples: 1024}
  negative: {all: {uniform: [-30, 30]}}
  far-negative: {x: {log: [30, 1e6], signs: negative}, m: {uniform: [-4, 4]}, samples: 1024}
  near-zeros: {x: {around: {integers: [-20, -1]}}, m: {uniform: [-5, 5]}, samples: 1024}
  binades: {samples: 2048}
edges:
  - x: {integers: [-max, 0]}
    m: {integers: [-max, max]}
    is: [truth, nan]
    why: the finite product has a value, but the quotient that defines the op can be a pole over a pole
  - {x: [0, -1, -2], m: [3, 0.5], is: [0, -0], why: only gamma(x) has a pole}
  - {x: [0.5, 3, -2.5], m: 0, is: 1}
  - {x: 0.5, m: [-0.5, -1.5], is: [inf, -inf, nan], why: the sides of the pole disagree}
  - {x: nan, m: [0, -0], is: [nan, 1], why: "an empty product is 1 whatever x is, as pow(nan, 0) is"}
  - {x: nan, m: 1, is: nan}
  - {x: 1, m: nan, is: nan}
