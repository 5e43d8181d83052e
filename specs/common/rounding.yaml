# What the ops that round to an integer share.
extends: unary
args: [x]
tolerance: exact
regions:
  near-integers: {x: {around: {integers: [-300, 300]}, ulps: 4}}
  last-fractions:
    why: where floats stop having a fraction, and where 32-bit and 64-bit integers overflow
    x: {around: [0x1p7, 0x1p10, 0x1p22, 0x1p23, 0x1p24, 0x1p31, 0x1p32, 0x1p51, 0x1p52, 0x1p53, 0x1p63, 0x1p64], signs: both}
edges:
  - {x: 0, is: 0}
  - {x: -0, is: -0, why: IEEE 754 keeps the sign when it rounds to an integer}
  - {x: inf, is: inf}
  - {x: -inf, is: -inf}
  - {x: nan, is: nan}
gradients: {args: [], why: it is constant between its jumps}
