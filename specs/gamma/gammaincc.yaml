op: gammaincc
aliases: [igammac]
summary: Regularised upper incomplete gamma function
extends: incomplete-gamma
edges:
  - {a: [0.5, 1, 10], x: 0, is: 1}
  - {a: [0.5, 1, 10], x: inf, is: 0}
  - {a: 0, x: [1, inf], is: [0, nan], why: a = 0 is outside the domain; the limit there is 0}
