op: y0
aliases: [bessel_y0]
summary: Bessel function of the second kind, order 0
extends: bessel-wave
regions:
  everyday: {x: {uniform: [0, 20]}}
  dense: {x: {log: [0x1p-16, 0x1p12]}, samples: 12288}
  near-the-pole: {x: {float32: {log: [least, 1e-36]}, float64: {log: [least, 1e-306]}}, samples: 1024}
  near-zeros: {x: {around: [0.89357696627916752, 3.9576784193148579, 7.0860510603017727]}, samples: 1024}
edges:
  - {x: [0, -0], is: -inf}
  - {x: [-1, -inf], is: nan}
