op: cos
summary: Cosine
extends: circular
regions:
  iree: {core: true, x: [-0.5, 0, 0.5, 1]}
edges:
  - {x: [0, -0], is: 1, tolerance: exact}
