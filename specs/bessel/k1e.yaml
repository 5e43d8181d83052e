op: k1e
aliases: [bessel_k1e, scaled_modified_bessel_k1]
summary: exp(x) k1(x)
extends: bessel-k
regions:
  top-binades: {x: {float32: {log: [1e37, max]}, float64: {log: [1e307, max]}}, samples: 256}
