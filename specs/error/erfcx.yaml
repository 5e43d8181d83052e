op: erfcx
summary: Scaled complementary error function, exp(x²) erfc(x)
extends: unary
args: [x]
tolerance: {conditioned: true}
why: below -2 it grows as exp(x²), which magnifies the rounding of x²
regions:
  dense: {x: {log: [0x1p-16, 0x1p12]}, tolerance: &plain {conditioned: false}, samples: 8192}
  before-the-tail: {dtypes: [float32, float64], x: {log: [0x1p-16, 2], signs: negative}, tolerance: *plain, samples: 6144}
  tail:
    why: the roundings in the exponent cost at most 2 ULP for each unit of the condition number
    x: {float32: {uniform: [-9.3, -2]}, float64: {uniform: [-26.6, -2]}}
    tolerance: {ulp: 4, conditioned: true}
    samples: 4096
  overflow: {x: {float32: {uniform: [-9.45, -9.2]}, float64: {uniform: [-26.7, -26.5]}}}
  everyday: {x: {uniform: [-3, 10]}}
  underflow: {x: {float32: {log: [1e36, max]}, float64: {log: [1e306, max]}}, samples: 512}
edges:
  - {x: [0, -0], is: 1}
  - {x: inf, is: [0, -0]}
  - {x: -inf, is: inf}
  - {x: nan, is: nan}
