# What every op is tested on, whatever its arguments.
regions:
  binades:
    why: every binade of both signs, subnormals and points outside the domain included
    all: {log: [least, max], signs: both}
    samples: 4096
edges:
  - all: [0, -0, inf, -inf, nan, 1, -1, 0.5, -0.5, 2, -2, 3, -3, tiny, -tiny, least, -least, max, -max]
gradients: {}
shapes: {}
agreement: {}
