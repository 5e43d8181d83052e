op: k0e
aliases: [bessel_k0e, scaled_modified_bessel_k0]
summary: exp(x) k0(x)
extends: bessel-k
regions:
  top-binades: {x: {float32: {log: [1e37, max]}, float64: {log: [1e307, max]}}, samples: 256}
