op: power
aliases: [pow]
summary: x to the power y
extends: elementary-pair
tolerance: {ulp: 16, 16-bit: {ulp: 4}}
why: the limits are OpenCL's, and the special values those of IEEE 754
regions:
  everyday: {x: {log: [0.01, 100]}, y: {uniform: [-5, 5]}}
  dense: {x: {log: [0x1p-10, 0x1p10]}, y: {log: [0x1p-10, 16], signs: both}, samples: 8192}
  integer-powers: {core: true, x: {uniform: [-10, 10]}, y: {integers: [-12, 12]}}
  halves: {x: {log: [least, max]}, y: [0.5, -0.5, 1.5, 1, -1, 2], samples: 1024}
  any-base: {x: {log: [least, max]}, y: {uniform: [-1.2, 1.2]}}
  large-results:
    why: exp(y log x) magnifies the rounding of its argument, out to overflow and underflow
    x: {uniform: [1.5, 3]}
    y: {float16: {uniform: [-30, 20]}, bfloat16: &single {uniform: [-160, 140]}, float32: *single, float64: {uniform: [-1200, 1100]}}
  near-one: {x: {around: 1}, y: {float32: {log: [10, 1e9], signs: both}, float64: {log: [10, 1e18], signs: both}}}
  parity:
    why: the sign needs the last bit of an exponent that no integer type may hold
    x: {around: -1, ulps: 2}
    y: {around: [0x1p7, 0x1p10, 0x1p23, 0x1p24, 0x1p31, 0x1p32, 0x1p52, 0x1p53, 0x1p63], ulps: 8, signs: both}
    samples: 1024
edges:
  - {x: [0, -0, 2, -2, inf, nan], y: [0, -0], is: 1, tolerance: exact}
  - {x: 1, y: [inf, -inf, nan], is: 1, tolerance: exact}
  - {x: -1, y: [inf, -inf], is: 1, tolerance: exact}
  - {x: -2, y: [0.5, -1.5], is: nan}
  - {x: -0, y: 3, is: -0}
  - {x: -0, y: -3, is: -inf}
  - {x: -0, y: 0.5, is: 0}
  - {x: -inf, y: 0.5, is: inf}
