# The regions that gammainc and gammaincc share.
extends: [standard, jax-gradients]
args: [a, x]
may_raise: true
tolerance: {conditioned: true}
why: in the tails and along a = x, the factor x^a e^-x magnifies one rounding of either argument
regions:
  large-x-small-a:
    <<: &upstream
      core: true
      tolerance: {float32: {rtol: 1e-2, atol: 1e-11}, float64: {rtol: 1e-4, atol: 1e-30}}
      devices: {tpu: {float32: {rtol: 2e-2, atol: 1e-7}, float64: {skip: TPU has no float64 kernel}}}
    a: {uniform: [0.3, 1]}
    x: {uniform: [100, 200]}
  small: {<<: *upstream, all: {uniform: [tiny, 1]}}
  medium: {<<: *upstream, all: {uniform: [1, 100]}}
  large:
    core: true
    all: {uniform: [100, 1e4]}
    tolerance: {float32: {rtol: 2e-2, atol: 1e-5}, float64: {rtol: 1e-4, atol: 1e-30}}
    devices: {tpu: {skip: unstable on TPU}}
  jax: {core: true, dtypes: [float32, float64], all: {uniform: [1, 3]}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {core: true, all: {log: [0.05, 50]}}
  ridge: {a: {log: [10, 1e8]}, x: {near: a, within: 0.3, closest: 1e-8}}
  huge-ridge: {dtypes: [float32, float64], a: {log: [1e8, 1e30]}, x: {near: a, within: 1e-3, closest: 1e-17}, samples: 1024}
  tiny-a: {a: {log: [tiny, 0.05]}, x: {log: [1e-6, 100]}, samples: 1024}
  binades: {all: {log: [least, max]}}
edges:
  - {a: {uniform: [-5, -0.1]}, x: 1, is: [nan, raises], why: a must be positive}
  - {a: 1, x: {uniform: [-5, -0.1]}, is: [nan, raises], why: x must not be negative}
  - {a: [0, -0], x: [0, -0], is: [nan, 0, 1], why: the limit depends on the path}
  - {a: inf, x: inf, is: [nan, 0, 1], why: the limit depends on the path}
gradients: {omit: [ridge, huge-ridge], why: proving a derivative there takes milliseconds a point}
