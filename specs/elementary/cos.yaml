op: cos
summary: Cosine
extends: unary
args: [x]
tolerance: {ulp: 4, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
regions:
  iree: {core: true, x: [-0.5, 0, 0.5, 1]}
  near-zeros:
    why: range reduction needs the most digits next to multiples of pi/2
    x: {around: {integers: [-4000, 4000], times: 1.5707963267948966}, ulps: 64}
  large: {x: {log: [4096, 1e18], signs: both}}
edges:
  - {x: [0, -0], is: 1, tolerance: exact}
  - {x: [inf, -inf, nan], is: nan}
