op: trunc
aliases: [fix]
summary: Round toward zero to an integer
extends: rounding
edges:
  - {x: 0.5, is: 0}
  - {x: -0.5, is: -0}
