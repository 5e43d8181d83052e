op: rel_entr
summary: Relative entropy term, x log(x/y)
extends: [divergence, jax-gradients]
edges:
  - {core: true, x: [-2, -1], y: [-1, 0, 1], is: inf}
  - {core: true, x: 0, y: -1, is: inf}
  - {core: true, x: 0, y: [0, 1], is: [0, -0]}
  - {x: 1, y: inf, is: -inf}
  - {x: inf, y: 1, is: inf}
