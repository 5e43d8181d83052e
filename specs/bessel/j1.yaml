op: j1
aliases: [bessel_j1]
summary: Bessel function of the first kind, order 1
extends: bessel-wave
regions:
  near-zeros: {x: {around: [3.8317059702075123, 7.0155866698156188, 10.173468135062722]}, samples: 1024}
edges:
  - {x: 0, is: 0}
  - {x: -0, is: -0}
  - {x: -inf, is: [0, -0], why: the waves die away}
