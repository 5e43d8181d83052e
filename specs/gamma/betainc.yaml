# Common kernels miss these limits where they take a small result as 1 minus the other tail, or build the factor
# from log-gammas that cancel. The function is not that sensitive.
op: betainc
summary: Regularised incomplete beta function
extends: standard
args: [a, b, x]
may_raise: true
tolerance: {conditioned: true}
why: in the tails and along x = a / (a + b), the factor x^a (1 - x)^b magnifies one rounding of any argument
regions:
  jax: {<<: &jax {core: true, dtypes: [float32, float64], tolerance: {rtol: 1e-3, atol: 1e-3}}, all: {uniform: [1, 3]}}
  jax-inside: {<<: *jax, all: {uniform: [1, 3]}, x: {uniform: [0, 1]}}
  everyday: {core: true, all: {log: [0.05, 50]}, x: {uniform: [0, 1]}, samples: 6144}
  small: {all: {log: [0.01, 2]}, x: {uniform: [0.1, 0.9]}}
  lower-tail: {all: {log: [0.05, 50]}, x: {log: [least, 0.1]}}
  near-one: {all: {log: [0.05, 50]}, x: {log: [eps, 0.1], signs: negative, plus: 1}}
  tiny-parameters: {all: {log: [1e-30, 0.05]}, x: {uniform: [0, 1]}, samples: 512}
  large: {all: {log: [50, 1e4]}, x: {uniform: [0, 1]}, samples: 1024}
  ridge:
    <<: &costly {dtypes: [float32, float64], samples: 256}
    a: {log: [10, 1e6]}
    b: {near: a, within: 1e-3}
    x: {near: 0.5, within: 0.3, closest: 1e-5}
  skew-ridge: {<<: *costly, a: {log: [10, 1e5]}, b: {near: a, within: 1e-3, times: 9}, x: {near: 0.1, within: 0.5, closest: 1e-4}}
  large-a: {<<: *costly, a: {log: [100, 1e9]}, b: {log: [0.1, 10]}, x: {log: [1e-9, 0.01], signs: negative, plus: 1}}
  huge-a: {<<: *costly, a: {log: [1e9, max]}, b: {log: [0.1, 10]}, x: {log: [eps, 0.5], signs: negative, plus: 1}}
  large-b: {<<: *costly, a: {log: [0.1, 10]}, b: {log: [100, 1e12]}, x: {log: [1e-13, 0.01]}, samples: 1024}
  binades: {a: {log: [least, 1e6]}, b: {log: [least, max]}, x: {log: [least, 1]}, samples: 256}
  outside: {all: {uniform: [-3, 3]}, samples: 512}
edges:
  - {all: [0.5, 1, 10], x: 0, is: [0, -0]}
  - {all: [0.5, 1, 10], x: 1, is: 1}
  - {all: 2, x: [-0.5, 1.5, inf, -inf], is: [nan, raises], why: x must be from 0 to 1}
  - &degenerate
    {a: [0, -0, inf], b: &positive {bits: [least, max]}, x: {bits: [0, 1]}, is: [truth, nan, raises], samples: 8,
     why: "a and b must be positive and finite; beyond that, the limit is defensible too"}
  - {<<: *degenerate, a: *positive, b: [0, -0, inf]}
  - {<<: *degenerate, a: [0, -0], b: inf}
  - {<<: *degenerate, a: inf, b: [0, -0]}
  - &jump
    {a: [0, -0], b: &any {mix: [{bits: [0, max]}, inf]}, x: [0, -0], is: [0, -0, 1, nan, raises], samples: 8,
     why: the limit depends on the path}
  - {<<: *jump, a: *any, b: inf}
  - {<<: *jump, a: *any, b: [0, -0], x: 1}
  - {<<: *jump, a: inf, x: 1}
gradients: {omit: [ridge, skew-ridge, large, large-a, huge-a, large-b, binades], why: proving a derivative there takes milliseconds a point or does not settle}
