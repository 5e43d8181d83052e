op: j0
aliases: [bessel_j0]
summary: Bessel function of the first kind, order 0
extends: bessel-wave
regions:
  near-zeros: {x: {around: [2.4048255576957728, 5.5200781102863106, 8.6537279129110122]}, samples: 1024}
edges:
  - {x: [0, -0], is: 1}
  - {x: -inf, is: [0, -0], why: the waves die away}
