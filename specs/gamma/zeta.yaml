op: zeta
summary: Hurwitz zeta function
extends: [standard, jax-gradients]
args: [s, q]
tolerance: {conditioned: true}
why: q + k is rounded before it is raised to the power s, which costs about s ULP in any summation
regions:
  large-s-small-q:
    <<: &upstream
      core: true
      tolerance: {float32: {rtol: 1e-2, atol: 1e-11}, float64: {rtol: 1e-4, atol: 1e-30}}
      devices: {tpu: {float32: {rtol: 2e-2, atol: 1e-7}, float64: {rtol: 2e-4, atol: 1e-20}}}
    s: {uniform: [100, 200]}
    q: {uniform: [0.3, 1]}
    devices: {tpu: {float32: {rtol: 2e-2, atol: 1e-7}, float64: {skip: unstable on TPU}}}
  small: {<<: *upstream, s: {uniform: [1.1, 10]}, q: {uniform: [tiny, 1]}}
  medium: {<<: *upstream, s: {uniform: [1.1, 100]}, q: {uniform: [1, 10]}}
  large:
    core: true
    s: {uniform: [100, 1000]}
    q: {uniform: [1, 10]}
    tolerance: {float32: {rtol: 2e-2, atol: 1e-5}, float64: {rtol: 1e-4, atol: 1e-30}}
  jax: {core: true, dtypes: [float32, float64], all: {uniform: [1, 3]}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {core: true, s: {uniform: [1.1, 12]}, q: {log: [0.1, 100]}}
  near-the-pole: {s: {log: [eps, 0.1], plus: 1}, q: {log: [0.01, 100]}, tolerance: {conditioned: false}}
  large-q: {s: {log: [1.01, 30]}, q: {log: [100, max]}}
  negative-q: {s: {integers: [2, 12]}, q: {uniform: [-30, 0]}}
  binades: {s: {log: [eps, max], plus: 1}, q: {log: [least, max]}}
edges:
  - {core: true, s: 1, q: {uniform: [0.3, 20]}, is: inf}
  - {core: true, s: 0.1, q: {uniform: [0.3, 20]}, is: nan, why: the series diverges}
  - &fractional {core: true, s: 1.2, q: -1.1, is: nan, why: q below 0 needs an integer s}
  - {<<: *fractional, s: 2.2, q: -0.5}
  - {<<: *fractional, s: 3.1, q: -0.1}
  - {<<: *fractional, s: 1.1, q: -1.1}
  - &fractional-pole
    {core: true, s: 1.1, q: -2, is: [nan, inf], convention: zeta-at-poles-of-fractional-s,
     why: one term is infinite and others are not real}
  - {<<: *fractional-pole, s: [2.1, 2.2], q: -1}
  - {<<: *fractional-pole, s: 3.3, q: 0}
  - &even {core: true, s: 2, q: 0, is: inf, why: both sides of the pole agree}
  - {<<: *even, s: 4, q: -1}
  - {<<: *even, s: 6, q: -2}
  - &odd {core: true, s: 3, q: 0, is: [nan, inf], convention: zeta-at-odd-poles, why: the sides of the pole disagree}
  - {<<: *odd, s: 5, q: -1}
  - {<<: *odd, s: 7, q: -2}
  - {s: 1, q: nan, is: [nan, inf], why: s = 1 is a pole for every q}
  - {s: [2, 3.5], q: inf, is: [0, -0]}
