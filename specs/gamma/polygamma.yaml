op: polygamma
summary: n-th derivative of the digamma function
extends: [standard, jax-gradients]
args: [n, x]
integers: [n]
may_raise: true
tolerance: {conditioned: true}
why: digamma and the even orders have zeros, and order n is as sensitive as the power n + 1
regions:
  digamma:
    <<: &upstream
      core: true
      tolerance: {float32: {rtol: 1e-2, atol: 1e-11}, float64: {rtol: 1e-4, atol: 1e-30}}
      devices: {tpu: {float32: {rtol: 2e-2, atol: 1e-7}, float64: {rtol: 2e-4, atol: 1e-20}}}
    n: 0
    x: {uniform: [0.1, 50]}
    devices: {tpu: {float32: {rtol: 2e-2, atol: 1e-7}, float64: {skip: unstable on TPU}}}
  small-n: {<<: *upstream, n: {integers: [1, 4]}, x: {uniform: [tiny, 1]}}
  medium-n: {<<: *upstream, n: {integers: [5, 9]}, x: {uniform: [1, 10]}}
  jax: {core: true, dtypes: [float32, float64], n: [1, 2, 3], x: {uniform: [1, 3]}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  paddle:
    <<: &paddle {core: true, dtypes: [float32, float64], tolerance: {rtol: 1e-5}}
    n: [1, 2, 3]
    x: [2, 3, 5, 2.25, 7, 7.25, 1, 4]
  paddle-normal: {<<: *paddle, n: 1, x: {normal: 1}}
  paddle-integers: {<<: *paddle, n: [1, 2, 3], x: {integers: [1, 99]}}
  everyday: {core: true, n: [0, 1, 2, 3], x: {log: [0.01, 100]}}
  negative: {n: [0, 1, 2, 3], x: {uniform: [-40, 0]}}
  near-poles: {n: [0, 1, 2, 3], x: {around: {integers: [-20, -1]}}}
  high-n: {n: [12, 30, 100], x: {log: [0.1, 1000]}}
  binades: {n: [0, 1, 2, 5], x: {log: [least, max]}}
  tiny-negative: {n: [0, 1, 2], x: {log: [least, 1], signs: negative}}
  huge-negative: {n: [0, 1, 2], x: {log: [40, 1e15], signs: negative}, samples: 1024}
edges:
  - &bad-order
    {core: true, n: -1, x: {uniform: [0.3, 20]}, is: [nan, raises], convention: polygamma-of-a-bad-order,
     why: the order must be a whole number from 0 up}
  - {<<: *bad-order, n: 0.1}
  - {core: true, n: 1, x: [0, -2], is: inf, why: both sides of the pole agree}
  - {core: true, n: 2, x: [0, -1, -2], is: [-inf, nan, inf], why: the sides of the pole disagree}
  - {n: 0, x: [0, -0, -1], is: [-inf, nan, inf], why: the sides of the pole disagree}
  - {n: 0, x: inf, is: inf}
  - {n: [1, 2, 3], x: inf, is: [0, -0]}
  - {n: [0, 1, 2], x: nan, is: nan}
gradients: {omit: [huge-negative], why: proving a derivative there takes milliseconds a point}
