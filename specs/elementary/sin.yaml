op: sin
summary: Sine
extends: circular
edges:
  - {x: 0, is: 0}
  - {x: -0, is: -0}
