# What sin, cos and tan share.
extends: unary
args: [x]
tolerance: {ulp: 4, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
regions:
  near-zeros:
    why: range reduction needs the most digits next to multiples of pi/2
    x: {around: {integers: [-4000, 4000], times: 1.5707963267948966}, ulps: 64}
  far-zeros:
    dtypes: [float32, float64]
    x: {around: {integers: [4000, 4000000], times: 1.5707963267948966, signs: both}, ulps: 1}
  hardest:
    why: huge floats that lie extremely close to a multiple of pi/2
    x:
      float32: {values: [0x1.f37c8ap95, 0x1.f37c8ap96], signs: both}
      float64: {values: [0x1.6ac5b262ca1ffp849, 0x1.6ac5b262ca1ffp850], signs: both}
  large: {x: {log: [4096, 1e18], signs: both}}
edges:
  - {x: [inf, -inf, nan], is: nan}
