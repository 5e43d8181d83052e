op: hyp1f1
summary: Kummer's confluent hypergeometric function
extends: [standard, jax-gradients]
args: [a, b, x]
tolerance: {conditioned: true}
why: it grows as e^x, and has irrational zeros once an argument is negative
regions:
  jax: {core: true, dtypes: [float32, float64], tolerance: {rtol: 1e-3, atol: 1e-3}, all: {uniform: [0.5, 30]}}
  everyday: {core: true, all: {log: [0.05, 20]}, samples: 6144}
  small:
    why: a short series of positive terms
    a: {log: [0.01, 2]}
    b: {log: [0.5, 10]}
    x: {log: [1e-4, 1]}
    tolerance: {ulp: 16, 16-bit: {ulp: 2}}
  negative-x:
    why: the series cancels here, and Kummer's transformation does not
    all: {log: [0.05, 20]}
    x: {log: [0.01, 1e3], signs: negative}
  negative-parameters: {all: {uniform: [-20, 20]}}
  polynomials: {a: {integers: [-30, 0]}, b: {log: [0.1, 30]}, x: {uniform: [-30, 60]}, samples: 1024}
  near-poles: {a: {uniform: [-5, 5]}, b: {around: {integers: [-10, -1]}}, x: {uniform: [-5, 5]}, samples: 1024}
  large-x: {all: {log: [0.05, 50]}, x: {float32: {uniform: [20, 130]}, float64: {uniform: [20, 800]}}}
  large-parameters: {all: {log: [20, 1e3]}, x: {log: [0.1, 300], signs: both}, samples: 512}
  large-negative-parameters: {all: {log: [20, 1e3], signs: negative}, x: {log: [0.1, 300], signs: both}, samples: 256}
  tiny: {all: {log: [least, 1], signs: both}, samples: 1024}
  binades:
    why: huge x is kept apart, because some implementations take time in proportion to it
    all: {log: [0.01, 100], signs: both}
    x: {log: [least, 1e3], signs: both}
    samples: 1024
  huge-x: {all: {log: [0.05, 20]}, x: {log: [1e3, max]}, samples: 256}
  huge-negative-x: {all: {log: [0.05, 20]}, x: {log: [1e3, max], signs: negative}, samples: 512}
edges:
  - {a: [0.5, -2.5, 3], b: [0.5, 2], x: [0, -0], is: 1}
  - {a: 0, b: [0.5, 2], x: [-3, 3], is: 1}
  - {a: 1, b: [0, -1, -2], x: 1, is: [inf, -inf, nan], why: the sides of the pole disagree}
  - {a: 0, b: 0, x: 1, is: [1, inf, nan], why: "the limit depends on the path; JAX documents 1"}
  - {all: 1, x: nan, is: nan}
gradients: {omit: [huge-x, huge-negative-x, large-parameters, large-negative-parameters], why: proving a derivative there takes milliseconds a point}
