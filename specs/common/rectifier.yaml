# What the smooth relatives of max(x, 0) share.
extends: unary
args: [x]
regions:
  largest: {why: the result is about x and must not overflow, dtypes: [float32, float64], x: {uniform: [0.25, 1], times: max}, samples: 256}
edges:
  - {x: inf, is: inf}
  - {x: -inf, is: [0, -0], why: this is the limit; NaN comes from multiplying it out as inf times 0}
  - {x: nan, is: nan}
