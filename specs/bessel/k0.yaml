op: k0
aliases: [bessel_k0, modified_bessel_k0]
summary: Modified Bessel function of the second kind, order 0
extends: bessel-k
regions:
  underflow: {x: {float32: {uniform: [83, 103]}, float64: {uniform: [702, 744]}}}
