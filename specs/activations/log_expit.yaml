op: log_expit
aliases: [log_sigmoid, logsigmoid]
summary: log(expit(x))
extends: exp-range
tails: negligible
edges:
  - {x: inf, is: [0, -0]}
  - {x: -inf, is: -inf}
  - {x: nan, is: nan}
gradients: {second: true}
