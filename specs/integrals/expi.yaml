op: expi
aliases: [expint]
summary: Exponential integral Ei
extends: [unary, jax-gradients]
args: [x]
tolerance: {conditioned: true}
why: the zero at 0.3725 is irrational. Regions that keep away from it are not conditioned
regions:
  jax: {core: true, dtypes: [float32], x: {normal: 3, away: 0.1}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  dense: {x: {log: [0.55, 0x1p10]}, tolerance: &plain {conditioned: false}, samples: 4096}
  small: {dtypes: [float32, float64], x: {log: [0x1p-16, 0.25]}, tolerance: *plain, samples: 4096}
  negative: {dtypes: [float32, float64], x: {log: [0x1p-16, 0x1p10], signs: negative}, tolerance: *plain, samples: 8192}
  around-the-zero: {x: {uniform: [0.25, 0.55]}, samples: 1024}
  near-the-zero: {x: {around: 0.3725074107813666}, samples: 1024}
  overflow:
    why: e^x overflows before the result does, but e^(x/2) taken twice does not
    x: {float32: {uniform: [87, 94]}, float64: {uniform: [708, 717]}}
    tolerance: *plain
    samples: 1024
  underflow: {x: {float32: {uniform: [-101, -80]}, float64: {uniform: [-740, -699]}}, tolerance: *plain, samples: 1024}
edges:
  - {x: [0, -0], is: -inf}
  - {x: inf, is: inf}
  - {x: nan, is: nan}
  - &negative
    {x: {log: [least, max], signs: negative}, is: truth, convention: expi-of-a-negative,
     why: Ei is real below 0; only a backend that documents a positive domain may give NaN}
  - {<<: *negative, x: -inf}
