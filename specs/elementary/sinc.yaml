op: sinc
summary: sin(pi x) / (pi x)
extends: unary
args: [x]
why: >-
  the zeros are integers, so reducing x before multiplying by pi keeps every digit, as sinpi does.
  Kernels that round pi x first lose them next to each zero, and at every large x
regions:
  everyday: {why: the main lobe, x: {uniform: [-0.75, 0.75]}}
  side-lobes:
    why: as a filter weight it needs only a small absolute error; the other regions ask for a relative one
    core: true
    x: {uniform: [0.75, 10], signs: both}
    tolerance: {float16: {atol: 1e-3}, bfloat16: {atol: 8e-3}, float32: {atol: 5e-7}, float64: {atol: 1e-15}}
  near-zeros: {x: {around: {integers: [1, 300], signs: both}, ulps: 64}}
edges:
  - {x: [0, -0], is: 1, tolerance: exact}
  - {x: [1, -1, 2, inf, -inf], is: [0, -0]}
  - {x: nan, is: nan}
