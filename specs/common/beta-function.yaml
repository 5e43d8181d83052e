# The regions that beta and betaln share.
# Three log-gammas that cancel miss these limits in float64. A ratio of Lanczos sums has no such loss.
extends: standard
args: [a, b]
tolerance: {conditioned: true}
regions:
  jax: {core: true, dtypes: [float32, float64], tolerance: {rtol: 1e-3, atol: 1e-3}, all: {normal: 3}}
  everyday: {core: true, all: {log: [0.05, 50]}, samples: 8192}
  positive: {all: {log: [least, max]}}
  large: {all: {log: [10, 1e4]}}
  large-a:
    why: a difference of log-gammas cancels here, though the function is well conditioned
    a: {log: [50, 1e18]}
    b: {log: [1e-3, 10]}
  large-b: {a: {log: [1e-3, 10]}, b: {log: [50, 1e18]}}
  negative: {all: {uniform: [-30, 30]}}
  near-poles: {a: {around: {integers: [-20, -1]}}, b: {uniform: [-5, 5]}, samples: 1024}
  near-zeros: {a: {uniform: [-5, 5]}, b: {near: a, within: 0.1, closest: 1e-15, times: -1}, samples: 1024}
  binades: {samples: 2048}
edges:
  - {a: nan, b: [1, nan], is: nan}
  - {a: 1, b: nan, is: nan}
