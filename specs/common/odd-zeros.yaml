# An odd function keeps the sign of zero.
extends: unary
args: [x]
edges:
  - {x: 0, is: 0}
  - {x: -0, is: -0}
  - {x: nan, is: nan}
