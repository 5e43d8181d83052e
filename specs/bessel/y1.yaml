op: y1
aliases: [bessel_y1]
summary: Bessel function of the second kind, order 1
extends: bessel-wave
regions:
  everyday: {x: {uniform: [0, 20]}}
  dense: {x: {log: [0x1p-16, 0x1p12]}, samples: 12288}
  near-the-pole: {x: {float32: {log: [least, 1e-36]}, float64: {log: [least, 1e-306]}}, samples: 1024}
  near-zeros: {x: {around: [2.197141326031017, 5.4296810407941351, 8.5960058683311689]}, samples: 1024}
edges:
  - {x: [0, -0], is: -inf}
  - {x: [-1, -inf], is: nan}
