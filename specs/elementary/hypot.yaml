op: hypot
summary: sqrt(x^2 + y^2)
extends: elementary-pair
tolerance: {ulp: 4, 16-bit: {ulp: 2}}
why: the limits are OpenCL's
regions:
  any-scale:
    why: the squares overflow and underflow long before the result does
    x: {log: [tiny, max], signs: both}
    y: {log: [0.01, 100], signs: both, times: x}
  lopsided: {x: {log: [0.1, 10], signs: both}, y: {log: [1e-9, 1e9], signs: both}}
  overflow: {all: {uniform: [0.3, 1], times: max, signs: both}, samples: 1024}
edges:
  - {all: [0, -0], is: 0}
  - &infinite {x: [inf, -inf], y: [1, inf, nan], is: inf, why: 'in IEEE 754 an infinity decides the result, even beside NaN'}
  - {<<: *infinite, x: [1, nan], y: [inf, -inf]}
  - {x: nan, y: [0, 1], is: nan}
gradients: {undefined: [{all: [0, -0]}]}
