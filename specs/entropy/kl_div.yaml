# The terms cancel where x is near y, so the plain formula misses the limit there. A series in (x - y) / y does not.
op: kl_div
summary: Kullback-Leibler term, x log(x/y) - x + y
extends: [divergence, jax-gradients]
edges:
  - {x: 0, y: 2, is: 2}
  - {x: [0, 1], y: inf, is: inf}
  - {x: inf, y: 1, is: inf}
