op: random_gamma_grad
aliases: [standard_gamma_grad]
summary: Derivative of a gamma draw x in its shape a, at a fixed quantile
extends: standard
args: [a, x]
may_raise: true
why: it is well conditioned everywhere. Kernels miss the limit where they stop a series early, or subtract near equals
regions:
  small:
    <<: &upstream
      core: true
      tolerance: {float32: {rtol: 1e-2, atol: 1e-11}, float64: {rtol: 1e-4, atol: 1e-30}}
      devices: {tpu: {float32: {rtol: 2e-2, atol: 1e-7}, float64: {skip: TPU has no float64 kernel}}}
    all: {uniform: [tiny, 1]}
  medium: {<<: *upstream, all: {uniform: [1, 10]}}
  everyday: {core: true, a: {log: [0.05, 50]}, x: {log: [0.05, 3], times: a}, samples: 4096}
  ridge:
    why: draws lie here. The result is near 1 and well conditioned, though P and the density are not
    dtypes: [float32, float64]
    a: {log: [10, 1e6]}
    x: {near: a, within: 0.3, closest: 1e-4}
    samples: 256
  lower-tail:
    why: P and the density underflow, and their ratio does not
    a: {log: [0.01, 1e3]}
    x: {log: [least, 0.1]}
    samples: 4096
  upper-tail: {a: {log: [0.01, 10]}, x: {log: [3, 1e4]}, samples: 1024}
  tiny-a: {a: {log: [tiny, 0.05]}, x: {log: [1e-30, 10]}}
  binades: {all: {log: [least, max]}}
edges:
  - {a: [0.5, 1, 10], x: 0, is: [0, -0]}
  - {a: {uniform: [-5, -0.1]}, x: 1, is: [nan, raises], why: a must be positive}
  - {a: 1, x: {uniform: [-5, -0.1]}, is: [nan, raises], why: x must not be negative}
  - {a: 0, x: 1, is: [nan, raises, inf], why: a = 0 is outside the domain; the limit there is inf}
  - {a: [0.5, 2], x: inf, is: [inf, nan], why: no draw is infinite; the limit there is inf}
gradients: {args: [], why: it is a derivative itself}
