op: sign
aliases: [sgn]
summary: The sign, as -1, 0 or 1
extends: unary
args: [x]
tolerance: exact
edges:
  - {x: [0, -0], is: [0, -0], why: 'no standard gives this zero a sign: NumPy drops it and XLA keeps it'}
  - {x: inf, is: 1}
  - {x: -inf, is: -1}
  - {x: nan, is: nan}
gradients: {args: [], why: it is constant between its jumps}
