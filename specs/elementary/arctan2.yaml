op: arctan2
aliases: [atan2]
summary: The angle of the point (x, y)
extends: elementary-pair
args: [y, x]
tolerance: {ulp: 6, 16-bit: {ulp: 2}}
why: the limits are OpenCL's, and the special values those of IEEE 754
regions:
  any-scale: {x: {log: [tiny, max], signs: both}, y: {log: [0.01, 100], signs: both, times: x}}
  near-the-axes: {x: {log: [0.1, 10], signs: both}, y: {log: [1e-18, 1e18], signs: both}}
edges:
  - {y: 0, x: [0, 1, inf], is: 0}
  - {y: -0, x: [0, 1, inf], is: -0}
  - {y: 0, x: [-0, -1, -inf], is: pi}
  - {y: -0, x: [-0, -1, -inf], is: -pi}
  - {y: inf, x: inf, is: 0.7853981633974483}
  - {y: nan, x: [0, 1, inf], is: nan}
  - {y: [0, 1, inf], x: nan, is: nan}
