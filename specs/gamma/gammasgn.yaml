op: gammasgn
summary: Sign of the gamma function
extends: [unary, jax-gradients]
args: [x]
tolerance: exact
regions:
  jax: {core: true, dtypes: [float32, float64], tolerance: {rtol: 1e-3, atol: 1e-3}, x: {normal: 3}}
  jax-signs: {core: true, dtypes: [float32, float64], x: {around: {integers: [-5, 9]}, ulps: 1}, samples: 1024}
  near-poles: {x: {around: {integers: [-200, -1]}}}
  last-fractions:
    why: the parity of the floor must hold up to where every float is a pole
    x: {float32: {log: [1e3, 0x1p25], signs: negative}, float64: {log: [1e3, 0x1p54], signs: negative}}
edges:
  - {core: true, x: {integers: [-10, -1]}, is: nan, why: the sides of the pole disagree}
  - {core: true, x: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, inf], is: 1}
  - {core: true, x: -0, is: -1}
  - {core: true, x: [-inf, nan], is: nan}
