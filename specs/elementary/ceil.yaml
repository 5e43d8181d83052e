op: ceil
summary: Round up to an integer
extends: rounding
regions:
  iree: {core: true, x: [0, 1.2, 1.5, 3.75]}
edges:
  - {x: -0.5, is: -0}
