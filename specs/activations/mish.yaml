op: mish
summary: x tanh(softplus(x))
extends: [rectifier, exp-range]
tails: negligible
infinities: negligible
why: the left tail x e^x is still a normal float where e^x is not, so it needs e^x in two halves or a wider type
edges:
  - {x: [0, -0], is: [0, -0]}
gradients: {second: true}
