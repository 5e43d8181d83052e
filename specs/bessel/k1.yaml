op: k1
aliases: [bessel_k1, modified_bessel_k1]
summary: Modified Bessel function of the second kind, order 1
extends: bessel-k
regions:
  underflow: {x: {float32: {uniform: [83, 103]}, float64: {uniform: [702, 744]}}}
