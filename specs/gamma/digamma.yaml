op: digamma
aliases: [psi]
summary: Logarithmic derivative of the gamma function
extends: [unary, jax-gradients]
args: [x]
tolerance: {conditioned: true}
why: there is an irrational zero near 1.46, and one between each pair of poles
regions:
  jax: {core: true, dtypes: [float32, float64], tolerance: {rtol: 1e-3, atol: 1e-3}, x: {uniform: [1, 3]}}
  near-zero: {x: {around: 1.4616321449683622}, samples: 1024}
  below-the-zero: {x: {log: [1e-3, 1]}, tolerance: &plain {ulp: 16, 16-bit: {ulp: 2}}}
  above-the-zero: {x: {log: [2, 100]}, tolerance: *plain}
  near-poles:
    why: the distance to a pole is exact, so a large condition number is no excuse
    x:
      float32: {around: {integers: [-100, -1]}, ulps: 4096}
      float64: {around: {integers: [-100, -1]}, ulps: 0x1p41}
    tolerance: *plain
  reflection:
    why: a quarter below a pole, both terms of the reflection formula are positive, and nothing cancels
    x:
      float32: {mix: [{integers: [-1e3, -1], plus: 0.75}, {integers: [-4e6, -1e3], plus: 0.75}]}
      float64: {mix: [{integers: [-1e3, -1], plus: 0.75}, {integers: [-1e15, -1e3], plus: 0.75}]}
    tolerance: *plain
    samples: 512
edges:
  - {x: [0, -0, -1, -2], is: [-inf, nan, inf], why: the sides of the pole disagree}
  - {x: inf, is: inf}
  - {x: nan, is: nan}
gradients: {second: true}
